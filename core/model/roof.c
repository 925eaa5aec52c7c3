#include "model/roof.h"

#include "model/plan.h"

enum { NW = 1, NE = 2, SW = 4, SE = 8 };

static bool is_covered(const struct pzc_plan *plan, struct pzc_square at) {
	for (int level = plan->storeys - 1; level >= 0; level--)
		if (pzc_plan_number_at(plan, at, level))
			return level == plan->storeys - 1;
	return pzc_mask_has(&plan->footprint, at);
}

struct pzc_mask pzc_roof_cover(struct pzc_arena *arena, const struct pzc_plan *plan,
                               struct pzc_box box) {
	struct pzc_mask cover = pzc_mask_new(arena, box);
	PZC_EACH_SQUARE (at, box)
		*pzc_mask_row(&cover, at.x, at.y) = is_covered(plan, at);
	return cover;
}

static int lowest_corner(const struct pzc_roof *roof, struct pzc_square at) {
	return pzc_min(
	    pzc_min(*pzc_roof_corner(roof, at.x, at.y), *pzc_roof_corner(roof, at.x + 1, at.y)),
	    pzc_min(*pzc_roof_corner(roof, at.x, at.y + 1),
	            *pzc_roof_corner(roof, at.x + 1, at.y + 1)));
}

static enum pzc_roof_form sloping_form(int raised) {
	switch (raised) {
	case SW | SE:
		return PZC_SLOPE_N;
	case NE | SE:
		return PZC_SLOPE_W;
	case NW | NE:
		return PZC_SLOPE_S;
	case NW | SW:
		return PZC_SLOPE_E;
	case SE:
		return PZC_OUTER_NW;
	case SW:
		return PZC_OUTER_NE;
	case NE:
		return PZC_OUTER_SW;
	case NW:
		return PZC_OUTER_SE;
	case NE | SW | SE:
		return PZC_INNER_NW;
	case NW | SW | SE:
		return PZC_INNER_NE;
	case NW | NE | SE:
		return PZC_INNER_SW;
	case NW | NE | SW:
		return PZC_INNER_SE;
	default:
		return PZC_ROOF_BROKEN;
	}
}

/* A square with four equal corners is the top of an odd span, or of a roof that stops climbing. */
static enum pzc_roof_form crest_form(const struct pzc_roof *roof, const struct pzc_mask *footprint,
                                     struct pzc_square at, int height) {
	bool lower[PZC_SIDES];
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const struct pzc_square next = pzc_step(at, side);
		lower[side] = !pzc_mask_has(footprint, next) || lowest_corner(roof, next) < height;
	}
	const bool along_x = lower[PZC_NORTH] && lower[PZC_SOUTH],
	           along_y = lower[PZC_WEST] && lower[PZC_EAST];
	if (along_x || along_y)
		return along_x && along_y ? PZC_APEX : along_x ? PZC_RIDGE_X : PZC_RIDGE_Y;
	return height % PZC_ROOF_STEPS == 0 ? PZC_ROOF_LEVEL : PZC_ROOF_BROKEN;
}

struct pzc_roof_piece pzc_roof_piece_at(const struct pzc_roof *roof,
                                        const struct pzc_mask *footprint, struct pzc_square at) {
	if (!roof->heights)
		return (struct pzc_roof_piece){PZC_ROOF_LEVEL, 0};
	const int height = lowest_corner(roof, at);
	int raised = 0;
	for (int i = 0; i < 4; i++) {
		const int rise = *pzc_roof_corner(roof, at.x + i % 2, at.y + i / 2) - height;
		if (rise > 1)
			return (struct pzc_roof_piece){PZC_ROOF_BROKEN, height};
		raised |= rise << i;
	}
	return (struct pzc_roof_piece){
	    raised ? sloping_form(raised) : crest_form(roof, footprint, at, height), height};
}

struct pzc_gable pzc_roof_gable_at(const struct pzc_roof *roof, const struct pzc_mask *footprint,
                                   struct pzc_edge edge) {
	if (!roof->heights)
		return (struct pzc_gable){PZC_GABLE_NONE, 0};
	const struct pzc_edge owned = pzc_edge_owned(edge);
	const bool north = owned.side == PZC_NORTH;
	const int first = *pzc_roof_corner(roof, owned.at.x, owned.at.y);
	const int second = *pzc_roof_corner(roof, owned.at.x + north, owned.at.y + !north);
	if (first != second)
		return (struct pzc_gable){first < second ? PZC_GABLE_RISE : PZC_GABLE_FALL,
		                          pzc_min(first, second)};
	const bool ridge_end =
	    pzc_roof_piece_at(roof, footprint, edge.at).form == (north ? PZC_RIDGE_Y : PZC_RIDGE_X);
	return (struct pzc_gable){ridge_end ? PZC_GABLE_PEAK : PZC_GABLE_NONE, first};
}
