#include "layout/plot.h"

#include "geo/strip.h"

#include <limits.h>
#include <math.h>

enum {
	SLACK = 3,        /* plots that would leave less than twice this between them meet instead */
	VERGE = 1,        /* between a plot and a road */
	ELBOW_ROOM = 2,   /* left round a building that is no outbuilding */
	FENCE_MARGIN = 2, /* a mapped fence this far outside a plot is still its own */
	LONGEST_PARCEL = 256,
	FARTHEST_NEIGHBOUR = 220,
};

static const double largest_outbuilding = 80; /* square metres */

/* +1 if coordinates grow towards this side, and -1 if they shrink. */
static int sign_of(enum pzc_side side) {
	return side <= PZC_WEST ? -1 : 1;
}

static bool has_yard(const struct pzc_object *building) {
	return pzc_is_building(building) && building->intent.building.yard &&
	       building->intent.building.home;
}

/* The most that a house would take, if nothing were in its way. */
static struct pzc_box claim_of(const struct pzc_world *world, const struct pzc_object *house,
                               int slack) {
	const struct pzc_building_intent *intent = &house->intent.building;
	const enum pzc_side front = house->shell->doors.items[0].side;
	struct pzc_box box = house->shell->footprint.box;
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const double metres = side == front                 ? intent->yard_front
		                      : side == pzc_opposite(front) ? intent->yard_back
		                                                    : intent->yard_side;
		*pzc_box_wall(&box, side) +=
		    sign_of(side) * (pzc_min((int)lround(pzc_tiles(&world->projection, metres)),
		                             FARTHEST_NEIGHBOUR / 2 - SLACK) +
		                     slack);
	}
	return box;
}

/* The side of one box on which another lies furthest off, and the gap there, which is negative if
 * they interlock. Swapping the boxes gives the opposite side. */
static enum pzc_side side_apart(struct pzc_box own, struct pzc_box other, int *gap) {
	const int east = other.x0 - own.x1, west = own.x0 - other.x1;
	const int south = other.y0 - own.y1, north = own.y0 - other.y1;
	const bool sideways = pzc_max(east, west) >= pzc_max(south, north);
	*gap = sideways ? pzc_max(east, west) : pzc_max(south, north);
	if (sideways)
		return east > west ? PZC_EAST : PZC_WEST;
	return south > north ? PZC_SOUTH : PZC_NORTH;
}

struct neighbour {
	const struct pzc_object *building;
	enum pzc_side side;
	int gap;
};

static int nearest_first(const void *first, const void *second) {
	const struct neighbour *a = first, *b = second;
	if (a->gap != b->gap)
		return PZC_ORDER(a->gap, b->gap);
	const int order = strcmp(a->building->source_id, b->building->source_id);
	return order ? order : PZC_ORDER(a->building, b->building);
}

/* Cuts a claim back from one neighbour: to halfway if that has a yard too. */
static void yield_to(const struct pzc_world *world, struct pzc_box house,
                     const struct neighbour *neighbour, struct pzc_box *claim,
                     bool agreed[PZC_SIDES]) {
	const enum pzc_side side = neighbour->side;
	struct pzc_box other = neighbour->building->shell->footprint.box;
	const int own_wall = *pzc_box_wall(&house, side),
	          other_wall = *pzc_box_wall(&other, pzc_opposite(side));
	int line = other_wall - sign_of(side) * pzc_min(ELBOW_ROOM, (neighbour->gap + 1) / 2);
	struct pzc_box theirs = pzc_box_grown(other, ELBOW_ROOM);
	if (has_yard(neighbour->building)) {
		line = (own_wall + other_wall) / 2;
		theirs = claim_of(world, neighbour->building, SLACK);
		int *near = pzc_box_wall(&theirs, pzc_opposite(side));
		*near = sign_of(side) * *near < sign_of(side) * line ? line - sign_of(side) : *near;
	}
	if (pzc_boxes_meet(*claim, theirs) &&
	    sign_of(side) * *pzc_box_wall(claim, side) >= sign_of(side) * line) {
		*pzc_box_wall(claim, side) = line;
		agreed[side] = true;
	}
}

static bool is_outbuilding(const struct pzc_world *world, const struct pzc_object *building) {
	const double metres = world->projection.reference.metres_per_tile;
	return !has_yard(building) &&
	       (double)pzc_box_area(building->shell->footprint.box) * metres * metres <=
	           largest_outbuilding;
}

/* Empty if the house is wrapped up with a larger one, whose plot it then shares. */
static struct pzc_box agreed_claim(struct pzc_fitter *fitter, const struct pzc_object *house) {
	const struct pzc_world *world = &fitter->layout->world;
	const struct pzc_box own = house->shell->footprint.box;
	struct pzc_box claim = claim_of(world, house, SLACK), modest = claim_of(world, house, 0);
	PZC_LIST(struct neighbour) neighbours = {0};
	pzc_index_find_unsorted(&fitter->index, pzc_box_grown(claim, FARTHEST_NEIGHBOUR / 2),
	                        &fitter->found);
	PZC_EACH (number, &fitter->found) {
		struct neighbour neighbour = {.building = pzc_fitter_object(fitter, *number)};
		if (neighbour.building == house || !pzc_is_building(neighbour.building) ||
		    is_outbuilding(world, neighbour.building))
			continue;
		neighbour.side = side_apart(own, neighbour.building->shell->footprint.box, &neighbour.gap);
		if (neighbour.gap >= 0)
			pzc_push(&neighbours, neighbour);
		else if (neighbour.building < house) /* the larger comes first */
			claim = (struct pzc_box){0};
	}
	pzc_sort(&neighbours, nearest_first);
	pzc_unique(&neighbours, nearest_first);
	bool agreed[PZC_SIDES] = {false};
	PZC_EACH (neighbour, &neighbours)
		yield_to(world, own, neighbour, &claim, agreed);
	for (enum pzc_side side = 0; side < PZC_SIDES && !pzc_box_empty(claim); side++)
		if (!agreed[side])
			*pzc_box_wall(&claim, side) = *pzc_box_wall(&modest, side);
	free(neighbours.items);
	return claim;
}

/* The terrain on which a plot may come to lie, and a margin round that. */
struct land {
	struct pzc_box box;
	const struct pzc_terrain_square *squares;
};

static struct land land_round(struct pzc_fitter *fitter, struct pzc_box box,
                              struct pzc_arena *arena) {
	box = pzc_box_grown(box, FENCE_MARGIN);
	return (struct land){box, pzc_terrain_copy(&fitter->terrain, box, arena)};
}

static bool stops_plots(enum pzc_cover cover) {
	return cover >= PZC_ON_LANE && cover != PZC_ON_BUILDING;
}

/* Whether a plot may take the strip beside it. Sheds may lie in a yard; roads may not. A path that
 * runs along the strip is public, as is one that cuts its corner; one that crosses it only leads to
 * the house. */
static bool can_take(struct land land, struct pzc_box strip, enum pzc_side side,
                     bool on_reserved_land) {
	enum { WIDEST_CROSSING = 3 };
	const bool is_row = pzc_side_along_x(side);
	const ptrdiff_t row = pzc_box_width(land.box), along = is_row ? 1 : row;
	const ptrdiff_t outwards = sign_of(side) * (is_row ? row : 1);
	const struct pzc_terrain_square *square =
	    &land.squares[pzc_box_slot(land.box, pzc_box_first(strip))];
	const ptrdiff_t last = ((ptrdiff_t)pzc_box_area(strip) - 1) * along;
	int paths =
	    square[0].cover == PZC_ON_PATH || square[last].cover == PZC_ON_PATH ? WIDEST_CROSSING : 0;
	for (size_t left = pzc_box_area(strip); left--; square += along) {
		const struct pzc_terrain_square owner = outwards < 0 ? square[-outwards] : *square;
		if ((square->cover == PZC_RESERVED && !on_reserved_land) || square->in_plot ||
		    stops_plots(square->cover) || stops_plots(square[VERGE * outwards].cover) ||
		    (is_row ? owner.north : owner.west))
			return false;
		paths += square->cover == PZC_ON_PATH;
	}
	return paths <= WIDEST_CROSSING;
}

static void survey_plot(struct pzc_plot *plot, struct pzc_fitter *fitter, struct land land,
                        const struct pzc_object *house) {
	const struct pzc_box near = pzc_box_grown(plot->box, FENCE_MARGIN);
	int fence_edges = 0;
	PZC_EACH_SQUARE (at, near) {
		const struct pzc_terrain_square square = land.squares[pzc_box_slot(land.box, at)];
		if (square.cover > PZC_RESERVED || square.taken || square.north || square.west) {
			fence_edges += !!square.north + !!square.west;
			pzc_mask_set(&plot->free, at, false);
		}
	}
	plot->fenced = fence_edges >= pzc_box_width(plot->box) + pzc_box_height(plot->box);
	pzc_index_find(&fitter->index, plot->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (!pzc_is_building(other))
			continue;
		plot->buildings += other != house && pzc_box_holds(plot->box, pzc_box_middle(other->box));
		/* Every wall keeps a strip free, for its doors and windows. */
		pzc_mask_fill(&plot->free, pzc_box_grown(other->shell->footprint.box, 1), false);
	}
}

static struct pzc_box grown_plot(struct land land, const struct pzc_shell *shell,
                                 struct pzc_box claim) {
	const struct pzc_square step = pzc_across(shell->doors.items[0]);
	const bool on_reserved_land = land.squares[pzc_box_slot(land.box, step)].cover == PZC_RESERVED;
	struct pzc_box box = shell->footprint.box;
	for (unsigned growing = (1U << PZC_SIDES) - 1; growing;)
		for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
			const struct pzc_box strip = pzc_box_beside(box, side);
			if (growing & 1U << side && pzc_box_covers(claim, strip) &&
			    can_take(land, strip, side, on_reserved_land))
				box = pzc_box_union(box, strip);
			else
				growing &= ~(1U << side);
		}
	return box;
}

static bool may_have_plot(struct pzc_fitter *fitter, const struct pzc_object *house) {
	return has_yard(house) &&
	       !pzc_terrain_at(&fitter->terrain, pzc_across(house->shell->doors.items[0]))->in_plot;
}

bool pzc_plot_of_house(struct pzc_plot *plot, struct pzc_fitter *fitter,
                       const struct pzc_object *house, struct pzc_box given,
                       struct pzc_arena *arena) {
	const bool is_new = pzc_box_empty(given);
	const struct pzc_box claim =
	    is_new && may_have_plot(fitter, house) ? agreed_claim(fitter, house) : given;
	if (pzc_box_empty(claim))
		return false;
	const struct land land =
	    land_round(fitter, pzc_box_union(house->shell->footprint.box, claim), arena);
	const struct pzc_box box = is_new ? grown_plot(land, house->shell, claim) : given;
	*plot = (struct pzc_plot){.box = box, .free = pzc_mask_new(arena, box)};
	pzc_mask_fill(&plot->free, box, true);
	survey_plot(plot, fitter, land, house);
	return true;
}

bool pzc_plot_of_parcel(struct pzc_plot *plot, struct pzc_fitter *fitter,
                        const struct pzc_object *house, const struct pzc_shape *parcel,
                        struct pzc_arena *arena) {
	const struct pzc_box box =
	    pzc_box_overlap(pzc_extent_box(pzc_shape_extent(parcel)), fitter->terrain.squares);
	if (!has_yard(house) || pzc_box_empty(box) ||
	    pzc_max(pzc_box_width(box), pzc_box_height(box)) > LONGEST_PARCEL)
		return false;
	struct pzc_mask inside = pzc_mask_new(arena, box);
	pzc_scan_area(&fitter->scan, parcel, box);
	pzc_mask_add_scan(&inside, &fitter->scan);
	pzc_index_find(&fitter->index, box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other < house && has_yard(other) && pzc_mask_has(&inside, pzc_box_middle(other->box)))
			return false;
	}
	inside = pzc_mask_cropped(arena, &inside);
	*plot = (struct pzc_plot){.box = inside.box, .free = inside};
	survey_plot(plot, fitter, land_round(fitter, plot->box, arena), house);
	return !pzc_box_empty(plot->box);
}

struct pzc_box pzc_plot_find(const struct pzc_plot *plot, struct pzc_square size,
                             struct pzc_square near, int margin) {
	struct pzc_box best = {0};
	int least = INT_MAX;
	const struct pzc_box inner = pzc_box_grown(plot->box, -margin);
	const struct pzc_box corners = {inner.x0, inner.y0, inner.x1 - size.x + 1,
	                                inner.y1 - size.y + 1};
	PZC_EACH_SQUARE (at, corners) {
		const struct pzc_box box = pzc_box_moved((struct pzc_box){0, 0, size.x, size.y}, at);
		const int distance = pzc_steps_between(pzc_box_middle(box), near);
		if (distance < least && pzc_mask_has(&plot->free, at) &&
		    pzc_mask_covers(&plot->free, pzc_box_grown(box, margin))) {
			least = distance;
			best = box;
		}
	}
	return best;
}
