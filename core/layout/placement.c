/* Finds one building's footprint. It is turned square to the grid if it can be, moved a little,
 * then trimmed; after that it may narrow a road, and only then is it dropped. */
#include "geo/parts.h"
#include "layout/fit.h"
#include "layout/footprint.h"

#include <math.h>

enum {
	MOST_SHIFT = 6,
	WIDEST_WELD = 2,
	LONGEST_SIDE = 2 * PZC_CELL, /* from its cell's corner, as far as the game lends rooms */
};

static const double touching_metres = 0.35;

/* Shares of a building's area. */
static const double most_lost_by_turning = 0.12, least_kept_by_choice = 0.7, least_kept = 0.3;

/* What lies on a square, from the least to the most in the way. */
enum obstacle { CLEAR, LESSER_ROAD, STREET, WATER, CLAIMED, TAKEN, OBSTACLES };

static const double obstacle_costs[OBSTACLES] = {0, 1, 4, 5, 5, 8};

struct surroundings {
	struct pzc_arena *arena;
	struct pzc_mask obstacles;      /* each square holds an enum obstacle */
	struct pzc_mask partners;       /* placed buildings that this one shares a wall with */
	bool pinned;                    /* the building must not move */
	const struct pzc_object *rival; /* a placed building that overlaps its outline */
};

static enum obstacle obstacle_at(const struct surroundings *around, struct pzc_square at) {
	const struct pzc_box box = around->obstacles.box;
	return pzc_box_holds(box, at) ? around->obstacles.squares[pzc_box_slot(box, at)] : TAKEN;
}

static void mark(struct surroundings *around, struct pzc_box box, enum obstacle obstacle) {
	box = pzc_box_overlap(box, around->obstacles.box);
	for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++) {
		uint8_t *row = pzc_mask_row(&around->obstacles, box.x0, y);
		for (int x = 0; x < pzc_box_width(box); x++)
			row[x] = row[x] > obstacle ? row[x] : (uint8_t)obstacle;
	}
}

static bool shares_wall(const struct pzc_world *world, const struct pzc_object *building,
                        const struct pzc_object *other) {
	if (pzc_is_attached(building, other) || pzc_is_attached(other, building))
		return true;
	const double touching = pzc_tiles(&world->projection, touching_metres);
	if (pzc_box_gap(pzc_extent_box(pzc_shape_extent(&building->shape)),
	                pzc_extent_box(pzc_shape_extent(&other->shape))) > touching)
		return false;
	return pzc_shape_gap(&building->shape, &other->shape) <= touching ||
	       pzc_shape_contains(&building->shape, &other->shape) ||
	       pzc_shape_contains(&other->shape, &building->shape);
}

/* Buildings that do not touch in the source keep a square between them. */
static void mark_placed(struct surroundings *around, const struct pzc_object *other, bool partner) {
	const struct pzc_mask *footprint = &other->shell->footprint;
	const struct pzc_box near =
	    pzc_box_overlap(footprint->box, pzc_box_grown(around->obstacles.box, 1));
	for (struct pzc_square at = {0, near.y0}; at.y < near.y1; at.y++)
		for (at.x = near.x0; at.x < near.x1; at.x++) {
			const struct pzc_box run = pzc_mask_run(footprint, at, near.x1);
			if (!pzc_box_empty(run))
				mark(around, pzc_box_grown(run, partner ? 0 : 1), TAKEN);
			at.x = run.x1;
		}
	if (partner)
		pzc_mask_add(&around->partners, footprint, 0);
}

static enum obstacle obstacle_of(const struct pzc_object *object,
                                 const struct pzc_object *building) {
	if (building->intent.building.min_level && object->intent.layer != PZC_BUILDING)
		return CLEAR;
	if (!pzc_road_of(object))
		return object->intent.layer == PZC_WATER ? WATER : CLAIMED;
	if (object->intent.road.area || object->intent.road.passage)
		return CLEAR;
	return object->intent.road.class >= PZC_STREET ? STREET : LESSER_ROAD;
}

static struct surroundings look_around(struct pzc_fitter *fitter, const struct pzc_object *building,
                                       struct pzc_box reach) {
	const struct pzc_world *world = &fitter->layout->world;
	/* The south and east walls stand on the next squares, so the map's rim stays free. */
	const struct pzc_box window =
	    pzc_box_overlap(pzc_box_grown(reach, MOST_SHIFT + WIDEST_WELD + 1),
	                    pzc_box_grown(pzc_map_squares(&world->projection), -1));
	struct surroundings around = {&fitter->scratch, pzc_mask_new(&fitter->scratch, window),
	                              pzc_mask_new(&fitter->scratch, window),
	                              building->intent.building.pinned, NULL};
	pzc_index_find(&fitter->index, window, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other == building || pzc_box_empty(other->box))
			continue;
		if (pzc_is_canopy(other) && !pzc_is_generated(fitter->layout, building))
			continue;
		if (other->shell) {
			mark_placed(&around, other, shares_wall(world, building, other));
			if (pzc_mask_has(&other->shell->footprint,
			                 pzc_square_at(pzc_extent_centre(pzc_box_extent(reach)))))
				around.rival = other;
			continue;
		}
		pzc_object_scan_mapped(world, other, window, &fitter->scan);
		PZC_EACH (span, &fitter->scan)
			mark(&around, pzc_span_box(span), obstacle_of(other, building));
	}
	return around;
}

/* Gives up once the cost passes `limit`. */
static double cost_at(const struct surroundings *around, const struct pzc_mask *mask,
                      struct pzc_square shift, double cost, double limit) {
	PZC_EACH_SQUARE (at, mask->box) {
		if (pzc_mask_has(mask, at))
			cost += obstacle_costs[obstacle_at(
			    around, (struct pzc_square){at.x + shift.x, at.y + shift.y})];
		if (cost >= limit)
			return cost;
	}
	return cost;
}

/* A step costs a little less than one wall's length of lesser road, so it is worth a whole row of
 * anything, and further steps cost more. */
static struct pzc_placement moved(const struct surroundings *around, struct pzc_mask mask) {
	struct pzc_placement best = {mask, {0, 0}, 0};
	const double step_cost = 0.6 * sqrt((double)pzc_mask_count(&mask));
	double least = cost_at(around, &mask, best.shift, 0, INFINITY);
	const struct pzc_box shifts =
	    pzc_box_grown(pzc_box_of(best.shift), around->pinned ? 0 : MOST_SHIFT);
	if (least == 0)
		return best;
	PZC_EACH_SQUARE (shift, shifts) {
		const double distance = hypot(shift.x, shift.y);
		const double cost =
		    cost_at(around, &mask, shift, step_cost * distance * (1 + distance / 4), least);
		if (cost < least) {
			least = cost;
			best.shift = shift;
		}
	}
	best.mask.box = pzc_box_moved(mask.box, best.shift);
	PZC_EACH_SQUARE (at, best.mask.box)
		best.conflicts += pzc_mask_has(&best.mask, at) && obstacle_at(around, at) > LESSER_ROAD;
	return best;
}

/* Cuts out whatever lies on `worst` or worse. With `square`, each cut is a whole rectangle, which
 * leaves straight walls. */
static struct pzc_mask trimmed(const struct surroundings *around, const struct pzc_mask *mask,
                               enum obstacle worst, bool square) {
	struct pzc_mask kept = pzc_mask_cropped(around->arena, mask);
	struct pzc_mask cut = pzc_mask_new(around->arena, mask->box);
	PZC_EACH_SQUARE (at, mask->box)
		pzc_mask_set(&cut, at, pzc_mask_has(mask, at) && obstacle_at(around, at) >= worst);
	const struct pzc_parts parts = pzc_mask_parts(around->arena, &cut);
	pzc_mask_remove(&kept, &cut);
	for (int part = 1; square && part <= parts.count; part++)
		pzc_mask_fill(&kept, parts.boxes[part], false);
	return pzc_footprint_tidied(around->arena, &kept);
}

/* The gentlest cut that keeps enough of the building. Empty if there is none. A pinned building
 * gives way only to another that already stands. */
static struct pzc_mask cleared(const struct surroundings *around,
                               const struct pzc_placement *placement, bool squared) {
	if (!placement->conflicts)
		return placement->mask;
	const double area = (double)pzc_mask_count(&placement->mask);
	static const enum obstacle cuts[] = {STREET, CLAIMED, TAKEN};
	for (size_t i = around->pinned ? PZC_COUNT(cuts) - 1 : 0; i < PZC_COUNT(cuts); i++)
		for (int square = squared; square >= 0; square--) {
			const struct pzc_mask kept = trimmed(around, &placement->mask, cuts[i], square);
			const double needed = square             ? 0.85
			                      : cuts[i] == TAKEN ? least_kept
			                                         : least_kept_by_choice;
			if ((double)pzc_mask_count(&kept) >= needed * area)
				return kept;
		}
	return (struct pzc_mask){0};
}

/* The squares between a wall and a partner's, if they are few and free; otherwise an empty box. */
static struct pzc_box gap_to_partner(const struct surroundings *around, const struct pzc_mask *mask,
                                     struct pzc_edge wall) {
	struct pzc_box gap = {0};
	for (int steps = 1; steps <= WIDEST_WELD + 1; steps++) {
		const struct pzc_square at = pzc_steps(wall.at, wall.side, steps);
		if (pzc_mask_has(&around->partners, at))
			return gap;
		if (pzc_mask_has(mask, at) || obstacle_at(around, at) > LESSER_ROAD)
			break;
		gap = pzc_box_union(gap, pzc_box_of(at));
	}
	return (struct pzc_box){0};
}

/* Rounding opens slits between buildings that touch in the source. This closes them again. */
static struct pzc_mask welded(const struct surroundings *around, const struct pzc_mask *mask) {
	if (around->pinned || !pzc_mask_count(&around->partners))
		return *mask;
	struct pzc_mask grown = pzc_mask_new(around->arena, pzc_box_grown(mask->box, WIDEST_WELD));
	pzc_mask_add(&grown, mask, 0);
	PZC_EACH_SQUARE (at, mask->box)
		for (enum pzc_side side = 0; side < PZC_SIDES && pzc_mask_has(mask, at); side++)
			pzc_mask_fill(&grown, gap_to_partner(around, mask, (struct pzc_edge){at, side}), true);
	return pzc_footprint_tidied(around->arena, &grown);
}

static struct pzc_mask untoothed(const struct surroundings *around, const struct pzc_mask *mask) {
	struct pzc_mask spare = pzc_mask_new(around->arena, mask->box);
	PZC_EACH_SQUARE (at, spare.box)
		pzc_mask_set(&spare, at,
		             pzc_mask_has(mask, at) || obstacle_at(around, at) == CLEAR ||
		                 obstacle_at(around, at) == CLAIMED);
	return pzc_footprint_untoothed(around->arena, mask, &spare);
}

/* An outline that the rule file drew is meant as it is. */
static bool may_be_simplified(const struct pzc_layout *layout, const struct pzc_object *building) {
	return layout->settings->straighten > 0 && !pzc_is_generated(layout, building) &&
	       !pzc_is_added(&layout->survey->features->items[building->feature]);
}

static struct pzc_mask within_reach(struct pzc_arena *arena, const struct pzc_mask *mask) {
	const int west = mask->box.x0 / PZC_CELL * PZC_CELL, north = mask->box.y0 / PZC_CELL * PZC_CELL;
	const struct pzc_box reach = {west, north, west + LONGEST_SIDE, north + LONGEST_SIDE};
	if (pzc_box_covers(reach, mask->box))
		return *mask;
	struct pzc_mask cut = pzc_mask_new(arena, pzc_box_overlap(reach, mask->box));
	pzc_mask_add(&cut, mask, 0);
	return pzc_footprint_tidied(arena, &cut);
}

static const char *why_no_room(struct pzc_fitter *fitter, const struct surroundings *around,
                               const struct pzc_object *building) {
	if (around->rival)
		return pzc_arena_format(&fitter->scratch, "it overlaps %s, which is %s",
		                        around->rival->source_id,
		                        around->rival->intent.building.pinned ? "pinned" : "larger");
	const struct pzc_box mapped = pzc_extent_box(pzc_shape_extent(&building->shape));
	return pzc_box_covers(around->obstacles.box, mapped)
	           ? "there is no room for it between its neighbours"
	           : "too little of it lies on the map";
}

void pzc_fit_stand(struct pzc_layout *layout, struct pzc_object *building,
                   const struct pzc_mask *footprint, struct pzc_square shift, bool squared) {
	struct pzc_arena *arena = &layout->world.arena;
	struct pzc_shell *shell = pzc_arena_alloc(arena, 1, sizeof *shell);
	shell->ground = shell->footprint = pzc_mask_cropped(arena, footprint);
	shell->metres_moved =
	    hypot(shift.x, shift.y) * layout->world.projection.reference.metres_per_tile;
	shell->squared = squared;
	building->shell = shell;
	building->box = pzc_box_corners(shell->footprint.box);
}

struct pzc_placement pzc_fit_find_spot(struct pzc_fitter *fitter, const struct pzc_object *building,
                                       struct pzc_mask footprint) {
	const struct surroundings around = look_around(fitter, building, footprint.box);
	return moved(&around, footprint);
}

void pzc_fit_place(struct pzc_fitter *fitter, struct pzc_object *building) {
	struct pzc_arena *arena = &fitter->scratch;
	const struct pzc_box mapped = pzc_extent_box(pzc_shape_extent(&building->shape));
	if (pzc_max(pzc_box_width(mapped), pzc_box_height(mapped)) > LONGEST_SIDE) {
		pzc_layout_skip(fitter->layout, building,
		                "it is over 512 tiles long, more than the game's rooms can span");
		return;
	}
	const struct pzc_mask square = pzc_footprint_squared(arena, &building->shape);
	const struct surroundings around =
	    look_around(fitter, building, pzc_box_union(mapped, square.box));
	struct pzc_placement chosen = moved(&around, square);
	const double tolerated = most_lost_by_turning * (double)pzc_mask_count(&square);
	bool squared = true;
	if (pzc_box_empty(square.box) || (!around.pinned && (double)chosen.conflicts > tolerated)) {
		const struct pzc_placement stepped =
		    moved(&around, pzc_footprint_stepped(arena, &building->shape));
		const double lost = (double)pzc_mask_count(&square) - (double)pzc_mask_count(&stepped.mask);
		squared = !pzc_box_empty(square.box) &&
		          (double)chosen.conflicts <= (double)stepped.conflicts + fmax(lost, 0) + tolerated;
		chosen = squared ? chosen : stepped;
	}
	if (around.pinned && chosen.conflicts)
		pzc_note(fitter->layout->notes,
		         "%s is pinned with %zu square%s on a street, on water or on another building; "
		         "move it if that is not meant",
		         pzc_short_id(building->source_id), chosen.conflicts, pzc_plural(chosen.conflicts));
	struct pzc_mask footprint = cleared(&around, &chosen, squared);
	if (pzc_box_empty(footprint.box)) {
		pzc_layout_skip(fitter->layout, building,
		                pzc_box_empty(chosen.mask.box) ? "it is nowhere two tiles wide"
		                                               : why_no_room(fitter, &around, building));
		return;
	}
	footprint = welded(&around, &footprint);
	if (may_be_simplified(fitter->layout, building))
		footprint = untoothed(&around, &footprint);
	footprint = within_reach(arena, &footprint);
	pzc_fit_stand(fitter->layout, building, &footprint, chosen.shift, squared);
}
