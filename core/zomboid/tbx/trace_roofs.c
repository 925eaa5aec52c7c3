/* Traces roofs: on each square that is still bare, the largest of the editor's roof objects that
 * starts there and lays only the painting's tiles. */
#include "zomboid/tbx/tracing.h"
#include "zomboid/tbx/words.h"

#include <stdio.h>

enum { WIDEST_PEAK = 11, FULL_DEPTH = 6 };

// clang-format off
/* By pzc_roof_form, and by gable form and side. The editor's valleys and ridges have the opposite names. */
static const char *const slope_names[] = {
	"Slope30N", "Slope30W", "Slope30S", "Slope30E",
	"OuterSlope30NW", "OuterSlope30NE", "OuterSlope30SW", "OuterSlope30SE",
	"InnerSlope30SE", "InnerSlope30SW", "InnerSlope30NE", "InnerSlope30NW",
	"Peak30NS", "Peak30WE", "Peak30Quad", NULL,
}, *const cap_names[] = {
	"CapSlope30RiseS", "CapSlope30FallE", "CapSlope30FallS", "CapSlope30RiseE",
	"CapPeak30S", "CapPeak30E", NULL,
}, *const type_names[] = {
	"Peak30Quad", "Peak30WE", "Peak30NS", "Slope30N", "Slope30W", "Slope30S", "Slope30E",
	"CornerSlope30OuterNW", "CornerSlope30OuterNE", "CornerSlope30OuterSW", "CornerSlope30OuterSE",
	"CornerSlope30InnerNW", "CornerSlope30InnerNE", "CornerSlope30InnerSW", "CornerSlope30InnerSE",
	NULL,
};
// clang-format on

struct roofer {
	struct pzc_tracing *tracing;
	int floor;
	struct pzc_tbx_tiles tiles; /* of the object that was last tried */
};

static uint16_t stepped_set(struct pzc_tracing *tracing, enum pzc_tbx_category category,
                            pzc_style_id style, int first_part) {
	const char *const *names = category == PZC_TBX_ROOF_SLOPES ? slope_names : cap_names;
	struct pzc_tbx_set set = {.category = category};
	char name[32];
	for (int form = 0; names[form]; form++)
		for (size_t step = 0; step < PZC_ROOF_STEPS; step++) {
			snprintf(name, sizeof name, "%s%zu", names[form], step + 1);
			pzc_tracing_member(tracing, &set, name,
			                   pzc_tracing_tile(tracing, style, first_part + form, step));
		}
	return pzc_tracing_set(tracing, set);
}

/* How many tiles the object lays; 0 if any of them is not wanted. */
static size_t try_roof(struct roofer *roofer, const struct pzc_tbx_object *roof) {
	roofer->tiles.count = 0;
	pzc_tbx_roof_tiles(roofer->tracing->tbx, roof, &roofer->tiles);
	PZC_EACH (placed, &roofer->tiles)
		if (!pzc_tracing_find(roofer->tracing, placed->at, roofer->floor, placed->tile))
			return 0;
	return roofer->tiles.count;
}

static void keep_roof(struct roofer *roofer, struct pzc_tbx_object roof) {
	if (!try_roof(roofer, &roof))
		return;
	PZC_EACH (placed, &roofer->tiles) {
		struct pzc_wanted *wanted =
		    pzc_tracing_find(roofer->tracing, placed->at, roofer->floor, placed->tile);
		if (wanted)
			wanted->claimed = true;
	}
	pzc_tracing_add(roofer->tracing, roofer->floor, roof);
}

/* Whether it has a tile on each of its squares, which it has only at a size that its type allows.
 */
static bool fits(struct roofer *roofer, const struct pzc_tbx_object *roof) {
	return try_roof(roofer, roof) == (size_t)roof->size.x * (size_t)roof->size.y;
}

/* Lengthens a roof that fits, for as long as it does. */
static void stretch(struct roofer *roofer, struct pzc_tbx_object *roof, int *length) {
	do
		++*length;
	while (fits(roofer, roof));
	--*length;
}

static struct pzc_tbx_object largest_at(struct roofer *roofer, struct pzc_square at,
                                        uint16_t slopes) {
	struct pzc_tbx_object best = {0};
	for (const char *const *name = type_names; *name; name++)
		for (int span = 1; span <= WIDEST_PEAK; span++) {
			struct pzc_tbx_object roof = {.type = PZC_TBX_ROOFING,
			                              .at = at,
			                              .sets = {slopes},
			                              .size = {span, span},
			                              .roof = pzc_tbx_roof_type(*name),
			                              .depth = FULL_DEPTH};
			const enum pzc_tbx_roof_form form = roof.roof->form;
			const bool along_x = (roof.roof->side % 2 == PZC_NORTH) == (form == PZC_TBX_SLOPE);
			int *length = form > PZC_TBX_PEAK ? NULL : along_x ? &roof.size.x : &roof.size.y;
			if (length)
				*length = 1;
			if (!fits(roofer, &roof))
				continue;
			if (length)
				stretch(roofer, &roof, length);
			if (roof.size.x * roof.size.y > best.size.x * best.size.y)
				best = roof;
		}
	return best;
}

/* The same roof, capped on each side where the painting has these caps. */
static struct pzc_tbx_object capped(struct roofer *roofer, struct pzc_tbx_object roof,
                                    uint16_t caps) {
	roof.sets[PZC_ROOFING_CAPS] = caps;
	memset(roof.capped, false, sizeof roof.capped);
	for (int side = 0; side < PZC_SIDES; side++) {
		const size_t without = try_roof(roofer, &roof);
		roof.capped[side] = true;
		roof.capped[side] = try_roof(roofer, &roof) > without;
	}
	return roof;
}

static void add_pitched(struct roofer *roofer, struct pzc_square at, pzc_style_id style) {
	struct pzc_tracing *tracing = roofer->tracing;
	const pzc_style_id wall = tracing->building->intent.building.wall;
	const bool own_gables = tracing->palette.styles[wall].parts[PZC_PART_GABLE].count;
	struct pzc_tbx_object roof =
	    largest_at(roofer, at, stepped_set(tracing, PZC_TBX_ROOF_SLOPES, style, PZC_PART_ROOF));
	if (!roof.roof)
		return;
	keep_roof(roofer, capped(roofer, roof,
	                         stepped_set(tracing, PZC_TBX_ROOF_CAPS, own_gables ? wall : style,
	                                     PZC_PART_GABLE)));
	/* A gable's trim is a second roof in the same place, with nothing but caps. */
	roof.sets[PZC_ROOFING_SLOPES] = 0;
	keep_roof(roofer, capped(roofer, roof,
	                         stepped_set(tracing, PZC_TBX_ROOF_CAPS, style, PZC_PART_GABLE_TRIM)));
}

static void add_flat(struct roofer *roofer, struct pzc_square at, pzc_tbx_tile tile) {
	struct pzc_tbx_set top = {.category = PZC_TBX_ROOF_TOPS};
	pzc_tracing_member(roofer->tracing, &top, "West3", tile);
	struct pzc_tbx_object roof = {
	    .type = PZC_TBX_ROOFING, .at = at, .size = {1, 1}, .roof = pzc_tbx_roof_type("FlatTop")};
	roof.sets[PZC_ROOFING_TOP] = pzc_tracing_set(roofer->tracing, top);
	stretch(roofer, &roof, &roof.size.x);
	stretch(roofer, &roof, &roof.size.y);
	keep_roof(roofer, roof);
}

static bool is_flat_roof(const struct pzc_tracing *tracing, const struct pzc_placed *placed) {
	const struct pzc_tbx *tbx = tracing->tbx;
	return placed->piece.kind == PZC_PIECE_FLOOR && placed->piece.part == PZC_FLOOR_PLAIN &&
	       placed->level + tbx->lowest > 0 &&
	       !tbx->floors.items[placed->level].rooms[pzc_box_slot(tbx->grid, placed->at)];
}

static int by_place(const void *first, const void *second) {
	const struct pzc_placed *a = first, *b = second;
	if (a->level != b->level)
		return PZC_ORDER(a->level, b->level);
	if (!pzc_same_square(a->at, b->at))
		return a->at.y != b->at.y ? PZC_ORDER(a->at.y, b->at.y) : PZC_ORDER(a->at.x, b->at.x);
	return PZC_ORDER(a->piece.kind, b->piece.kind);
}

void pzc_trace_roofs(struct pzc_tracing *tracing) {
	struct roofer roofer = {.tracing = tracing};
	pzc_sort(&tracing->pieces, by_place);
	PZC_EACH (placed, &tracing->pieces) {
		const struct pzc_piece *piece = &placed->piece;
		const bool flat = is_flat_roof(tracing, placed);
		if (!flat && piece->kind != PZC_PIECE_ROOF)
			continue;
		const pzc_tbx_tile tile =
		    pzc_tracing_tile(tracing, piece->style,
		                     flat ? PZC_PART_TILES : PZC_PART_ROOF + piece->part, piece->step);
		roofer.floor = (int)placed->level;
		if (!pzc_tracing_find(tracing, placed->at, roofer.floor, tile))
			continue;
		if (flat)
			add_flat(&roofer, placed->at, tile);
		else
			add_pitched(&roofer, placed->at, piece->style);
	}
	free(roofer.tiles.items);
}
