"""Invented OpenStreetMap files, drawn in the metres of places.py and written as XML or PBF."""

import struct
import zlib
from itertools import pairwise
from xml.sax.saxutils import quoteattr

from places import Place

ELEMENTS_IN_A_BLOCK = 8000


def closed(points):
    return [*points, points[0]]


def _tags(text):
    return [tag.split("=", 1) for tag in text.split()]


def _varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def _field(number, value):
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    content = value if isinstance(value, bytes) else b"".join(map(_varint, value))
    return _varint(number << 3 | 2) + _varint(len(content)) + content


def _steps(values):
    return [(b - a) * 2 if b >= a else (a - b) * 2 - 1 for a, b in pairwise([0, *values])]


def _blob(kind, content):
    payload = _field(2, len(content)) + _field(3, zlib.compress(content, 1))
    envelope = _field(1, kind) + _field(3, len(payload))
    return struct.pack(">I", len(envelope)) + envelope + payload


class RoundedPlace(Place):
    """With the seven decimals that OpenStreetMap keeps."""

    def degrees(self, x, y):
        return [round(value, 7) for value in super().degrees(x, y)]


class Osm:
    """Ways share a node wherever they share a point. A point of None is a node that the file lacks."""

    def __init__(self):
        self.place, self.nodes, self.ways, self.relations = Place(), {}, {}, {}

    def node(self, at):
        return self.nodes.setdefault(at, len(self.nodes) + 1) if at else 10**9

    def way(self, number, tags, points):
        self.ways[number] = (_tags(tags), [self.node(point) for point in points])
        return self

    def relation(self, number, tags, ways):
        self.relations[number] = (_tags(tags), ways)
        return self

    def _positions(self):
        """Id, longitude and latitude, in units of 1e-7 degrees."""
        return [(node, *(round(value * 1e7) for value in self.place.degrees(*at))) for at, node in self.nodes.items()]

    def xml(self, nodes_last=False):
        nodes = [f'<node id="{node}" lon="{lon}e-7" lat="{lat}e-7"/>' for node, lon, lat in self._positions()]
        others = []
        for name, elements, child in (("way", self.ways, "nd"), ("relation", self.relations, 'member type="way"')):
            for number, (tags, references) in sorted(elements.items()):
                others += [f'<{name} id="{number}">', *(f'<{child} ref="{each}"/>' for each in references)]
                others += [*(f"<tag k={quoteattr(key)} v={quoteattr(value)}/>" for key, value in tags), f"</{name}>"]
        return "\n".join(['<osm version="0.6">', *(others + nodes if nodes_last else nodes + others), "</osm>"])

    def pbf(self, located=False):
        """`located` puts the positions into the ways, and lists no nodes."""
        texts, positions = {"": 0}, {node[0]: node for node in self._positions()}

        def element(number, tags):
            keys, values = ([texts.setdefault(tag[side], len(texts)) for tag in tags] for side in (0, 1))
            return _field(1, number) + _field(2, keys) + _field(3, values)

        def listed(nodes, id_field, lat_field):
            ids, lons, lats = map(_steps, zip(*nodes))
            return _field(id_field, ids) + _field(lat_field, lats) + _field(lat_field + 1, lons)

        def corners(nodes):
            return listed([positions[node] for node in nodes], 8, 9) if located else _field(8, _steps(nodes))

        def blocks(items):
            return [items[first:first + ELEMENTS_IN_A_BLOCK] for first in range(0, len(items), ELEMENTS_IN_A_BLOCK)]

        dense = [_field(2, listed(nodes, 1, 8)) for nodes in blocks([] if located else self._positions())]
        ways = [_field(3, element(number, tags) + corners(nodes)) for number, (tags, nodes) in sorted(self.ways.items())]
        relations = [
            _field(4, element(number, tags) + _field(8, [0] * len(ids)) + _field(9, _steps(ids)) + _field(10, [1] * len(ids)))
            for number, (tags, ids) in sorted(self.relations.items())
        ]
        groups = [*dense, *map(b"".join, blocks(ways) + blocks(relations))]
        strings = _field(1, b"".join(_field(1, text.encode(errors="surrogateescape")) for text in texts))
        return _blob(b"OSMHeader", _field(4, b"DenseNodes")) + b"".join(
            _blob(b"OSMData", strings + _field(2, group)) for group in groups)
