/* JSON made of lists. Every value is written with a comma after it, which the bracket that ends its
 * list takes back. */
#pragma once

#include "base/quote.h"
#include "geo/grid.h"

static inline void pzc_json_begin(struct pzc_buffer *out) {
	pzc_put_u8(out, '[');
}

static inline void pzc_json_end(struct pzc_buffer *out) {
	out->count -= out->items[out->count - 1] == ',';
	pzc_put(out, "],", 2);
}

/* NULL is written as an empty text. */
static inline void pzc_json_text(struct pzc_buffer *out, const char *text) {
	pzc_quote_json(out, text ? text : "");
	pzc_put_u8(out, ',');
}

#define pzc_json_numbers(out, ...)                   \
	pzc_put_numbers(out, (const int[]){__VA_ARGS__}, \
	                sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* Its corner, counted from `origin`, and its size. */
static inline void pzc_json_box(struct pzc_buffer *out, struct pzc_box box,
                                struct pzc_square origin) {
	pzc_json_numbers(out, box.x0 - origin.x, box.y0 - origin.y, pzc_box_width(box),
	                 pzc_box_height(box));
}
