/* Compresses the rows of a PNG that is all flat patches, ten times as fast as a library that has to
 * search for what repeats. Nearly every cell has such a picture. */
#pragma once

#include "base/buffer.h"

/* Appends a zlib stream. Each row is a byte for its filter, and then three for each pixel. */
void pzc_deflate_flat(struct pzc_buffer *out, const uint8_t *rows, size_t row_bytes, size_t height);
