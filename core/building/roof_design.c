#include "building/roof_design.h"

#include <string.h>

/* A gable over a wider span than this would tower over the house. */
enum { WIDEST_GABLE = 16, MOST_WINGS = 5 };

bool pzc_roof_is_whole(const struct pzc_roof *roof, const struct pzc_mask *footprint) {
	PZC_EACH_SQUARE (at, footprint->box) {
		if (!pzc_mask_has(footprint, at))
			continue;
		if (pzc_roof_piece_at(roof, footprint, at).form == PZC_ROOF_BROKEN)
			return false;
		for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
			if (pzc_mask_has(footprint, pzc_step(at, side)))
				continue;
			/* No piece closes a level eave that hangs above its wall. */
			const struct pzc_gable gable =
			    pzc_roof_gable_at(roof, footprint, (struct pzc_edge){at, side});
			if (gable.form == PZC_GABLE_NONE && gable.height > 0)
				return false;
		}
	}
	return true;
}

static struct pzc_roof new_roof(struct pzc_arena *arena, struct pzc_box footprint) {
	const struct pzc_box corners = pzc_box_corners(footprint);
	return (struct pzc_roof){corners, pzc_arena_alloc(arena, pzc_box_area(corners), 1)};
}

static void add_wing(struct pzc_roof *roof, struct pzc_box wing, bool ridge_along_x) {
	for (int y = wing.y0; y <= wing.y1; y++)
		for (int x = wing.x0; x <= wing.x1; x++) {
			const int to_eave = ridge_along_x ? pzc_min(y - wing.y0, wing.y1 - y)
			                                  : pzc_min(x - wing.x0, wing.x1 - x);
			*pzc_roof_corner(roof, x, y) = (uint8_t)pzc_max(*pzc_roof_corner(roof, x, y), to_eave);
		}
}

/* A wing beside the main roof runs in as far as the main ridge; one at its end continues it. */
static void add_side_wing(struct pzc_roof *roof, const struct pzc_mask *footprint,
                          struct pzc_box wing, struct pzc_box main, bool main_along_x) {
	struct pzc_box joined = wing;
	if (main_along_x && wing.y0 == main.y1)
		joined.y0 -= pzc_box_height(main) / 2;
	else if (main_along_x && wing.y1 == main.y0)
		joined.y1 += pzc_box_height(main) / 2;
	else if (!main_along_x && wing.x0 == main.x1)
		joined.x0 -= pzc_box_width(main) / 2;
	else if (!main_along_x && wing.x1 == main.x0)
		joined.x1 += pzc_box_width(main) / 2;
	const bool across =
	    pzc_box_area(joined) > pzc_box_area(wing) && pzc_mask_covers(footprint, joined);
	add_wing(roof, across ? joined : wing, main_along_x != across);
}

static bool raise_gabled(struct pzc_roof *roof, const struct pzc_mask *footprint, bool across) {
	const struct pzc_box main = pzc_mask_largest_box(footprint, 2);
	const bool along_x = (pzc_box_width(main) >= pzc_box_height(main)) != across;
	if (pzc_box_empty(main) ||
	    (along_x ? pzc_box_height(main) : pzc_box_width(main)) > WIDEST_GABLE)
		return false;
	struct pzc_arena arena = {0};
	struct pzc_mask bare = pzc_mask_cropped(&arena, footprint);
	add_wing(roof, main, along_x);
	pzc_mask_fill(&bare, main, false);
	for (int wings = 0; wings < MOST_WINGS && pzc_mask_count(&bare); wings++) {
		const struct pzc_box wing = pzc_mask_largest_box(&bare, 1);
		add_side_wing(roof, footprint, wing, main, along_x);
		pzc_mask_fill(&bare, wing, false);
	}
	const bool covered = !pzc_mask_count(&bare);
	pzc_arena_free(&arena);
	return covered && pzc_roof_is_whole(roof, footprint);
}

static int lowest_around(const struct pzc_roof *roof, struct pzc_square at) {
	int lowest = PZC_ROOF_STEPS;
	const struct pzc_box around = pzc_box_grown(pzc_box_of(at), 1);
	PZC_EACH_SQUARE (other, around)
		lowest = pzc_min(lowest, *pzc_roof_corner(roof, other.x, other.y));
	return lowest;
}

/* Each corner's height is its distance from the outline. The roof turns flat one storey up. */
static bool raise_hipped(struct pzc_roof *roof, const struct pzc_mask *footprint) {
	PZC_EACH_SQUARE (at, roof->corners)
		*pzc_roof_corner(roof, at.x, at.y) =
		    pzc_mask_covers(footprint, pzc_block_at((struct pzc_square){at.x - 1, at.y - 1}));
	for (int height = 1; height < PZC_ROOF_STEPS; height++)
		PZC_EACH_SQUARE (at, roof->corners)
			if (*pzc_roof_corner(roof, at.x, at.y) == height && lowest_around(roof, at) == height)
				++*pzc_roof_corner(roof, at.x, at.y);
	return pzc_roof_is_whole(roof, footprint);
}

struct pzc_roof pzc_roof_design(struct pzc_arena *arena, const struct pzc_mask *footprint,
                                enum pzc_roof_shape shape) {
	if (shape == PZC_ROOF_FLAT)
		return (struct pzc_roof){0};
	struct pzc_roof roof = new_roof(arena, footprint->box);
	if ((shape != PZC_ROOF_HIPPED &&
	     raise_gabled(&roof, footprint, shape == PZC_ROOF_GABLED_ACROSS)) ||
	    raise_hipped(&roof, footprint))
		return roof;
	return (struct pzc_roof){0};
}
