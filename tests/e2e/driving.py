"""Drives cars over the cells of an exported map, knowing only what its files say."""

import re
from collections import deque, namedtuple

from cells import NORTH_BLOCKED, ROOM, SOLID, WATER, WEST_BLOCKED, squares

Zone = namedtuple("Zone", "name type x y width height")
PUMPS = tuple(f"location_shop_{brand}_01_{index}" for brand in ("fossoil", "gas2go") for index in range(12, 16))
WOODY = ("vegetation_trees", "vegetation_foliage", "vegetation_ornamental")
LONGEST_WAY = 150


def zones(built, *types):
    pattern = r'name = "(.*?)", type = "(\w+)", x = (\d+), y = (\d+), z = 0, width = (\d+), height = (\d+)'
    east, south = built.map.origin
    return [
        Zone(name, kind, int(x) - east, int(y) - south, int(width), int(height))
        for name, kind, x, y, width, height in re.findall(pattern, (built.map_folder / "objects.lua").read_text())
        if kind in types
    ]


def squares_of(some_zones):
    return {square for zone in some_zones for square in squares(*zone[2:])}


class Driver:
    """A car is three squares wide. It opens gates and garage doors, and goes round every other stall."""

    def __init__(self, built, roads=None):
        self.map = built.map
        self.stalls = zones(built, "ParkingStall")
        self.parked = squares_of(self.stalls)
        self.roads = roads or squares_of(zones(built, "Nav")) - self.parked

    def _fits(self, x, y, own):
        for at in squares(x - 1, y - 1, 3, 3):
            if (at[0] // 256, at[1] // 256) not in self.map.cells:
                return False
            flags = self.map.flags(*at)
            walls = (NORTH_BLOCKED if at[1] >= y else 0) | (WEST_BLOCKED if at[0] >= x else 0)
            if (flags & (SOLID | WATER) or self.map.has(*at, WOODY) or at not in own and (at in self.parked or flags & ROOM)
                    or flags & walls and not self.map.has(*at, "walls_garage")):
                return False
        return True

    def reaches_road(self, start, own=frozenset()):
        seen, todo = {start}, deque([start])
        while todo:
            x, y = todo.popleft()
            if abs(x - start[0]) + abs(y - start[1]) < LONGEST_WAY and self._fits(x, y, own):
                if (x, y) in self.roads and not own & set(squares(x - 1, y - 1, 3, 3)):
                    return True
                fresh = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - seen
                seen |= fresh
                todo += sorted(fresh)
        return False

    def shut_in(self):
        """The single stalls that are not clear, or that cannot be left."""
        return [
            stall for stall in self.stalls
            if sorted(stall[4:]) == [3, 5] and (
                any(self.map.flags(*at) & SOLID or self.map.has(*at, WOODY) for at in squares(*stall[2:]))
                or not self.reaches_road((stall.x + stall.width // 2, stall.y + stall.height // 2), squares_of([stall])))
        ]

    def can_refuel(self, pump):
        x, y = pump
        return any(self.reaches_road(beside) for beside in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)))
