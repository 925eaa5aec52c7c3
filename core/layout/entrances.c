/* Chooses the doors that lead into each building: a front door towards the street, one into each
 * yard that cannot be reached from the front, those that are mapped, those into its passages, and
 * for a building that is hemmed in, a way through its neighbours. */
#include "geo/parts.h"
#include "layout/fit.h"
#include "layout/footprint.h"
#include "model/design.h"

#include <math.h>

enum {
	HORIZON = 10,       /* open ground that reaches this far from a building leads somewhere */
	SMALLEST_YARD = 12, /* squares; less is a light well, and gets no door */
	ROAD_SEARCH_METRES = 80,
	FURTHEST_DOOR = 10, /* from where it is mapped, since its building may have moved */
};

/* A mapped entrance belongs to a building whose outline passes this near. */
static const double entrance_snap_metres = 1;

/* One connected piece of the ground around a building, and the best door into it. */
struct yard {
	size_t size;
	bool open, has_door;
	struct pzc_edge door;
	double cost;
};

/* The spot that a building faces: on the nearest road, with streets counting as nearer than paths.
 * A generated building that is no home faces the feature that it was generated for. */
static struct pzc_point frontage(struct pzc_fitter *fitter, const struct pzc_object *building) {
	static const double detours[] = {
	    [PZC_PATH] = 3, [PZC_TRACK] = 2, [PZC_LANE] = 1.5, [PZC_STREET] = 1, [PZC_MAIN_ROAD] = 1};
	const struct pzc_layout *layout = fitter->layout;
	const struct pzc_generated *generated = pzc_layout_generated(layout, building->feature);
	if (generated && !building->intent.building.home)
		return pzc_layout_generated(layout, generated->parent)
		           ? pzc_extent_centre(
		                 pzc_shape_extent(pzc_layout_shape(layout, generated->parent)))
		           : layout->survey->items[generated->parent].centre;
	const int reach = (int)pzc_tiles(&fitter->layout->world.projection, ROAD_SEARCH_METRES);
	const struct pzc_point centre =
	    pzc_extent_centre(pzc_box_extent(building->shell->footprint.box));
	struct pzc_point best = {centre.x, building->box.y1 + HORIZON}; /* towards the camera */
	double least = INFINITY;
	pzc_index_find(&fitter->index, pzc_box_grown(building->box, reach), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (!pzc_road_line_of(road) || road->intent.road.rails)
			continue;
		const struct pzc_nearest nearest = pzc_shape_nearest(&road->shape, centre);
		const double cost = (nearest.distance + HORIZON) * detours[road->intent.road.class];
		if (cost < least) {
			least = cost;
			best = nearest.point;
		}
	}
	return best;
}

static void note_neighbour(struct pzc_shell *shell, const struct pzc_object *other) {
	PZC_EACH_SQUARE (at, shell->around)
		if (pzc_mask_has(&other->shell->footprint, at))
			shell->neighbours[pzc_box_slot(shell->around, at)] =
			    (uint8_t)other->intent.building.levels;
}

static void mark_ground(struct pzc_fitter *fitter, struct pzc_mask *ground, enum pzc_layer layer,
                        bool walkable) {
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other->intent.layer != layer)
			continue;
		pzc_object_scan(&fitter->layout->world, other, ground->box, &fitter->scan);
		PZC_EACH (span, &fitter->scan)
			pzc_mask_fill(ground, pzc_span_box(span), walkable);
	}
}

/* The squares near a building that can be walked on. */
static struct pzc_mask open_ground(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_world *world = &fitter->layout->world;
	const struct pzc_box window =
	    pzc_box_overlap(pzc_box_grown(building->shell->footprint.box, HORIZON),
	                    pzc_map_squares(&world->projection));
	struct pzc_mask ground = pzc_mask_new(&fitter->scratch, window);
	pzc_mask_fill(&ground, window, true);
	pzc_index_find(&fitter->index, window, &fitter->found);
	mark_ground(fitter, &ground, PZC_WATER, false);
	mark_ground(fitter, &ground, PZC_ROAD, true);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (pzc_is_building(other)) {
			pzc_mask_remove(&ground, &other->shell->ground);
			if (other != building)
				note_neighbour(building->shell, other);
		}
	}
	return ground;
}

/* How many squares of the same straight wall lie on the shorter side of this one, up to two. */
static int wall_beside(const struct pzc_mask *inside, struct pzc_edge edge) {
	for (int steps = 1; steps <= 2; steps++)
		for (int direction = -1; direction <= 1; direction += 2) {
			const struct pzc_square at = pzc_steps(edge.at, pzc_turn(edge.side), direction * steps);
			if (!pzc_mask_has(inside, at) || pzc_mask_has(inside, pzc_step(at, edge.side)))
				return steps - 1;
		}
	return 2;
}

static double door_cost(const struct pzc_shell *shell, const struct pzc_mask *ground,
                        struct pzc_edge door, struct pzc_point target) {
	const struct pzc_point inside = pzc_square_centre(door.at);
	const struct pzc_point centre = pzc_extent_centre(pzc_box_extent(shell->footprint.box));
	const struct pzc_square out = pzc_step((struct pzc_square){0, 0}, door.side);
	const double facing = ((target.x - centre.x) * out.x + (target.y - centre.y) * out.y) /
	                      fmax(pzc_distance(centre, target), 1);
	const bool cramped = !pzc_mask_has(ground, pzc_steps(door.at, door.side, 2));
	static const double corner_costs[] = {6, 1, 0};
	return pzc_distance(inside, target) + 0.3 * pzc_distance(inside, centre) - 8 * facing +
	       corner_costs[wall_beside(&shell->ground, door)] + (cramped ? 20 : 0) +
	       (pzc_mask_has(&shell->footprint, pzc_across(door)) ? 20 : 0) +
	       1000 * pzc_design_objections(shell, door.at);
}

static struct pzc_box near_ground(const struct pzc_object *building) {
	return pzc_box_grown(building->shell->footprint.box, HORIZON - 1);
}

static struct yard *find_yards(struct pzc_fitter *fitter, const struct pzc_object *building,
                               const struct pzc_mask *ground, const struct pzc_parts *parts) {
	const struct pzc_shell *shell = building->shell;
	const struct pzc_point target = frontage(fitter, building);
	const struct pzc_box near = near_ground(building);
	struct yard *yards = pzc_arena_alloc(&fitter->scratch, (size_t)parts->count + 1, sizeof *yards);
	for (int part = 1; part <= parts->count; part++)
		yards[part] = (struct yard){.size = parts->sizes[part],
		                            .open = !pzc_box_covers(near, parts->boxes[part])};
	PZC_EACH_SQUARE (at, shell->around) {
		struct yard *yard = &yards[pzc_part_at(parts, at)];
		for (enum pzc_side side = 0; side < PZC_SIDES && yard != yards; side++) {
			const struct pzc_edge door = pzc_edge_flipped((struct pzc_edge){at, side});
			const double cost = pzc_mask_has(&shell->ground, door.at)
			                        ? door_cost(shell, ground, door, target)
			                        : INFINITY;
			if (cost < (yard->has_door ? yard->cost : INFINITY))
				*yard = (struct yard){yard->size, yard->open, true, door, cost};
		}
	}
	return yards;
}

static int by_merit(const void *first, const void *second) {
	const struct yard *a = first, *b = second;
	if (a->open != b->open)
		return PZC_ORDER(b->open, a->open);
	return a->cost != b->cost ? PZC_ORDER(a->cost, b->cost) : PZC_ORDER(b->size, a->size);
}

static bool has_door_by(const struct pzc_shell *shell, struct pzc_square at) {
	PZC_EACH (door, &shell->doors)
		if (pzc_steps_between(door->at, at) <= 1)
			return true;
	return false;
}

/* The outer wall nearest to a point. False if there is none, or it has a door there already. */
static bool find_mapped_door(const struct pzc_shell *shell, const struct pzc_mask *ground,
                             struct pzc_point point, struct pzc_edge *best) {
	double least = FURTHEST_DOOR;
	PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(pzc_square_at(point)), FURTHEST_DOOR))
		PZC_EACH_SIDE (door, at) {
			if (!pzc_mask_has(&shell->ground, at) || !pzc_mask_has(ground, pzc_across(door)))
				continue;
			const struct pzc_point middle =
			    pzc_between(pzc_square_centre(at), pzc_square_centre(pzc_across(door)), 0.5);
			const double cost = pzc_distance(middle, point) + !wall_beside(&shell->ground, door);
			if (cost < least) {
				least = cost;
				*best = door;
			}
		}
	return least < FURTHEST_DOOR && !has_door_by(shell, best->at);
}

/* With `front`, only the main entrances that lead to open ground. */
static void add_mapped_doors(struct pzc_shell *shell, const struct pzc_mask *ground, bool front,
                             struct pzc_arena *arena) {
	PZC_EACH (entrance, &shell->entrances) {
		struct pzc_edge door = {0};
		if (find_mapped_door(shell, ground, entrance->point, &door) &&
		    (!front || (entrance->main && pzc_mask_has(&shell->outdoors, pzc_across(door)))))
			pzc_edges_add(arena, &shell->doors, door);
	}
}

static bool has_door_to(const struct pzc_shell *shell, const struct pzc_parts *yards, int yard) {
	PZC_EACH (door, &shell->doors)
		if (pzc_part_at(yards, pzc_across(*door)) == yard)
			return true;
	return false;
}

static bool has_door_between(const struct pzc_shell *shell, const struct pzc_parts *wings,
                             const struct pzc_parts *yards, struct pzc_edge wall) {
	PZC_EACH (door, &shell->doors)
		if (pzc_part_at(wings, door->at) == pzc_part_at(wings, wall.at) &&
		    pzc_part_at(yards, pzc_across(*door)) == pzc_part_at(yards, pzc_across(wall)))
			return true;
	return false;
}

/* Every wing of a divided ground floor gets a door to the ground of each passage beside it, which
 * joins them all. It is in the middle of a straight wall, if there is one. */
static void add_passage_doors(struct pzc_fitter *fitter, struct pzc_shell *shell,
                              const struct pzc_parts *yards, struct pzc_arena *arena) {
	const struct pzc_parts wings = pzc_mask_parts(&fitter->scratch, &shell->ground);
	for (int beside = 2; beside >= 0; beside--)
		PZC_EACH_SQUARE (at, shell->ground.box)
			PZC_EACH_SIDE (wall, at)
				if (pzc_mask_has(&shell->ground, at) && pzc_part_at(yards, pzc_across(wall)) &&
				    pzc_mask_has(&shell->footprint, pzc_across(wall)) &&
				    wall_beside(&shell->ground, wall) == beside &&
				    !has_door_between(shell, &wings, yards, wall))
					pzc_edges_add(arena, &shell->doors, wall);
}

static void add_outer_doors(struct pzc_fitter *fitter, struct pzc_object *building,
                            struct pzc_arena *arena) {
	struct pzc_shell *shell = building->shell;
	shell->around = pzc_box_grown(shell->footprint.box, 1);
	shell->neighbours = pzc_arena_alloc(arena, pzc_box_area(shell->around), 1);
	shell->outdoors = pzc_mask_new(arena, shell->around);
	const struct pzc_mask ground = open_ground(fitter, building);
	const struct pzc_parts parts = pzc_mask_parts(&fitter->scratch, &ground);
	struct yard *yards = find_yards(fitter, building, &ground, &parts);
	PZC_EACH_SQUARE (at, shell->around)
		pzc_mask_set(&shell->outdoors, at, yards[pzc_part_at(&parts, at)].open);
	/* A generated yard is laid out from the front door, which must then face the street. */
	if (!building->intent.building.yard)
		add_mapped_doors(shell, &ground, true, arena);
	pzc_sort_items(yards + 1, (size_t)parts.count, sizeof *yards, by_merit);
	for (const struct yard *yard = yards + 1; yard <= yards + parts.count; yard++)
		if (yard->has_door && (yard->open || yard->size >= SMALLEST_YARD)) {
			if (!has_door_to(shell, &parts, pzc_part_at(&parts, pzc_across(yard->door))))
				pzc_edges_add(arena, &shell->doors, yard->door);
			shell->enterable |= yard->open;
		}
	add_mapped_doors(shell, &ground, false, arena);
	if (pzc_shell_is_carried(shell))
		add_passage_doors(fitter, shell, &parts, arena);
	shell->enterable |= shell->base > 0;
	if (shell->design && shell->design->doors.count)
		pzc_fit_design_doors(shell, arena);
}

static void join(struct pzc_arena *arena, struct pzc_shell *shell, struct pzc_shell *neighbour) {
	struct pzc_edge wall;
	if (!pzc_shared_wall(&shell->ground, &neighbour->ground, &wall))
		return;
	pzc_edges_add(arena, &shell->doors, wall);
	pzc_edges_add(arena, &neighbour->doors, pzc_edge_flipped(wall));
}

bool pzc_fit_may_join(const struct pzc_fitter *fitter, const struct pzc_object *building,
                      const struct pzc_object *other) {
	return other != building && pzc_is_building(other) &&
	       (!other->shell->design || other->shell->design->takes_doors) &&
	       pzc_is_generated(fitter->layout, other) == pzc_is_generated(fitter->layout, building);
}

static bool has_door_into(const struct pzc_shell *shell, const struct pzc_shell *neighbour) {
	PZC_EACH (door, &shell->doors)
		if (pzc_mask_has(&neighbour->footprint, pzc_across(*door)))
			return true;
	return false;
}

/* The building with this source id that shares a wall with `building`. If there is none, a note
 * says so and the result is NULL. */
static struct pzc_shell *named_neighbour(struct pzc_fitter *fitter,
                                         const struct pzc_object *building, const char *id,
                                         const char *relation) {
	pzc_index_find(&fitter->index, building->shell->around, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (pzc_fit_may_join(fitter, building, other) && strcmp(other->source_id, id) == 0 &&
		    pzc_shared_wall(&building->shell->footprint, &other->shell->footprint,
		                    &(struct pzc_edge){0}))
			return other->shell;
	}
	pzc_note(fitter->layout->notes, "%s cannot %s %s, which is not a building that it touches",
	         building->source_id, relation, id);
	return NULL;
}

static void add_named_door(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	if (intent->attached)
		named_neighbour(fitter, building, intent->attached, "be attached to");
	struct pzc_shell *neighbour =
	    intent->door_to ? named_neighbour(fitter, building, intent->door_to, "have a door to")
	                    : NULL;
	if (neighbour && !has_door_into(building->shell, neighbour))
		join(&fitter->layout->world.arena, building->shell, neighbour);
}

static struct pzc_object *building_at_entrance(struct pzc_fitter *fitter, struct pzc_point point) {
	double least = pzc_tiles(&fitter->layout->world.projection, entrance_snap_metres);
	struct pzc_object *nearest = NULL;
	pzc_index_find(&fitter->index, pzc_box_grown(pzc_box_of(pzc_square_at(point)), 2),
	               &fitter->found);
	PZC_EACH (number, &fitter->found) {
		struct pzc_object *other = pzc_fitter_object(fitter, *number);
		const double distance =
		    pzc_is_building(other)
		        ? pzc_shape_nearest(&other->shape, pzc_fit_moved_with(fitter->layout, other, point))
		              .distance
		        : INFINITY;
		if (distance < least) {
			least = distance;
			nearest = other;
		}
	}
	return nearest;
}

/* An entrance that is in no building's wall is left to be a gate in a fence. */
static void take_entrance(struct pzc_fitter *fitter, struct pzc_object *gate) {
	struct pzc_layout *layout = fitter->layout;
	layout->ledger.items[gate->feature].kind = "detail";
	PZC_EACH (path, &gate->shape) {
		struct pzc_entrance entrance = {path->items[0],
		                                gate->intent.gate.entrance == PZC_MAIN_ENTRANCE};
		const struct pzc_object *building = building_at_entrance(fitter, entrance.point);
		if (!building)
			continue;
		entrance.point = pzc_fit_moved_with(layout, building, entrance.point);
		PZC_ARENA_APPEND(&layout->world.arena, &building->shell->entrances, entrance);
		pzc_layout_absorb(layout, gate, "a door of", building);
	}
}

/* A door that was drawn in a shared wall is the neighbour's too. */
static void share_drawn_doors(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_shell *shell = building->shell;
	pzc_index_find(&fitter->index, shell->around, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		PZC_EACH (door, &shell->doors)
			if (pzc_fit_may_join(fitter, building, other) &&
			    pzc_mask_has(&other->shell->ground, pzc_across(*door)))
				pzc_edges_add(&fitter->layout->world.arena, &other->shell->doors,
				              pzc_edge_flipped(*door));
	}
}

void pzc_fit_entrances(struct pzc_fitter *fitter, size_t first) {
	PZC_EACH_OBJECT (object, fitter, first)
		if (object->intent.layer == PZC_GATE && object->intent.gate.entrance &&
		    object->shape.type == PZC_SHAPE_POINT && !pzc_is_generated(fitter->layout, object))
			take_entrance(fitter, object);
	pzc_fit_each(fitter, PZC_BUILDING, first, add_outer_doors);
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object) && object->shell->design && object->shell->design->takes_doors)
			share_drawn_doors(fitter, object);
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object) && !object->shell->enterable) {
			const struct pzc_mask ground = open_ground(fitter, object);
			if (!pzc_fit_passage(fitter, object, &ground, near_ground(object)))
				pzc_layout_skip(fitter->layout, object,
				                "it cannot be entered: water or other buildings surround it");
			pzc_arena_free(&fitter->scratch);
		}
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object))
			add_named_door(fitter, object);
}
