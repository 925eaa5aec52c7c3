"""Writes invented tile sheets, and reads a mod's .tiles and .pack files, sharing no code with pzc."""

import io
import struct
import zlib

WIDTH, HEIGHT = 128, 256
GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6

# For each of an interlaced picture's passes, its first column and row, and its steps.
INTERLACING = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def heading(width, height, depth=8, kind=RGBA, interlaced=False):
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced))


def sheet(patches, columns=1, rows=1, blank=bytes(4), chunks=b"", **form):
    """By frame, a patch is its (x, y, width, height) within the frame, and the bytes of its pixel."""
    lines = [[blank] * (WIDTH * columns) for _ in range(HEIGHT * rows)]
    for index, ((x, y, width, height), pixel) in patches.items():
        left, top = index % columns * WIDTH + x, index // columns * HEIGHT + y
        for line in lines[top:top + height]:
            line[left:left + width] = [pixel] * width
    passes = INTERLACING if form.get("interlaced") else [(0, 0, 1, 1)]
    data = b"".join(b"\0" + b"".join(line[x::across]) for x, y, across, down in passes for line in lines[y::down])
    return (heading(WIDTH * columns, HEIGHT * rows, **form) + chunks + chunk(b"IDAT", zlib.compress(data))
            + chunk(b"IEND", b""))


class _Reader(io.BytesIO):
    def __init__(self, path, mark):
        super().__init__(path.read_bytes())
        assert self.read(4) == mark and self.number() == 1

    def number(self):
        return struct.unpack("<i", self.read(4))[0]

    def line(self):
        return self.readline()[:-1].decode()

    def counted(self):
        return self.read(self.number())


def read_definitions(path):
    """By sheet, its picture's name, (columns, rows), its number, and each tile's properties."""
    file, sheets = _Reader(path, b"tdef"), {}
    for _ in range(file.number()):
        name, image, size, number = file.line(), file.line(), (file.number(), file.number()), file.number()
        tiles = [{file.line(): file.line() for _ in range(file.number())} for _ in range(file.number())]
        sheets[name] = image, size, number, tiles
    assert not file.read()
    return sheets


def _rows(png):
    width, height, depth, kind = struct.unpack_from(">IIBB", png, 16)
    at, packed = 8, b""
    while at < len(png):
        size, name = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    data, step = zlib.decompress(packed), 4 * width + 1
    assert (depth, kind) == (8, RGBA) and max(width, height) <= 1024 and not any(data[::step])
    return [data[at + 1:at + step] for at in range(0, len(data), step)]


def read_pack(path):
    """The pages' names; and by sprite, its (x, y, width, height) in the frame, and its pixels' bytes."""
    file, pages, sprites = _Reader(path, b"PZPK"), [], {}
    for _ in range(file.number()):
        pages.append(file.counted().decode())
        count, has_alpha = file.number(), file.number()
        entries = [(file.counted().decode(), *(file.number() for _ in range(8))) for _ in range(count)]
        rows = _rows(file.counted())
        for name, x, y, width, height, left, top, *frame in entries:
            assert has_alpha and frame == [WIDTH, HEIGHT]
            sprites[name] = (left, top, width, height), b"".join(row[4 * x:4 * (x + width)] for row in rows[y:y + height])
    assert not file.read()
    return pages, sprites


def as_sprites(name, patches):
    """What `read_pack` should find of a sheet's patches."""
    return {f"{name}_{index}": (box, pixel * (box[2] * box[3])) for index, (box, pixel) in patches.items()}
