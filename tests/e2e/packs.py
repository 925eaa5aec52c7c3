"""Writes invented texture packs, tile definitions and cells, sharing no code with pzc."""

import struct
import zlib
from dataclasses import dataclass

from cells import CHUNK, CHUNKS


def integers(*values):
    return struct.pack(f"<{len(values)}i", *values)


def _text(text):
    return integers(len(text)) + text.encode()


def png(width, height, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))) + chunk(b"IEND", b""))


@dataclass
class Sprite:
    """A rectangle of one colour, or the diamond within it. By default it fills the floor of a 2x frame."""
    name: str
    colour: tuple
    size: tuple = (128, 64)
    offset: tuple = (0, 192)
    frame: tuple = (128, 256)
    alpha: int = 255
    diamond: bool = False

    def row(self, y):
        width, height = self.size
        if y >= height:
            return bytes(4 * width)
        margin = abs(2 * y + 1 - height) - 1 if self.diamond else 0
        return bytes(4 * margin) + bytes([*self.colour, self.alpha]) * (width - 2 * margin) + bytes(4 * margin)


def _page(sprites, old, picture):
    """The sprites lie side by side, below an empty row."""
    entries, width, height = b"", 0, max(sprite.size[1] for sprite in sprites)
    for sprite in sprites:
        entries += _text(sprite.name) + integers(width, 1, *sprite.size, *sprite.offset, *sprite.frame)
        width += sprite.size[0]
    picture = picture or png(width, height + 1, [
        bytes(4 * width), *(b"".join(sprite.row(y) for sprite in sprites) for y in range(height))])
    body = picture + b"\xef\xbe\xad\xde" if old else integers(len(picture)) + picture
    return _text("page") + integers(len(sprites), 1) + entries + body


def pack(*pages, old=False, picture=None):
    """Each page is a list of sprites. `picture` replaces the last page's PNG."""
    return (b"" if old else b"PZPK" + integers(1)) + integers(len(pages)) + b"".join(
        _page(page, old, picture if page is pages[-1] else None) for page in pages)


def definitions(**sheets):
    """A .tiles file, from each sheet's list of tiles. A tile is its properties' names, with spaces between."""
    def tile(names):
        return integers(len(names)) + "".join(f"{name}\n\n" for name in names).encode()
    return b"tdef" + integers(1, len(sheets)) + b"".join(
        f"{name}\n{name}.png\n".encode() + integers(8, max(8, len(tiles) // 8), number, len(tiles)) + b"".join(tile(each.split()) for each in tiles)
        for number, (name, tiles) in enumerate(sheets.items()))


def cell(squares):
    """The lotheader and the lotpack of a cell, from the tile names at each (x, y, level) within it."""
    names = sorted({name for tiles in squares.values() for name in tiles})
    lowest, highest = (extreme(0, *(level for _, _, level in squares)) for extreme in (min, max))
    header = (b"LOTH" + integers(1, len(names)) + "".join(f"{name}\n" for name in names).encode()
              + integers(CHUNK, CHUNK, lowest, highest, 0, 0) + bytes(CHUNKS * CHUNKS))
    chunks = {}
    for (x, y, level), tiles in squares.items():
        place = ((level - lowest) * CHUNK + x % CHUNK) * CHUNK + y % CHUNK
        chunks.setdefault(x // CHUNK * CHUNKS + y // CHUNK, {})[place] = integers(
            len(tiles) + 1, -1, *map(names.index, tiles))
    starts, body, size = [], b"", CHUNK * CHUNK * (highest - lowest + 1)
    for number in range(CHUNKS * CHUNKS):
        starts.append(12 + 8 * CHUNKS * CHUNKS + len(body))
        body += (b"".join(chunks[number].get(place, integers(-1, 1)) for place in range(size))
                 if number in chunks else integers(-1, size))
    return header, b"LOTP" + integers(1, len(starts)) + struct.pack(f"<{len(starts)}q", *starts) + body
