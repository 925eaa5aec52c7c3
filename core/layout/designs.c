/* Stands a building that its author drew, or the one from a pool that suits a mapped outline. */
#include "layout/fit.h"
#include "layout/footprint.h"
#include "model/design.h"

#include <math.h>

enum {
	MOST_OVERHANG = 3, /* squares by which a pool's building may be longer than the mapped one */
	MOST_TRIES = 4,
	STREET_SEARCH_METRES = 80,
};

/* Of the mapped area. */
static const double least_share = 0.55;

/* What a pool's building has to suit. */
struct vacancy {
	struct pzc_box box;
	double area;
	enum pzc_side street; /* PZC_SIDES if there is none nearby */
	const char *kind;
	uint64_t seed;
};

struct offer {
	const struct pzc_design *design;
	double cost;
};

/* The design's footprint, with its middle on that of the mapped outline. */
static struct pzc_mask centred(const struct pzc_design *design, const struct pzc_object *building) {
	const struct pzc_box own = design->footprint.box,
	                     box = pzc_box_moved(own, pzc_design_centring(own, &building->shape));
	return (struct pzc_mask){pzc_box_moved(box, design->shift), design->footprint.squares};
}

static struct pzc_square origin_of(const struct pzc_design *design,
                                   const struct pzc_mask *footprint) {
	return (struct pzc_square){footprint->box.x0 - design->footprint.box.x0,
	                           footprint->box.y0 - design->footprint.box.y0};
}

static struct pzc_box reach_of(const struct pzc_design *design, const struct pzc_mask *footprint) {
	return pzc_box_union(pzc_box_corners(footprint->box),
	                     pzc_box_moved(design->extent, origin_of(design, footprint)));
}

static const struct pzc_object *building_under(struct pzc_fitter *fitter,
                                               const struct pzc_mask *footprint) {
	pzc_index_find(&fitter->index, footprint->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (!pzc_is_building(other) || !other->shell)
			continue;
		const struct pzc_box shared = pzc_box_overlap(footprint->box, other->shell->footprint.box);
		PZC_EACH_SQUARE (at, shared)
			if (pzc_mask_has(footprint, at) && pzc_mask_has(&other->shell->footprint, at))
				return other;
	}
	return NULL;
}

/* Why the design cannot stand there, or NULL. */
static const char *objection(struct pzc_fitter *fitter, const struct pzc_design *design,
                             const struct pzc_mask *footprint) {
	if (!pzc_box_covers(pzc_map_squares(&fitter->layout->world.projection),
	                    reach_of(design, footprint)))
		return pzc_arena_format(&fitter->scratch, "%s would reach off the map", design->name);
	const struct pzc_object *other = building_under(fitter, footprint);
	return other ? pzc_arena_format(&fitter->scratch, "%s would overlap %s", design->name,
	                                pzc_short_id(other->source_id))
	             : NULL;
}

static void stand(struct pzc_fitter *fitter, struct pzc_object *building,
                  const struct pzc_design *design, const struct pzc_placement *spot) {
	pzc_fit_stand(fitter->layout, building, &spot->mask, spot->shift, true);
	fitter->layout->ledger.items[building->feature].design = design->name;
	building->shell->design = design;
	building->shell->origin = origin_of(design, &spot->mask);
	if (design->ground.squares)
		building->shell->ground = (struct pzc_mask){spot->mask.box, design->ground.squares};
	building->box = reach_of(design, &spot->mask);
	building->intent.building.levels = design->storeys;
	building->intent.building.min_level = 0;
}

static void stand_chosen(struct pzc_fitter *fitter, struct pzc_object *building,
                         const struct pzc_design *design) {
	struct pzc_layout *layout = fitter->layout;
	const struct pzc_placement spot =
	    pzc_fit_find_spot(fitter, building, centred(design, building));
	const char *id = pzc_short_id(building->source_id);
	const char *problem = objection(fitter, design, &spot.mask);
	if (problem) {
		pzc_note(layout->notes, "%s is not built: %s; move it", id, problem);
		pzc_layout_skip(layout, building, problem);
		return;
	}
	if (spot.conflicts)
		pzc_note(layout->notes,
		         "%s: %s stands with %zu square%s on a street, on water, against a neighbour or "
		         "at the map's edge; move it if that is not meant",
		         id, design->name, spot.conflicts, pzc_plural(spot.conflicts));
	const struct pzc_designs *prefab = &building->intent.building.prefab;
	if (building->intent.building.plan.count && prefab->count && !prefab->is_pool)
		pzc_note(layout->notes, "%s is built from %s; delete that plan to use %s instead", id,
		         design->name, prefab->items[0]->name);
	stand(fitter, building, design, &spot);
}

static struct vacancy vacancy_of(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_world *world = &fitter->layout->world;
	const struct pzc_mask squared = pzc_footprint_squared(&fitter->scratch, &building->shape);
	const struct pzc_point centre = pzc_extent_centre(pzc_box_extent(squared.box));
	const struct pzc_approach road = pzc_fit_nearest_road(
	    fitter, centre, (int)pzc_tiles(&world->projection, STREET_SEARCH_METRES), PZC_LANE);
	return (struct vacancy){
	    .box = pzc_mask_cropped(&fitter->scratch, &squared).box,
	    .area = (double)pzc_mask_count(&squared),
	    .street = road.road ? pzc_side_towards(centre, road.spot.point) : PZC_SIDES,
	    .kind = building->intent.building.kind,
	    .seed = pzc_object_seed(world, building),
	};
}

/* A door at the side will do if there is no other, but a building never turns its back. */
static double facing_cost(const struct pzc_design *design, enum pzc_side street) {
	if (street == PZC_SIDES || !design->doors.count || design->doors.items[0].side == street)
		return 0;
	return design->doors.items[0].side == pzc_opposite(street) ? INFINITY : 100;
}

/* Infinite if it does not suit at all. Chance decides among those that suit about as well. */
static double cost_of(const struct pzc_design *design, const struct vacancy *vacancy) {
	const struct pzc_box box = design->footprint.box;
	const int wider = pzc_box_width(box) - pzc_box_width(vacancy->box),
	          deeper = pzc_box_height(box) - pzc_box_height(vacancy->box);
	if (pzc_max(wider, deeper) > MOST_OVERHANG ||
	    (double)pzc_box_area(box) < least_share * vacancy->area ||
	    (design->kind && strcmp(design->kind, vacancy->kind) != 0))
		return INFINITY;
	return abs(wider) + abs(deeper) + facing_cost(design, vacancy->street) +
	       2 * pzc_hash_fraction(pzc_hash_text(vacancy->seed, design->name));
}

static int by_cost(const void *first, const void *second) {
	const struct offer *a = first, *b = second;
	return a->cost != b->cost ? PZC_ORDER(a->cost, b->cost)
	                          : strcmp(a->design->name, b->design->name);
}

static bool stand_from_pool(struct pzc_fitter *fitter, struct pzc_object *building,
                            const struct pzc_designs *pool) {
	const struct vacancy vacancy = vacancy_of(fitter, building);
	struct offer *offers = pzc_arena_alloc(&fitter->scratch, pool->count, sizeof *offers);
	size_t count = 0;
	PZC_EACH (design, pool) {
		offers[count] = (struct offer){*design, cost_of(*design, &vacancy)};
		count += isfinite(offers[count].cost) != 0;
	}
	pzc_sort_items(offers, count, sizeof *offers, by_cost);
	for (size_t i = 0; i < count && i < MOST_TRIES; i++) {
		const struct pzc_design *design = offers[i].design;
		const struct pzc_placement spot =
		    pzc_fit_find_spot(fitter, building, centred(design, building));
		if (!spot.conflicts && !objection(fitter, design, &spot.mask)) {
			stand(fitter, building, design, &spot);
			return true;
		}
	}
	return false;
}

bool pzc_fit_design(struct pzc_fitter *fitter, struct pzc_object *building) {
	const struct pzc_design *chosen = pzc_chosen_design(&building->intent.building);
	const struct pzc_designs *pool = &building->intent.building.prefab;
	if (chosen)
		stand_chosen(fitter, building, chosen);
	return chosen || (pool->is_pool && stand_from_pool(fitter, building, pool));
}

void pzc_fit_design_doors(struct pzc_shell *shell, struct pzc_arena *arena) {
	const struct pzc_design *design = shell->design;
	shell->doors = (struct pzc_edges){0};
	shell->enterable = !design->takes_doors;
	for (int open = true; open >= false; open--)
		PZC_EACH (own, &design->doors) {
			const struct pzc_edge door = {
			    {own->at.x + shell->origin.x, own->at.y + shell->origin.y}, own->side};
			if (pzc_mask_has(&shell->outdoors, pzc_across(door)) == open) {
				pzc_edges_add(arena, &shell->doors, door);
				shell->enterable |= open;
			}
		}
}
