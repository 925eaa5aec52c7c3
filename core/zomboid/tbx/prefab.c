#include "zomboid/tbx/prefab.h"

#include "building/prefab.h"

#include <limits.h>

enum { MOST_ROOMS = 5000, TURNING_COST = 4 };

static struct pzc_box box_of_rooms(const struct pzc_prefab *prefab) {
	struct pzc_box box = {0};
	PZC_EACH (patch, &prefab->composed.patches)
		box = pzc_box_union(box, patch->box);
	return box;
}

bool pzc_prefab_check(const struct pzc_prefab *prefab, struct pzc_error *error) {
	const struct pzc_tbx_composed *composed = &prefab->composed;
	const struct pzc_box rooms = box_of_rooms(prefab);
	if (!composed->tiles.count ||
	    composed->tiles.items[composed->tiles.count - 1].floor + prefab->lowest < PZC_LOWEST_LEVEL)
		return pzc_fail(error, "it has no tiles; draw something in it, and save it again");
	if (composed->patches.count > MOST_ROOMS)
		return pzc_fail(error, "it has %zu rooms, and the limit is %d", composed->patches.count,
		                MOST_ROOMS);
	if (pzc_max(pzc_box_width(rooms), pzc_box_height(rooms)) > PZC_CELL)
		return pzc_fail(error,
		                "its rooms cover %d by %d squares, and the game takes at most %d each way; "
		                "divide it into several files",
		                pzc_box_width(rooms), pzc_box_height(rooms), PZC_CELL);
	return prefab->lowest + composed->floors <= PZC_HIGHEST_LEVEL + 1 ||
	       pzc_fail(error, "it leaves no level for its ceilings; the game's highest is %d",
	                PZC_HIGHEST_LEVEL);
}

static uint32_t patch_at(const struct pzc_prefab *prefab, struct pzc_square at, int floor) {
	const struct pzc_box grid = prefab->tbx->grid;
	return floor >= 0 && floor < prefab->composed.floors && pzc_box_holds(grid, at)
	           ? prefab->composed
	                 .patch_numbers[pzc_box_area(grid) * (size_t)floor + pzc_box_slot(grid, at)]
	           : 0;
}

/* Every square with a room. What has no rooms, such as a canopy, takes every square with a tile. */
static struct pzc_mask footprint_of(const struct pzc_prefab *prefab, struct pzc_arena *arena) {
	struct pzc_mask squares = pzc_mask_new(arena, pzc_box_corners(prefab->tbx->grid));
	for (int floor = 0; floor < prefab->composed.floors; floor++)
		PZC_EACH_SQUARE (at, prefab->tbx->grid)
			if (patch_at(prefab, at, floor))
				pzc_mask_set(&squares, at, true);
	if (!prefab->composed.patches.count)
		PZC_EACH (placed, &prefab->composed.tiles)
			pzc_mask_set(&squares, placed->at, true);
	return squares;
}

struct pzc_mask pzc_prefab_ground(const struct pzc_prefab *prefab, struct pzc_arena *arena) {
	struct pzc_arena scratch = {0};
	struct pzc_mask squares = footprint_of(prefab, &scratch);
	PZC_EACH (placed, &prefab->composed.tiles)
		if (placed->layer == PZC_TBX_FLOOR && placed->floor + prefab->lowest == 0)
			pzc_mask_set(&squares, placed->at, true);
	squares = pzc_mask_cropped(arena, &squares);
	pzc_arena_free(&scratch);
	return squares;
}

const struct pzc_prefab_square *pzc_prefab_at(const struct pzc_prefab_survey *survey,
                                              struct pzc_square at, int level) {
	static const struct pzc_prefab_square empty;
	const int floor = level - survey->prefab->lowest;
	return floor >= 0 && floor < survey->prefab->composed.floors && pzc_box_holds(survey->box, at)
	           ? &survey->squares[pzc_box_area(survey->box) * (size_t)floor +
	                              pzc_box_slot(survey->box, at)]
	           : &empty;
}

static void add_up(struct pzc_prefab_square *square, const struct pzc_prefab *prefab,
                   const struct pzc_tbx_placed *placed) {
	const struct pzc_tile_facts *facts = &prefab->facts[placed->tile];
	if (placed->layer == PZC_TBX_FLOOR)
		square->floor = placed->tile;
	if (facts->role == PZC_PIECE_WALL && !square->wall)
		square->wall = placed->tile;
	square->blocked |=
	    facts->solid || facts->water || facts->tree || facts->role == PZC_PIECE_STAIRS;
	square->uncertain |= !prefab->tiles[placed->tile].known &&
	                     (placed->layer == PZC_TBX_WALLS || placed->layer == PZC_TBX_WALLS_2);
	for (int side = PZC_NORTH; side <= PZC_WEST; side++) {
		const enum pzc_tile_edge edge = facts->edges[side];
		square->doorway[side] |= edge == PZC_EDGE_DOOR || edge == PZC_EDGE_DOORWAY;
		square->window[side] |= edge == PZC_EDGE_WINDOW || edge == PZC_EDGE_WINDOW_HOLE;
		square->fenced[side] |= edge == PZC_EDGE_LOW_FENCE || edge == PZC_EDGE_TALL_FENCE;
		square->walled[side] |=
		    edge == PZC_EDGE_WALL || square->doorway[side] || square->window[side];
		if (edge == PZC_EDGE_DOOR || edge == PZC_EDGE_WINDOW)
			square->fitting[side] = placed->tile;
	}
}

/* The tiles decide, since many buildings are drawn with no objects at all. Only where they are
 * another mod's do the door objects count. */
static struct pzc_prefab_survey survey_of(const struct pzc_prefab *prefab,
                                          struct pzc_arena *arena) {
	struct pzc_prefab_survey survey = {prefab, pzc_box_corners(prefab->tbx->grid), NULL};
	const size_t area = pzc_box_area(survey.box);
	survey.squares =
	    pzc_arena_alloc(arena, area * (size_t)prefab->composed.floors, sizeof *survey.squares);
	PZC_EACH (placed, &prefab->composed.tiles)
		add_up(&survey.squares[area * placed->floor + pzc_box_slot(survey.box, placed->at)], prefab,
		       placed);
	for (size_t floor = 0; floor < prefab->tbx->floors.count; floor++)
		PZC_EACH (object, &prefab->tbx->floors.items[floor].objects) {
			struct pzc_prefab_square *square =
			    &survey.squares[area * floor + pzc_box_slot(survey.box, object->at)];
			if (object->type == PZC_TBX_DOOR && square->uncertain)
				square->doorway[object->side] = square->walled[object->side] = true;
		}
	return survey;
}

/* The ground is the ceiling of a cellar that has no room above it. */
static bool is_buried_ceiling(const struct pzc_prefab *prefab,
                              const struct pzc_tbx_placed *placed) {
	const uint32_t below = patch_at(prefab, placed->at, placed->floor - 1);
	if (placed->layer != PZC_TBX_FLOOR || placed->floor + prefab->lowest != 0 || !below ||
	    patch_at(prefab, placed->at, placed->floor))
		return false;
	const uint16_t own = prefab->composed.patches.items[below - 1].room->sets[PZC_ROOM_CEILING];
	return placed->tile ==
	       (own ? pzc_tbx_member(prefab->tbx, own, "Ceiling").tile : prefab->ceiling);
}

/* Only what is in the first layer takes the ground's place, and whatever is there does. */
static struct pzc_piece piece_for(const struct pzc_prefab *prefab,
                                  const struct pzc_tbx_placed *placed) {
	const struct pzc_tile_facts *facts = &prefab->facts[placed->tile];
	return (struct pzc_piece){.style = prefab->tiles[placed->tile].raw,
	                          .kind = PZC_PIECE_TILE,
	                          .part = placed->layer == PZC_TBX_FLOOR   ? PZC_PIECE_FLOOR
	                                  : facts->role == PZC_PIECE_FLOOR ? PZC_PIECE_RUG
	                                                                   : facts->role,
	                          .side = facts->side};
}

/* Returns the box round them. */
static struct pzc_box keep_tiles(const struct pzc_prefab *prefab, struct pzc_plan *plan,
                                 struct pzc_arena *arena) {
	const struct pzc_square corner = pzc_box_first(plan->footprint.box);
	struct pzc_box extent = {0};
	plan->tiles.items =
	    pzc_arena_alloc(arena, prefab->composed.tiles.count, sizeof *plan->tiles.items);
	PZC_EACH (placed, &prefab->composed.tiles) {
		if (placed->floor + prefab->lowest < PZC_LOWEST_LEVEL || is_buried_ceiling(prefab, placed))
			continue;
		plan->tiles.items[plan->tiles.count++] =
		    (struct pzc_placed){{placed->at.x - corner.x, placed->at.y - corner.y},
		                        (int8_t)(placed->floor + prefab->lowest),
		                        piece_for(prefab, placed)};
		extent = pzc_box_union(extent, pzc_box_of(placed->at));
	}
	return extent;
}

static bool is_indoors(const struct pzc_plan *plan, struct pzc_square at) {
	const struct pzc_room *room = pzc_plan_room_at(plan, at, 0);
	return room && !pzc_tbx_is_outdoors(room->name);
}

static bool can_cross(const struct pzc_prefab_survey *survey, struct pzc_edge edge) {
	const struct pzc_edge owned = pzc_edge_owned(edge);
	const struct pzc_prefab_square *owner = pzc_prefab_at(survey, owned.at, 0);
	return !pzc_prefab_at(survey, pzc_across(edge), 0)->blocked && !owner->fenced[owned.side] &&
	       (!owner->walled[owned.side] || owner->doorway[owned.side]);
}

struct way_in {
	struct pzc_edge edge; /* by which it leaves the building's ground */
	int rank;             /* the front door's is the least */
};

/* Follows a door across any porch or terrace, straight on if that is nearly as short. */
static struct way_in way_from(const struct pzc_prefab_survey *survey, const struct pzc_plan *plan,
                              struct pzc_mask *unvisited, const struct pzc_mask *ground,
                              struct pzc_edge door) {
	struct way_in best = {
	    door, can_cross(survey, door) && !pzc_mask_has(ground, pzc_across(door)) ? 0 : INT_MAX};
	PZC_LIST(struct way_in) queue = {0};
	pzc_push(&queue, (struct way_in){door, 0});
	for (size_t i = 0; i < queue.count && queue.items[i].rank < best.rank; i++) {
		const struct way_in step = queue.items[i];
		const struct pzc_square at = pzc_across(step.edge);
		if (!can_cross(survey, step.edge) || is_indoors(plan, at))
			continue;
		const int cost = step.rank + (step.edge.side == door.side ? 0 : TURNING_COST);
		if (!pzc_mask_has(ground, at) && cost < best.rank)
			best = (struct way_in){step.edge, cost};
		if (!pzc_mask_has(unvisited, at))
			continue;
		pzc_mask_set(unvisited, at, false);
		PZC_EACH_SIDE (edge, at)
			pzc_push(&queue, (struct way_in){edge, step.rank + 1});
	}
	free(queue.items);
	return best;
}

static int by_rank(const void *first, const void *second) {
	const struct way_in *a = first, *b = second;
	if (a->rank != b->rank)
		return PZC_ORDER(a->rank, b->rank);
	return pzc_walls_by_place(&(struct pzc_wall){.edge = a->edge},
	                          &(struct pzc_wall){.edge = b->edge});
}

/* The front door leads into the most welcoming room, and of those into the largest. */
static int rank_of(const struct pzc_prefab *prefab, const struct pzc_plan *plan,
                   struct pzc_square inside) {
	const struct pzc_tbx_patch *patch =
	    &prefab->composed.patches.items[pzc_plan_number_at(plan, inside, 0) - 1];
	return -prefab->welcomes[patch->room - prefab->tbx->rooms.items] * PZC_CELL * PZC_CELL -
	       (int)pzc_box_area(patch->box);
}

static void find_doors(const struct pzc_prefab_survey *survey, struct pzc_plan *plan,
                       struct pzc_design *design, struct pzc_arena *arena) {
	struct pzc_arena scratch = {0};
	PZC_LIST(struct way_in) ways = {0};
	struct pzc_mask unvisited = pzc_mask_cropped(&scratch, &design->footprint);
	PZC_EACH (opening, &plan->openings) {
		const struct pzc_edge door =
		    is_indoors(plan, opening->edge.at) ? opening->edge : pzc_edge_flipped(opening->edge);
		if (opening->level != 0 || opening->kind == PZC_OPENING_WINDOW ||
		    !is_indoors(plan, door.at) || is_indoors(plan, pzc_across(door)))
			continue;
		const struct way_in way = way_from(survey, plan, &unvisited, &design->footprint, door);
		if (way.rank < INT_MAX)
			pzc_push(&ways, (struct way_in){way.edge, rank_of(survey->prefab, plan, door.at)});
		if (way.rank)
			memcpy(unvisited.squares, design->footprint.squares, pzc_box_area(unvisited.box));
	}
	pzc_sort(&ways, by_rank);
	PZC_EACH (way, &ways)
		pzc_edges_add(arena, &design->doors, way->edge);
	free(ways.items);
	pzc_arena_free(&scratch);
}

/* A free square beside a door if there is one, since the door keeps it from being boxed in. */
static struct pzc_square start_of(const struct pzc_prefab_survey *survey,
                                  const struct pzc_plan *plan) {
	struct pzc_square best = pzc_box_first(plan->footprint.box);
	int best_score = 0;
	PZC_EACH_SQUARE (at, plan->footprint.box) {
		const struct pzc_prefab_square *square = pzc_prefab_at(survey, at, 0);
		int score =
		    !square->blocked + 2 * (!square->blocked && square->floor && is_indoors(plan, at));
		PZC_EACH_SIDE (edge, at) {
			const struct pzc_edge owned = pzc_edge_owned(edge);
			if (score == 3 && pzc_prefab_at(survey, owned.at, 0)->doorway[owned.side])
				score++;
		}
		best = score > best_score ? at : best;
		best_score = pzc_max(score, best_score);
	}
	return best;
}

struct pzc_design pzc_prefab_design(const struct pzc_prefab *prefab, struct pzc_arena *arena) {
	struct pzc_arena scratch = {0};
	const struct pzc_prefab_survey survey = survey_of(prefab, &scratch);
	const struct pzc_mask footprint = footprint_of(prefab, &scratch);
	struct pzc_plan *plan = pzc_arena_alloc(arena, 1, sizeof *plan);
	*plan = (struct pzc_plan){.footprint = pzc_mask_cropped(arena, &footprint),
	                          .lowest = pzc_max(prefab->lowest, PZC_LOWEST_LEVEL),
	                          .storeys = 1};
	PZC_EACH (patch, &prefab->composed.patches)
		plan->storeys = pzc_max(plan->storeys, patch->floor + prefab->lowest + 1);
	plan->room_numbers = pzc_arena_alloc(arena, pzc_plan_slots(plan), sizeof *plan->room_numbers);
	for (int level = plan->lowest; level < plan->storeys; level++)
		PZC_EACH_SQUARE (at, plan->footprint.box)
			plan->room_numbers[pzc_plan_slot(plan, at, level)] =
			    patch_at(prefab, at, level - prefab->lowest);
	pzc_prefab_describe(&survey, plan, arena);
	plan->start = start_of(&survey, plan);
	struct pzc_design design = {.footprint = pzc_prefab_ground(prefab, arena),
	                            .extent = keep_tiles(prefab, plan, arena),
	                            .storeys = plan->storeys,
	                            .produce = pzc_prefab_produce,
	                            .content = plan};
	find_doors(&survey, plan, &design, arena);
	pzc_arena_free(&scratch);
	return design;
}
