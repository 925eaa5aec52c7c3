"""Reads 8-bit RGB and indexed PNG files."""

import struct
import zlib
from functools import cached_property

RGB, INDEXED = 2, 3


def _predict(method, left, above, corner):
    if method < 4:
        return (0, left, above, (left + above) // 2)[method]
    return min((left, above, corner), key=lambda value: abs(left + above - corner - value))


class Picture:
    def __init__(self, path):
        data, at, self._chunks = path.read_bytes(), 8, {}
        assert data[:at] == b"\x89PNG\r\n\x1a\n"
        while at < len(data):
            size, kind = struct.unpack_from(">I4s", data, at)
            self._chunks[kind] = self._chunks.get(kind, b"") + data[at + 8:at + 8 + size]
            at += size + 12
        self.width, self.height, depth, self._type = struct.unpack_from(">IIBB", self._chunks[b"IHDR"])
        assert depth == 8 and self._type in (RGB, INDEXED)

    @cached_property
    def _rows(self):
        data, step = zlib.decompress(self._chunks[b"IDAT"]), 3 if self._type == RGB else 1
        size = self.width * step
        rows = [bytes(size)]
        for at in range(0, len(data), size + 1):
            method, row, above = data[at], bytearray(data[at + 1:at + 1 + size]), rows[-1]
            for i in range(size if method else 0):
                left, corner = (row[i - step], above[i - step]) if i >= step else (0, 0)
                row[i] = (row[i] + _predict(method, left, above[i], corner)) & 0xFF
            rows.append(row)
        return rows[1:]

    def pixel(self, x, y):
        row = self._rows[y]
        colours, index = (row, x) if self._type == RGB else (self._chunks[b"PLTE"], row[x])
        return tuple(colours[3 * index:3 * index + 3])
