"""Tibia's files, read and written with code that shares nothing with pzc. All that it writes is invented."""

import hashlib
import json
import lzma
import re
import struct
import subprocess
import sys
from collections import namedtuple
from xml.etree import ElementTree

from support import SHARED, digests

CATALOG = "catalog-content.json"
SHARED_DATA = SHARED / "data" / "tibia"


def varint(number):
    return bytes([number & 0x7F | 0x80]) + varint(number >> 7) if number > 0x7F else bytes([number])


def encode(fields):
    """A protobuf message from {number: value or list of values}. A tuple is a position."""
    out = b""
    for number, values in fields.items():
        for value in values if isinstance(values, list) else [values]:
            value = dict(enumerate(value, 1)) if isinstance(value, tuple) else value
            value = encode(value) if isinstance(value, dict) else value.encode() if isinstance(value, str) else value
            out += varint(number << 3) + varint(value) if isinstance(value, int) else \
                varint(number << 3 | 2) + varint(len(value)) + value
    return out


def decode(data):
    """One level of a message, as {number: list of values}."""
    fields, at = {}, 0

    def take():
        nonlocal at
        value, at = data[at], at + 1
        return value & 0x7F | take() << 7 if value > 0x7F else value

    while at < len(data):
        key = take()
        value = 8 if key & 7 == 1 else take()
        if key & 7:
            value, at = data[at:at + value], at + value
        fields.setdefault(key >> 3, []).append(value)
    return fields


def position(data):
    return tuple(values[0] for values in decode(data).values())


def node(kind, data=b"", *children):
    return bytes([0xFE, kind]) + re.sub(rb"[\xFD-\xFF]", b"\xFD\\g<0>", data) + b"".join(children) + b"\xFF"


def text(value):
    return struct.pack("<H", len(value)) + value


def otbm(tiles, town=b"Town", version=2):
    """A map from {(x, y, z): items or (house, items)}. An item is an id, or the bytes of its node."""
    areas = []
    for (x, y, z), tile in tiles.items():
        house, items = tile if isinstance(tile, tuple) else (0, tile)
        items = [node(6, item if isinstance(item, bytes) else struct.pack("<H", item)) for item in items]
        data = bytes([x & 255, y & 255]) + (struct.pack("<I", house) if house else b"")
        areas.append(node(4, struct.pack("<HHB", x & ~255, y & ~255, z), node(14 if house else 5, data, *items)))
    towns = node(12, b"", node(13, struct.pack("<I", 1) + text(town) + struct.pack("<HHB", 1, 1, 7)))
    return bytes(4) + node(0, struct.pack("<IHHII", version, 0, 0, 3, 62), node(2, b"", *areas, towns))


Tile = namedtuple("Tile", "house flags items doors")


class Otbm:
    """A map in the narrow dialect that Canary loads, with its houses. Anything else fails an assertion."""

    def __init__(self, folder):
        [self.path] = folder.glob("*.otbm")
        self.tiles, self.towns, self.files, self.groups = {}, [], {}, []
        for kind, data in re.findall(rb"\xFE(.)((?:[^\xFD-\xFF]|\xFD.)*)", self.path.read_bytes(), re.S):
            self._read(kind[0], re.sub(rb"\xFD(.)", rb"\1", data, flags=re.S) if b"\xFD" in data else data)
        self.houses = [house.attrib for house in ElementTree.parse(folder / self.files[13]).getroot()]

    def _read(self, kind, data):
        if kind in (5, 14):
            house, flags = struct.unpack_from("<IxI", data, 2) if kind == 14 else (0, 0)
            key, ground = struct.unpack("<BH", data[11 if house else 2:])
            assert key == 9
            x, y, z = self._area
            self._tile = self.tiles[x + data[0], y + data[1], z] = Tile(house, flags, [ground], [])
        elif kind == 6:
            assert data[2:3] in (b"", b"\x0e")
            self._tile.items.append(data[0] | data[1] << 8)
            self._tile.doors.extend(data[3:])
        elif kind == 13:
            self.towns.append((data[6:-5].decode(), struct.unpack("<HHB", data[-5:])))
        elif kind == 0:
            self.versions = struct.unpack("<I4xII", data)
        elif kind == 2:
            while data:
                key, size = struct.unpack_from("<BH", data)
                self.files[key], data = data[3:3 + size].decode(), data[3 + size:]
        else:
            self.groups.append(kind)
            self._area = struct.unpack("<HHB", data) if kind == 4 else None


def packed_picture(rows):
    """The hash and the .bmp.lzma file of rows of (red, green, blue, alpha)."""
    pixels = b"".join(bytes((b, g, r, a)) for row in reversed(rows) for r, g, b, a in row)
    header = struct.pack("<2sI4xIIiiHHI20x4I52x", b"BM", 122 + len(pixels), 122, 108, len(rows[0]), len(rows), 1, 32, 3,
                         0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    stream = lzma.compress(header + pixels, lzma.FORMAT_ALONE, preset=0)
    head = b"\x70\x0a" + varint(122 + len(pixels)) + varint(len(stream))
    return hashlib.sha256(header + pixels).hexdigest(), head.rjust(32, b"\0") + stream


def unpacked(path):
    data = path.read_bytes()
    return lzma.decompress(data[32:37] + b"\xff" * 8 + data[45:], lzma.FORMAT_ALONE)


class Assets:
    """A client's assets folder."""

    def __init__(self, folder):
        self.folder = folder

    @property
    def catalog(self):
        return json.loads((self.folder / CATALOG).read_text()) if (self.folder / CATALOG).exists() else []

    def add(self, entry, name, content):
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)
        if entry:
            (self.folder / CATALOG).write_text(json.dumps([*self.catalog, {**entry, "file": name}]))
        return name

    def add_data(self, kind, fields):
        data = encode(fields)
        return self.add({"type": kind}, f"{kind}-{hashlib.sha256(data).hexdigest()}.dat", data)

    def add_picture(self, prefix, rows, entry=None):
        digest, content = packed_picture(rows)
        return self.add(entry, f"{prefix}-{digest}.bmp.lzma", content)

    def path(self, kind):
        return self.folder / next(entry["file"] for entry in self.catalog if entry["type"] == kind)

    def data(self, kind):
        return decode(self.path(kind).read_bytes())

    def houses(self, field=3):
        return {house[1][0]: house for house in map(decode, self.data("staticdata").get(field, []))}

    def preview(self, house):
        """Its origin, its size, and the items and the skip of each listed cell."""
        [frame] = [decode(each[2][0]) for each in map(decode, self.data("staticmapdata")[1]) if each[1] == [house]]
        cells = map(decode, decode(decode(frame[3][0])[2][0])[3])
        return position(frame[1][0]), position(frame[2][0]), [
            ([decode(item)[1][0] for item in cell.get(1, [])], cell[2][0]) for cell in cells]

    def images(self):
        return [decode(image)[3][0].decode() for image in self.data("map")[3]]

    def chunk(self, prefix):
        """A function from a pixel's x and y to its red, green, blue and alpha."""
        [name] = [name for name in self.images() if name.startswith(prefix)]
        bmp = unpacked(self.folder / name)
        assert len(bmp) == 122 + 4 * 512 * 512
        return lambda x, y: tuple(bmp[122 + 4 * ((511 - y) * 512 + x) + i] for i in (2, 1, 0, 3))

    def state(self):
        """The hash of every file but the backups."""
        return {name: digest for name, digest in digests(self.folder).items() if not name.startswith("bkps/")}

    def damage(self):
        """The files that a client needs and would find missing, or with another hash than their names."""
        def is_sound(path):
            read = unpacked if path.suffix == ".lzma" else type(path).read_bytes
            return path.exists() and hashlib.sha256(read(path)).hexdigest() in path.name

        names = [entry["file"] for entry in self.catalog] + self.images()
        return [name for name in names if not is_sound(self.folder / name)]

    def assert_checker_passes(self, *options):
        """Runs the independent checker. Mark the test with @needs_shared."""
        command = [sys.executable, "-B", SHARED / "tools" / "check_cyclopedia.py", self.folder, *options]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr


GRASS, ROAD, WALL, TREE, SIGN, COINS, BARE, ARCH = range(100, 108)
RED, GREEN, BLUE, WHITE, CLEAR = (200, 0, 0, 255), (0, 90, 0, 255), (0, 0, 200, 255), (255,) * 4, (255, 0, 255, 0)


def stock_house(number, name, anchor):
    return {1: number, 2: name, 3: "", 4: 5, 5: 1, 6: anchor, 7: 9, 8: 0, 9: "Old Town", 10: 0, 44: "unknown"}


def stock_preview(number, origin):
    cells = [{1: {1: ROAD, 101: {1: 3}}, 2: 1}, {1: {1: ROAD}, 2: 0, 3: 1}, {1: {1: ROAD}, 2: 2}]
    return {1: number, 2: {1: origin, 2: (3, 2, 1), 3: {2: {3: cells}}}}


def invented_client(folder, newer=False):
    """Eight items, some with sprites; three houses; a subarea; a chunk; and fields that pzc does not know."""
    def item(number, flags, sprites, columns=1):
        return {1: number, 2: {3: {1: columns, 2: 1, 3: 1, 4: 1, 5: sprites}}, 3: flags}

    client = Assets(folder)
    client.add_data("appearances", {1: [
        item(GRASS, {1: {}, 30: {1: 24}}, [1, 2], columns=2), item(ROAD, {1: {}, 30: {1: 129}}, [99]),
        item(WALL, {3: 1, 13: 1, 30: {1: 186}}, [3]), item(TREE, {3: 1, 30: {1: 12}}, [10]),
        item(SIGN, {26: {1: 16, 2: 0}}, [4]), item(COINS, {6: 1}, [3, 4], columns=2), item(BARE, {1: {}}, [99]),
        item(ARCH, {4: 1}, [2]),
    ]})
    cells = [GREEN, BLUE, RED, WHITE]
    for kind, first, last, rows in [
        (0, 1, 4, [[cells[y // 32 * 2 + x // 32] for x in range(64)] for y in range(64)]),
        (3, 10, 10, [[WHITE if x < 8 else CLEAR for x in range(64)] for y in range(64)]),
    ]:
        entry = {"type": "sprite", "spritetype": kind, "firstspriteid": first, "lastspriteid": last}
        client.add_picture("sprites", rows, {**entry, "odd": ['"{,:\\', {}, 1.5]})
    houses = [stock_house(501, "Mill Lane 1", (64, 64, 7)), stock_house(502, "Dock 2", (900, 900, 7)),
              stock_house(503, "Tower", (70, 70, 7))]
    lists = [{2: "rat"}, *[{1: 1, 2: "vermin"}] * newer, {1: 1, 2: "a feat", 3: "Well done", 4: 1}, houses,
             {1: 1, 2: "a boss", 3: {1: 5}, 4: 1}, {2: "quest"}]
    client.add_data("staticdata", {**dict(enumerate(lists, 1)), 30: 7})
    client.add_data("staticmapdata", {1: [stock_preview(501, (64, 64, 7)), stock_preview(502, (900, 900, 7)),
                                          stock_preview(503, (950, 950, 7))]})
    images = [{1: 0, 2: (0, 0, 7), 3: client.add_picture("subarea-0007", [[WHITE]]), 4: 1, 5: 1, 6: 7},
              {1: 2, 2: (0, 0, 7), 3: client.add_picture("minimap-32-0000-0000-07", [[RED]]), 4: 1, 5: 1}]
    client.add_data("map", {1: {1: 7, 2: "Isle"}, 2: {1: "Sam"}, 3: images, 4: (0, 0, 0), 5: (1, 1, 7), 9: "unknown"})
    return client
