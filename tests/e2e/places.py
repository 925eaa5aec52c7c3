"""Invented places for tests, drawn in metres east and south of the north-west corner of their bounds.

With one metre to a tile and no rotation, those are also the coordinates that `cells.Map` takes.
"""

import json
import math

METRES_PER_DEGREE = 111320
WEST, NORTH = 45.91, 55.55


def box(x, y, width, height):
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def turned(points, degrees, about):
    """The points, turned clockwise as seen on a map."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    offsets = [(x - about[0], y - about[1]) for x, y in points]
    return [(about[0] + x * cos - y * sin, about[1] + x * sin + y * cos) for x, y in offsets]


class Place:
    """Tags are a dict, or text such as "building=yes building:levels=2". Methods can be chained."""

    def __init__(self, width=256, height=256):
        self.features = []
        # A hair short, so that rounding never spills into another row of cells.
        south = NORTH - (height - 0.001) / METRES_PER_DEGREE
        self._metres_per_degree_east = METRES_PER_DEGREE * math.cos(math.radians((NORTH + south) / 2))
        east = WEST + (width - 0.001) / self._metres_per_degree_east
        self.bounds = {"west": WEST, "south": south, "east": east, "north": NORTH}

    def degrees(self, x, y):
        return [WEST + x / self._metres_per_degree_east, NORTH - y / METRES_PER_DEGREE]

    def add(self, name, tags, geometry, coordinates):
        if isinstance(tags, str):
            tags = dict(tag.split("=", 1) for tag in tags.split())
        geometry = {"type": geometry, "coordinates": coordinates}
        self.features.append({"type": "Feature", "id": name, "properties": tags, "geometry": geometry})
        return self

    def point(self, name, tags, at):
        return self.add(name, tags, "Point", self.degrees(*at))

    def line(self, name, tags, points):
        return self.add(name, tags, "LineString", [self.degrees(*point) for point in points])

    def area(self, name, tags, outline, *holes):
        return self.add(name, tags, "Polygon", self._rings([outline, *holes]))

    def areas(self, name, tags, *outlines):
        return self.add(name, tags, "MultiPolygon", [self._rings([outline]) for outline in outlines])

    def _rings(self, rings):
        return [[self.degrees(*point) for point in [*ring, ring[0]]] for ring in rings]

    def geojson(self):
        return json.dumps({"type": "FeatureCollection", "pzTransfer": 1, "features": self.features})


def hamlet():
    """One cell: a street along y = 100, and the houses "a", "b" and "c" north of it."""
    place = Place().line("street", "highway=residential", [(10, 100), (240, 100)])
    for number, name in enumerate("abc"):
        place.area(name, "building=house", box(40 + 30 * number, 80, 10, 8))
    return place
