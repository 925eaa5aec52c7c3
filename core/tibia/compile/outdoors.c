/* Ground, plants, street furniture and fences. Kerbs, markings and rails are finer than a tile. */
#include "tibia/compile/land.h"

enum { FAR_ENOUGH = 100 }; /* who can walk this far from a door is taken to be free */

/* A bridge needs no railing, as no one can walk into water, and one would cover half its deck. */
static void collect_fence(const struct pzc_cell *cell, struct pzc_square at,
                          const struct pzc_piece *piece, struct pzc_fence_corners *fences) {
	const struct pzc_square sides[] = {at, pzc_step(at, piece->side)};
	for (size_t i = 0; i < PZC_COUNT(sides); i++) {
		const uint8_t use = cell->uses[pzc_cell_slot(cell, sides[i])];
		if (use == PZC_USE_BRIDGE || use == PZC_USE_BUILDING)
			return;
	}
	const bool gate = piece->kind == PZC_PIECE_GATE;
	struct pzc_edge end = {at, pzc_along(piece->side)};
	for (int i = 0; i < 2; i++, end = pzc_edge_flipped(end))
		pzc_push(fences,
		         (struct pzc_fence_corner){end.at, gate ? 0 : piece->style, gate ? piece->style : 0,
		                                   (uint8_t)(1 << end.side), (uint8_t)(gate << end.side)});
}

static uint16_t fixture_item(const struct pzc_land *land, const struct pzc_piece *piece) {
	const struct pzc_item_set *set = &land->palette.sets[piece->style];
	const struct pzc_item_ids run = set->roles[PZC_ROLE_RUN + piece->side % 2];
	return run.count && !set->bed ? run.items[piece->part ? run.count - 1 : 0] : 0;
}

/* Tibia has no ramps, so an overpass lies on the ground, and crosses on the level. */
static pzc_style_id ground_of(const struct pzc_cell *cell, struct pzc_square at) {
	const struct pzc_piece *deck = pzc_cell_first(cell, at, 1);
	const bool is_road = deck && deck->kind == PZC_PIECE_FLOOR &&
	                     strcmp(cell->world->styles.items[deck->style].class, "ground") == 0;
	return is_road ? deck->style : cell->ground[pzc_cell_slot(cell, at)];
}

void pzc_land_lay_cell(struct pzc_land *land, const struct pzc_cell *cell,
                       struct pzc_fence_corners *fences) {
	const struct pzc_tibia_palette *palette = &land->palette;
	PZC_EACH_SQUARE (at, cell->squares) {
		const size_t slot = pzc_cell_slot(cell, at);
		const unsigned random_bits = cell->random_bits[slot];
		struct pzc_thing item = {.id = pzc_palette_item(palette, cell->plants[slot],
		                                                PZC_ROLE_PLANT + cell->tiers[slot],
		                                                random_bits >> 8)};
		for (const struct pzc_piece *piece = pzc_cell_first(cell, at, 0); piece;
		     piece = pzc_cell_next(cell, piece))
			if (piece->kind == PZC_PIECE_FENCE || piece->kind == PZC_PIECE_GATE)
				collect_fence(cell, at, piece, fences);
			else if (piece->kind == PZC_PIECE_STANDING)
				item.id = fixture_item(land, piece);
		pzc_land_put(land, at, 0, 0,
		             pzc_palette_item(palette, ground_of(cell, at), PZC_ROLE_ITEMS, random_bits),
		             item);
	}
}

bool pzc_land_is_open_air(const struct pzc_land *land, struct pzc_square at) {
	const struct pzc_tile *tile = pzc_land_tile(land, at, 0);
	return tile && !land->map.types->of[tile->items[0].id].blocks &&
	       !pzc_mask_has(&land->built, at);
}

static void replace_item(struct pzc_land *land, struct pzc_square at, uint16_t id) {
	pzc_land_put(land, at, 0, 0, pzc_land_tile(land, at, 0)->items[0].id,
	             (struct pzc_thing){.id = id});
}

static int by_corner(const void *a, const void *b) {
	const struct pzc_square first = ((const struct pzc_fence_corner *)a)->at,
	                        second = ((const struct pzc_fence_corner *)b)->at;
	return first.y != second.y ? first.y - second.y : first.x - second.x;
}

/* The result does not depend on the order in which threads collected them. */
static void merge_corners(struct pzc_fence_corners *fences) {
	size_t kept = 0;
	pzc_sort(fences, by_corner);
	PZC_EACH (corner, fences) {
		if (!kept || by_corner(&fences->items[kept - 1], corner) != 0)
			fences->items[kept++] = *corner;
		struct pzc_fence_corner *merged = &fences->items[kept - 1];
		merged->fence = (pzc_style_id)pzc_max(merged->fence, corner->fence);
		merged->gate = (pzc_style_id)pzc_max(merged->gate, corner->gate);
		merged->links |= corner->links;
		merged->gated |= corner->gated;
	}
	fences->count = kept;
}

/* A gate takes the north or west end of its edge, unless the fence turns or ends there. */
static bool holds_gate(const struct pzc_fence_corners *fences,
                       const struct pzc_fence_corner *corner) {
	const int run = pzc_run_of_links(corner->links);
	if (run < 0 || !corner->gated)
		return false;
	const enum pzc_side back = run ? PZC_NORTH : PZC_WEST;
	const struct pzc_fence_corner *before =
	    pzc_search(fences, &(struct pzc_fence_corner){.at = pzc_step(corner->at, back)}, by_corner);
	return corner->gated != 1 << back || pzc_run_of_links(before->links) < 0;
}

void pzc_land_raise_fences(struct pzc_land *land, struct pzc_fence_corners *fences) {
	merge_corners(fences);
	PZC_EACH (corner, fences) {
		const bool gate = holds_gate(fences, corner);
		const int role = gate ? PZC_ROLE_DOOR + pzc_run_of_links(corner->links)
		                      : pzc_role_for_links(corner->links);
		if (pzc_land_is_open_air(land, corner->at))
			replace_item(
			    land, corner->at,
			    pzc_palette_item(&land->palette, gate ? corner->gate : corner->fence, role, 0));
	}
}

static enum pzc_going going_outdoors(void *context, struct pzc_square at) {
	const struct pzc_land *land = context;
	if (!pzc_land_is_open_air(land, at))
		return PZC_GOING_SOLID;
	/* One can step over a barrel, but it has no place in the way to a door. */
	bool clear = pzc_tile_is_clear(&land->map, pzc_land_position(land, at, 0));
	PZC_EACH (item, pzc_land_tile(land, at, 0))
		clear &= !land->map.types->of[item->id].movable;
	return clear ? PZC_GOING_FREE : PZC_GOING_BREAKABLE;
}

static void clear_tile(void *land, struct pzc_square at) {
	replace_item(land, at, 0);
}

bool pzc_land_open_way(struct pzc_land *land, struct pzc_square from) {
	const struct pzc_box near = pzc_box_overlap(pzc_box_grown(pzc_box_of(from), FAR_ENOUGH),
	                                            pzc_map_squares(&land->world->projection));
	return pzc_ways_open_out(&(struct pzc_ways){near, going_outdoors, clear_tile, land}, from);
}
