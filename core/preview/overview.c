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
	const struct pzc_piece *top = NULL;
	for (int level = cell->highest; level >= 1 && !top; level--)
		for (const struct pzc_piece *piece = pzc_cell_first(cell, at, level); piece;
		     piece = pzc_cell_next(cell, piece))
			if (piece->kind == PZC_PIECE_ROOF || piece->kind == PZC_PIECE_FLOOR)
				top = piece;
	if (!top)
		return (struct pzc_colour){0};
	return pzc_colour_lit(colour_of(cell, top->style),
	                      top->kind == PZC_PIECE_ROOF ? roof_light[top->part] : FLAT_ROOF_LIGHT);
}

/* From the square west of the row's first. */
static void find_trees(const struct pzc_cell *cell, size_t row, pzc_style_id *restrict trees) {
	for (size_t x = 0, slot = row - 1; x <= PZC_CELL; x++, slot++)
		trees[x] = cell->plants[slot] & (pzc_style_id) - (cell->tiers[slot] == PZC_TREES);
}

static inline pzc_style_id either(pzc_style_id first, pzc_style_id second) {
	return first ? first : second;
}

/* What shows on open ground. A tree's crown spreads over the squares south and east of it, and
 * grass is too small to see. */
static void find_tops(const struct pzc_cell *cell, size_t row, pzc_style_id *restrict tops) {
	pzc_style_id trees[PZC_CELL + 1], above[PZC_CELL + 1];
	find_trees(cell, row, trees);
	find_trees(cell, row - PZC_PAINTED, above);
	for (size_t x = 0, slot = row; x < PZC_CELL; x++, slot++) {
		const pzc_style_id plant =
		    cell->plants[slot] & (pzc_style_id) - (cell->tiers[slot] != PZC_HERBS);
		const pzc_style_id crown = either(trees[x], either(above[x + 1], above[x]));
		const pzc_style_id over = crown & (pzc_style_id) - (cell->uses[slot] <= PZC_USE_CLEARED);
		tops[x] = either(either(plant, over), cell->ground[slot]);
	}
}

/* A fence or a line is far thinner than its square, so it only tints it. A deck hides the ground.
 */
static void show_pieces(const struct pzc_cell *cell, struct pzc_square at,
                        struct pzc_colour *colour) {
	const struct pzc_piece *above = pzc_cell_first(cell, at, 1);
	const bool decked = above && above->kind == PZC_PIECE_FLOOR;
	for (const struct pzc_piece *piece = decked ? above : pzc_cell_first(cell, at, 0); piece;
	     piece = pzc_cell_next(cell, piece)) {
		const struct pzc_colour own = colour_of(cell, piece->style);
		*colour = piece->kind == PZC_PIECE_RAMP || piece == above ? own : *colour;
		*colour = (struct pzc_colour){(uint8_t)((colour->red + own.red) / 2),
		                              (uint8_t)((colour->green + own.green) / 2),
		                              (uint8_t)((colour->blue + own.blue) / 2)};
	}
}

/* A colour with 16 bits for each channel, so that a column of a cell can be summed at once. */
typedef uint64_t wide_colour;

static inline wide_colour widened(struct pzc_colour colour) {
	return colour.red | (wide_colour)colour.green << 16 | (wide_colour)colour.blue << 32;
}

/* For a square that is not open ground, or that a building shades. */
static struct pzc_colour built_colour(const struct pzc_cell *cell, struct pzc_square at,
                                      pzc_style_id top) {
	const uint8_t *use = &cell->uses[pzc_cell_slot(cell, at)];
	struct pzc_colour colour = colour_of(cell, top);
	if (*use == PZC_USE_BUILDING)
		return roof_colour(cell, at);
	if (use[-1] == PZC_USE_BUILDING || use[-PZC_PAINTED] == PZC_USE_BUILDING)
		return pzc_colour_lit(colour, SHADOW_LIGHT);
	if (*use != PZC_USE_OPEN)
		show_pieces(cell, at, &colour);
	return colour;
}

/* All as open ground first, in a loop without branches; then the exceptions are put right. */
static void add_row(const struct pzc_cell *cell, const wide_colour *palette, int y,
                    wide_colour *restrict columns) {
	const size_t row = pzc_cell_slot(cell, (struct pzc_square){cell->squares.x0, y});
	const uint8_t *uses = &cell->uses[row];
	pzc_style_id tops[PZC_CELL];
	uint8_t built[PZC_CELL];
	find_tops(cell, row, tops);
	for (int x = 0; x < PZC_CELL; x++)
		columns[x] += palette[tops[x]];
	for (ptrdiff_t x = 0; x < PZC_CELL; x++)
		built[x] = (uses[x] != PZC_USE_OPEN) | (uses[x - 1] == PZC_USE_BUILDING) |
		           (uses[x - PZC_PAINTED] == PZC_USE_BUILDING);
	const uint8_t *first = memchr(built, true, sizeof built);
	for (int x = first ? (int)(first - built) : PZC_CELL; x < PZC_CELL; x++)
		if (built[x])
			columns[x] +=
			    widened(built_colour(cell, (struct pzc_square){cell->squares.x0 + x, y}, tops[x])) -
			    palette[tops[x]];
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

static inline void put_means(struct pzc_colour *restrict pixels, const wide_colour *columns,
                             int shift) {
	for (int x = 0; x < PZC_CELL >> shift; x++) {
		struct sum sum = {0};
		for (int i = 0; i < 1 << shift; i++, columns++) {
			sum.red += (uint16_t)*columns;
			sum.green += (uint16_t)(*columns >> 16);
			sum.blue += (uint16_t)(*columns >> 32);
		}
		pixels[x] = mean(sum, shift);
	}
}

static struct pzc_colour *pixel_of(const struct pzc_overview *overview, struct pzc_square at) {
	return pzc_pixel(&overview->picture, (at.x - overview->squares.x0) / overview->scale,
	                 (at.y - overview->squares.y0) / overview->scale);
}

void pzc_overview_draw_cell(struct pzc_overview *overview, const struct pzc_cell *cell) {
	const int scale = overview->scale, shift = __builtin_ctz((unsigned)scale);
	wide_colour *palette = pzc_alloc(cell->world->styles.count, sizeof *palette);
	for (size_t id = 0; id < cell->world->styles.count; id++)
		palette[id] = widened(colour_of(cell, (pzc_style_id)id));
	for (int y = cell->squares.y0; y < cell->squares.y1; y += scale) {
		wide_colour columns[PZC_CELL] = {0};
		for (int row = y; row < y + scale; row++)
			add_row(cell, palette, row, columns);
		struct pzc_colour *pixel = pixel_of(overview, (struct pzc_square){cell->squares.x0, y});
		/* Maps up to 8,192 squares across get loops that the compiler has unrolled. */
		if (shift == 0)
			put_means(pixel, columns, 0);
		else if (shift == 1)
			put_means(pixel, columns, 1);
		else
			put_means(pixel, columns, shift);
	}
	free(palette);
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
