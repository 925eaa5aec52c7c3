#include "preview/overview.h"

#include <math.h>

enum { LONGEST_SIDE = 4096 };

/* Light falls from the north-west. In percent, by pzc_roof_form. */
static const int roof_light[PZC_ROOF_LEVEL] = {170, 150, 105, 120, 160, 145, 128, 112,
                                               160, 145, 128, 112, 140, 140, 140};
enum { FLAT_ROOF_LIGHT = 135, SHADOW_LIGHT = 62 };

int pzc_overview_scale(const struct pzc_world *world) {
	const struct pzc_box squares = pzc_map_squares(&world->projection);
	int scale = 1;
	while (pzc_max(pzc_box_width(squares), pzc_box_height(squares)) > LONGEST_SIDE * scale &&
	       scale < PZC_CELL)
		scale *= 2;
	return scale;
}

void pzc_overview_init(struct pzc_overview *overview, struct pzc_box cells, int scale) {
	const struct pzc_box squares = pzc_cell_squares(cells);
	*overview = (struct pzc_overview){
	    pzc_picture_new(pzc_box_width(squares) / scale, pzc_box_height(squares) / scale), squares,
	    scale};
}

static struct pzc_colour colour_of(const struct pzc_cell *cell, pzc_style_id style) {
	return cell->world->styles.items[style].colour;
}

static struct pzc_colour roof_colour(const struct pzc_cell *cell, struct pzc_square at) {
	struct pzc_colour colour = {0};
	for (int level = 1; level <= cell->highest; level++)
		for (const struct pzc_piece *piece = pzc_cell_first(cell, at, level); piece;
		     piece = pzc_cell_next(cell, piece))
			if (piece->kind == PZC_PIECE_ROOF || piece->kind == PZC_PIECE_FLOOR)
				colour = pzc_colour_lit(colour_of(cell, piece->style), piece->kind == PZC_PIECE_ROOF
				                                                           ? roof_light[piece->part]
				                                                           : FLAT_ROOF_LIGHT);
	return colour;
}

static inline pzc_style_id tree_at(const struct pzc_cell *cell, size_t slot) {
	return cell->plants[slot] & (pzc_style_id) - (cell->tiers[slot] == PZC_TREES);
}

static inline pzc_style_id either(pzc_style_id first, pzc_style_id second) {
	return first ? first : second;
}

/* What shows on open ground. A tree's crown spreads over the squares south and east of it, and
 * grass is too small to see. */
static void find_tops(const struct pzc_cell *cell, size_t row, pzc_style_id *restrict tops) {
	for (size_t x = 0, slot = row; x < PZC_CELL; x++, slot++) {
		const pzc_style_id plant =
		    cell->plants[slot] & (pzc_style_id) - (cell->tiers[slot] != PZC_HERBS);
		const pzc_style_id crown =
		    either(tree_at(cell, slot - 1), either(tree_at(cell, slot - PZC_PAINTED),
		                                           tree_at(cell, slot - PZC_PAINTED - 1)));
		const pzc_style_id over = crown & (pzc_style_id) - (cell->uses[slot] <= PZC_USE_CLEARED);
		tops[x] = either(either(plant, over), cell->ground[slot]);
	}
}

/* A fence or a line is far thinner than its square, so it only tints it. */
static void show_pieces(const struct pzc_cell *cell, struct pzc_square at,
                        struct pzc_colour *colour) {
	for (const struct pzc_piece *piece = pzc_cell_first(cell, at, 0); piece;
	     piece = pzc_cell_next(cell, piece)) {
		const struct pzc_colour own = colour_of(cell, piece->style);
		*colour = (struct pzc_colour){(uint8_t)((colour->red + own.red) / 2),
		                              (uint8_t)((colour->green + own.green) / 2),
		                              (uint8_t)((colour->blue + own.blue) / 2)};
	}
}

static void colour_row(const struct pzc_cell *cell, int y, struct pzc_colour *colours) {
	const size_t row = pzc_cell_slot(cell, (struct pzc_square){cell->squares.x0, y});
	pzc_style_id tops[PZC_CELL];
	find_tops(cell, row, tops);
	for (size_t x = 0; x < PZC_CELL; x++)
		colours[x] = colour_of(cell, tops[x]);
	for (size_t x = 0, slot = row; x < PZC_CELL; x++, slot++)
		if (cell->uses[slot] == PZC_USE_BUILDING)
			colours[x] = roof_colour(cell, (struct pzc_square){cell->squares.x0 + (int)x, y});
		else if (cell->uses[slot - 1] == PZC_USE_BUILDING ||
		         cell->uses[slot - PZC_PAINTED] == PZC_USE_BUILDING)
			colours[x] = pzc_colour_lit(colours[x], SHADOW_LIGHT);
		else if (cell->uses[slot] != PZC_USE_OPEN)
			show_pieces(cell, (struct pzc_square){cell->squares.x0 + (int)x, y}, &colours[x]);
}

struct sum {
	unsigned red, green, blue;
};

static inline void add(struct sum *sum, struct pzc_colour colour) {
	sum->red += colour.red;
	sum->green += colour.green;
	sum->blue += colour.blue;
}

/* Of a square of colours whose side is 1 << shift. */
static inline struct pzc_colour mean(struct sum sum, int shift) {
	return (struct pzc_colour){(uint8_t)(sum.red >> 2 * shift), (uint8_t)(sum.green >> 2 * shift),
	                           (uint8_t)(sum.blue >> 2 * shift)};
}

void pzc_overview_draw_cell(struct pzc_overview *overview, const struct pzc_cell *cell) {
	const int scale = overview->scale, shift = __builtin_ctz((unsigned)scale),
	          size = PZC_CELL / scale;
	const int left = (cell->squares.x0 - overview->squares.x0) / scale;
	for (int y = cell->squares.y0; y < cell->squares.y1; y += scale) {
		struct sum sums[PZC_CELL] = {{0}};
		for (int row = y; row < y + scale; row++) {
			struct pzc_colour colours[PZC_CELL];
			colour_row(cell, row, colours);
			for (int x = 0; x < PZC_CELL; x++)
				add(&sums[x >> shift], colours[x]);
		}
		struct pzc_colour *pixels =
		    pzc_pixel(&overview->picture, left, (y - overview->squares.y0) / scale);
		for (int x = 0; x < size; x++)
			pixels[x] = mean(sums[x], shift);
	}
}

static struct pzc_colour *pixel_of(const struct pzc_overview *overview, struct pzc_square at) {
	return pzc_pixel(&overview->picture, (at.x - overview->squares.x0) / overview->scale,
	                 (at.y - overview->squares.y0) / overview->scale);
}

void pzc_overview_copy_cell(struct pzc_overview *to, const struct pzc_overview *from,
                            struct pzc_square cell) {
	const struct pzc_box squares = pzc_cell_squares(pzc_box_of(cell));
	for (struct pzc_square at = pzc_box_first(squares); at.y < squares.y1; at.y += to->scale)
		memcpy(pixel_of(to, at), pixel_of(from, at),
		       sizeof(struct pzc_colour) * (size_t)(PZC_CELL / to->scale));
}

struct pzc_picture pzc_overview_thumbnail(const struct pzc_overview *overview, struct pzc_box focus,
                                          int size) {
	const struct pzc_picture *whole = &overview->picture;
	const int wanted =
	    pzc_max(size, pzc_max(pzc_box_width(focus), pzc_box_height(focus))) / overview->scale;
	const int side = pzc_clamp(wanted, 1, pzc_min(whole->width, whole->height));
	const int centre_x = ((focus.x0 + focus.x1) / 2 - overview->squares.x0) / overview->scale;
	const int centre_y = ((focus.y0 + focus.y1) / 2 - overview->squares.y0) / overview->scale;
	const int left = pzc_clamp(centre_x - side / 2, 0, whole->width - side);
	const int top = pzc_clamp(centre_y - side / 2, 0, whole->height - side);
	const int shift = (int)log2(pzc_max(1, side / size)), step = 1 << shift;
	struct pzc_picture thumbnail = pzc_picture_new(size, size);
	const struct pzc_box pixels = {0, 0, size, size};
	PZC_EACH_SQUARE (pixel, pixels) {
		const struct pzc_square first = {left + pixel.x * side / size, top + pixel.y * side / size};
		const struct pzc_box covered = pzc_box_moved((struct pzc_box){0, 0, step, step}, first);
		struct sum sum = {0};
		PZC_EACH_SQUARE (at, covered)
			add(&sum, *pzc_pixel(whole, at.x, at.y));
		*pzc_pixel(&thumbnail, pixel.x, pixel.y) = mean(sum, shift);
	}
	return thumbnail;
}

struct pzc_picture pzc_overview_reduced(const struct pzc_overview *overview, int longest) {
	struct pzc_picture picture = overview->picture;
	while (pzc_max(picture.width, picture.height) > longest) {
		const struct pzc_picture larger = picture;
		picture = pzc_picture_halved(&larger);
		if (larger.pixels != overview->picture.pixels)
			free(larger.pixels);
	}
	if (picture.pixels != overview->picture.pixels)
		return picture;
	picture = pzc_picture_new(picture.width, picture.height);
	memcpy(picture.pixels, overview->picture.pixels,
	       sizeof *picture.pixels * (size_t)picture.width * (size_t)picture.height);
	return picture;
}
