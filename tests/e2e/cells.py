"""Reads the cells of an exported Build 42 map, sharing no code with pzc.

Coordinates are squares east and south of the map's north-west corner; add `Map.origin` for the game's.
"""

import struct
from dataclasses import dataclass
from functools import cached_property

from pictures import Picture

CELL, CHUNK, CHUNKS = 256, 8, 32
SOLID, NORTH_BLOCKED, WEST_BLOCKED, WATER, ROOM = 1, 2, 4, 8, 16


def squares(x, y, width, height):
    return [(x + dx, y + dy) for dy in range(height) for dx in range(width)]


@dataclass
class Room:
    name: str
    level: int
    rectangles: list  # of (x, y, width, height)

    @cached_property
    def squares(self):
        return {square for rectangle in self.rectangles for square in squares(*rectangle)}


@dataclass
class Building:
    rooms: list

    @property
    def levels(self):
        return sorted({room.level for room in self.rooms})

    def squares(self, level=0):
        return {square for room in self.rooms if room.level == level for square in room.squares}

    def box(self, level=0):
        """The floor's (x, y, width, height)."""
        xs, ys = zip(*self.squares(level))
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


class _Reader:
    def __init__(self, data, at=0):
        self.data, self.at = data, at

    def bytes(self, count):
        self.at += count
        assert self.at <= len(self.data), "the file ends too soon"
        return self.data[self.at - count:self.at]

    def integers(self, count):
        return struct.unpack(f"<{count}i", self.bytes(4 * count))

    def integer(self):
        return self.integers(1)[0]

    def line(self):
        return self.bytes(self.data.index(b"\n", self.at) + 1 - self.at)[:-1].decode("ascii")

    def each(self, read):
        return [read() for _ in range(self.integer())]


class Cell:
    """One cell's files. Its methods take coordinates within the cell; chunks are decoded when asked for."""

    def __init__(self, folder, name, corner):
        self._folder, self._name, self._corner, self._chunks = folder, name, corner, {}
        header = _Reader((folder / f"{name}.lotheader").read_bytes())
        assert (header.bytes(4), header.integer()) == (b"LOTH", 1)
        self.tile_names = header.each(header.line)
        assert header.integers(2) == (CHUNK, CHUNK)
        lowest, highest = header.integers(2)
        self.levels = range(lowest, highest + 1)
        self.rooms = header.each(lambda: self._read_room(header))
        self.buildings = header.each(lambda: Building([self.rooms[i] for i in header.each(header.integer)]))
        self._zombies = header.bytes(CHUNKS * CHUNKS)
        assert header.at == len(header.data), "the lotheader runs on"

    def _read_room(self, header):
        name, level = header.line(), header.integer()
        rectangles = header.each(lambda: header.integers(4))
        header.each(lambda: header.integers(3))
        return Room(name, level, [(x + self._corner[0], y + self._corner[1], w, h) for x, y, w, h in rectangles])

    @cached_property
    def _lotpack(self):
        data = (self._folder / f"world_{self._name}.lotpack").read_bytes()
        assert data[:12] == b"LOTP" + struct.pack("<2i", 1, CHUNKS * CHUNKS)
        return data

    def _read_chunk(self, number):
        pack = _Reader(self._lotpack, struct.unpack_from("<q", self._lotpack, 12 + 8 * number)[0])
        chunk, size = [], CHUNK * CHUNK * len(self.levels)
        while len(chunk) < size:
            count, run = pack.integers(2)
            chunk += [()] * run if count == -1 else [tuple(self.tile_names[i] for i in pack.integers(count - 1))]
        assert len(chunk) == size, "a run of empty squares leaves its chunk"
        return chunk

    def tiles(self, x, y, level):
        if level not in self.levels:
            return ()
        number = x // CHUNK * CHUNKS + y // CHUNK
        if number not in self._chunks:
            self._chunks[number] = self._read_chunk(number)
        return self._chunks[number][((level - self.levels.start) * CHUNK + x % CHUNK) * CHUNK + y % CHUNK]

    @cached_property
    def _flags(self):
        data = _Reader((self._folder / f"chunkdata_{self._name}.bin").read_bytes())
        assert data.bytes(2) == b"\0\1"
        uniform = {0: 0, 1: SOLID, 3: WATER, 4: ROOM, 5: 32}
        chunks = []
        for _ in range(CHUNKS * CHUNKS):
            kind = data.bytes(1)[0]
            chunks.append(data.bytes(CHUNK * CHUNK) if kind == 2 else [uniform[kind]] * (CHUNK * CHUNK))
        assert data.at == len(data.data), "the chunkdata runs on"
        return chunks

    def flags(self, x, y):
        return self._flags[y // CHUNK * CHUNKS + x // CHUNK][y % CHUNK * CHUNK + x % CHUNK]

    def zombies(self, x, y):
        return self._zombies[x // CHUNK * CHUNKS + y // CHUNK]

    @cached_property
    def biomes(self):
        return Picture(self._folder / "maps" / f"biomemap_{self._name}.png")


class Map:
    """A map folder, whose north-west cell is `origin_cell` in the game's world."""

    def __init__(self, folder, origin_cell):
        self.origin = (origin_cell[0] * CELL, origin_cell[1] * CELL)
        self.cells = {}
        for path in sorted(folder.glob("*.lotheader")):
            x, y = (int(number) - first for number, first in zip(path.stem.split("_"), origin_cell))
            self.cells[x, y] = Cell(folder, path.stem, (x * CELL, y * CELL))
        self.rooms = [room for cell in self.cells.values() for room in cell.rooms]
        self.buildings = [building for cell in self.cells.values() for building in cell.buildings]
        self.tile_names = {name for cell in self.cells.values() for name in cell.tile_names}

    def _cell(self, x, y):
        return self.cells[x // CELL, y // CELL]

    def tiles(self, x, y, level=0):
        """The names of a square's tiles, in drawing order."""
        return self._cell(x, y).tiles(x % CELL, y % CELL, level)

    def floor(self, x, y):
        return self.tiles(x, y)[0]

    def has(self, x, y, prefix, level=0):
        """Whether a tile's name on the square starts with `prefix`, or with one of a tuple of them."""
        return any(name.startswith(prefix) for name in self.tiles(x, y, level))

    def flags(self, x, y):
        """The square's navigation bits: SOLID, NORTH_BLOCKED, WEST_BLOCKED, WATER and ROOM."""
        return self._cell(x, y).flags(x % CELL, y % CELL)

    def zombies(self, x, y):
        return self._cell(x, y).zombies(x % CELL, y % CELL)

    def biome(self, x, y):
        """The biome picture's red (vegetation) and green (foraging zone)."""
        return self._cell(x, y).biomes.pixel(x % CELL, y % CELL)[:2]

    def room_at(self, x, y, level=0):
        return next((room for room in self.rooms if room.level == level and (x, y) in room.squares), None)

    def building_at(self, x, y):
        return next((building for building in self.buildings if (x, y) in building.squares()), None)
