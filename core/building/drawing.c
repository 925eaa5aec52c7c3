/* Finds a drawing's rooms, and makes sure that doors can lead to every square of them. */
#include "building/drawing.h"

#include <string.h>

enum { OUTSIDE = 1, FIRST_LETTER = 2, MOST_ROOMS = 30000, LARGEST_NOOK = 2, ROOMY = 14 };

bool pzc_drawing_refuse(struct pzc_settling *settling, struct pzc_square at, int level,
                        const char *problem) {
	settling->fault = (struct pzc_drawing_fault){problem, NULL, at, level};
	return false;
}

void pzc_drawing_claim(struct pzc_drawing *drawing, struct pzc_box box, int level, unsigned claim) {
	PZC_EACH_SQUARE (at, box) {
		if (claim & PZC_CLAIM_BLOCKED && pzc_drawing_is_free(drawing, at, level))
			pzc_drawing_room(drawing, at, level)->free_squares--;
		if (pzc_plan_number_at(&drawing->plan, at, level))
			drawing->claims[pzc_plan_slot(&drawing->plan, at, level)] |= (uint8_t)claim;
	}
}

void pzc_drawing_open(struct pzc_drawing *drawing, struct pzc_edge edge, int level) {
	struct pzc_plan *plan = &drawing->plan;
	if (pzc_plan_number_at(plan, edge.at, level) !=
	    pzc_plan_number_at(plan, pzc_across(edge), level))
		pzc_push(&plan->walls, (struct pzc_wall){.edge = pzc_edge_owned(edge), .level = level});
}

/* ---- Rooms ---- */

/* Each square of the mask holds its byte of the floor's rows, or 0 outside. */
static struct pzc_mask letters_of(struct pzc_arena *arena, const struct pzc_drawn_floor *floor) {
	const struct pzc_box box = {0, 0, (int)strlen(floor->rows.items[0]), (int)floor->rows.count};
	struct pzc_mask letters = pzc_mask_new(arena, box);
	PZC_EACH_SQUARE (at, box) {
		const uint8_t letter = (uint8_t)floor->rows.items[at.y][at.x];
		*pzc_mask_row(&letters, at.x, at.y) = letter == OUTSIDE ? 0 : letter;
	}
	return letters;
}

static void add_room(struct pzc_drawing *drawing, struct pzc_mask *letters, struct pzc_square first,
                     int level) {
	struct pzc_plan *plan = &drawing->plan;
	const uint8_t letter = *pzc_mask_row(letters, first.x, first.y);
	struct pzc_room room = {.level = level};
	PZC_LIST(struct pzc_square) squares = {0};
	pzc_push(&squares, first);
	pzc_mask_set(letters, first, false);
	for (size_t i = 0; i < squares.count; i++) {
		const struct pzc_square at = squares.items[i];
		plan->room_numbers[pzc_plan_slot(plan, at, level)] = (uint32_t)plan->rooms.count + 1;
		room.box = pzc_box_union(room.box, pzc_box_of(at));
		PZC_EACH_SIDE (edge, at) {
			const struct pzc_square next = pzc_across(edge);
			if (pzc_mask_has(letters, next) && *pzc_mask_row(letters, next.x, next.y) == letter) {
				pzc_mask_set(letters, next, false);
				pzc_push(&squares, next);
			}
		}
	}
	pzc_push(&plan->rooms, room);
	pzc_push(&drawing->rooms, (struct pzc_drawn_room){drawing->letters.items[letter - FIRST_LETTER],
	                                                  (int)squares.count});
	free(squares.items);
}

static bool add_rooms(struct pzc_settling *settling, struct pzc_mask *letters, int level) {
	struct pzc_drawing *drawing = settling->drawing;
	PZC_EACH_SQUARE (at, letters->box)
		if (pzc_mask_has(letters, at) && !pzc_mask_has(&drawing->plan.footprint, at))
			return pzc_drawing_refuse(settling, at, level,
			                          "the cellar must lie under the building, but nothing is "
			                          "drawn above this square");
	PZC_EACH_SQUARE (at, letters->box) {
		if (!pzc_mask_has(letters, at))
			continue;
		if (drawing->rooms.count == MOST_ROOMS)
			return pzc_drawing_refuse(settling, at, level,
			                          pzc_arena_format(&settling->scratch,
			                                           "a plan may have at most %d rooms",
			                                           MOST_ROOMS));
		add_room(drawing, letters, at, level);
	}
	return true;
}

static bool find_rooms(struct pzc_settling *settling, struct pzc_arena *arena) {
	struct pzc_drawing *drawing = settling->drawing;
	struct pzc_plan *plan = &drawing->plan;
	const size_t count = drawing->floors.count;
	struct pzc_mask *floors = pzc_arena_alloc(&settling->scratch, count, sizeof *floors);
	struct pzc_box sheet = {0};
	for (size_t i = 0; i < count; i++) {
		floors[i] = letters_of(&settling->scratch, &drawing->floors.items[i]);
		sheet = pzc_box_union(sheet, floors[i].box);
	}
	struct pzc_mask built = pzc_mask_new(&settling->scratch, sheet);
	*plan = (struct pzc_plan){.lowest = drawing->lowest, .storeys = drawing->lowest + (int)count};
	for (int level = 0; level < plan->storeys; level++)
		PZC_EACH_SQUARE (at, floors[level - plan->lowest].box)
			if (pzc_mask_has(&floors[level - plan->lowest], at))
				pzc_mask_set(&built, at, true);
	plan->footprint = pzc_mask_cropped(arena, &built);
	plan->room_numbers = pzc_arena_alloc(arena, pzc_plan_slots(plan), sizeof *plan->room_numbers);
	drawing->claims = pzc_arena_alloc(arena, pzc_plan_slots(plan), 1);
	for (int level = plan->lowest; level < plan->storeys; level++)
		if (!add_rooms(settling, &floors[level - plan->lowest], level))
			return false;
	return true;
}

static struct pzc_mask find_open_air(struct pzc_settling *settling, struct pzc_arena *arena) {
	const struct pzc_plan *plan = &settling->drawing->plan;
	struct pzc_mask ground = pzc_mask_new(arena, pzc_box_grown(plan->footprint.box, 1));
	PZC_EACH_SQUARE (at, ground.box)
		pzc_mask_set(&ground, at, !pzc_plan_number_at(plan, at, 0));
	const struct pzc_parts parts = pzc_mask_parts(&settling->scratch, &ground);
	PZC_EACH_SQUARE (at, ground.box)
		pzc_mask_set(&ground, at, pzc_part_at(&parts, at) == 1);
	return ground;
}

/* ---- Ways ---- */

/* Whether one can step over an edge of a free square, if need be through a new door. */
static bool can_cross(const struct pzc_drawing *drawing, struct pzc_edge edge, int level) {
	return pzc_drawing_is_free(drawing, pzc_across(edge), level) &&
	       !(pzc_drawing_claims(drawing, edge.at, level) & 1U << edge.side);
}

struct pzc_parts pzc_drawing_parts(struct pzc_arena *arena, const struct pzc_drawing *drawing,
                                   int level, bool by_room) {
	const struct pzc_plan *plan = &drawing->plan;
	const size_t area = pzc_box_area(plan->footprint.box);
	struct pzc_parts parts = {.box = plan->footprint.box,
	                          .numbers = pzc_arena_alloc(arena, area, sizeof *parts.numbers),
	                          .boxes = pzc_arena_alloc(arena, area + 1, sizeof *parts.boxes),
	                          .sizes = pzc_arena_alloc(arena, area + 1, sizeof *parts.sizes)};
	struct pzc_square *queue = pzc_arena_alloc(arena, area, sizeof *queue);
	PZC_EACH_SQUARE (first, parts.box) {
		if (pzc_part_at(&parts, first) || !pzc_drawing_is_free(drawing, first, level))
			continue;
		const int part = parts.numbers[pzc_box_slot(parts.box, first)] = ++parts.count;
		const uint32_t room = pzc_plan_number_at(plan, first, level);
		size_t *size = &parts.sizes[part];
		queue[(*size)++] = first;
		for (size_t i = 0; i < *size; i++) {
			parts.boxes[part] = pzc_box_union(parts.boxes[part], pzc_box_of(queue[i]));
			PZC_EACH_SIDE (edge, queue[i]) {
				const struct pzc_square next = pzc_across(edge);
				if (!can_cross(drawing, edge, level) || pzc_part_at(&parts, next) ||
				    (by_room && pzc_plan_number_at(plan, next, level) != room))
					continue;
				parts.numbers[pzc_box_slot(parts.box, next)] = part;
				queue[(*size)++] = next;
			}
		}
	}
	return parts;
}

static bool holds_walkway(const struct pzc_drawing *drawing, struct pzc_box box, int level) {
	PZC_EACH_SQUARE (at, box)
		if (pzc_drawing_claims(drawing, at, level) & PZC_CLAIM_WALKWAY)
			return true;
	return false;
}

/* A square or two that furniture or stairs shut off is given up if most of its room is left, and if
 * no door could lead to it or the room can well spare it. */
static void give_up_nooks(struct pzc_drawing *drawing, int level) {
	struct pzc_arena arena = {0};
	const struct pzc_parts parts = pzc_drawing_parts(&arena, drawing, level, true),
	                       with_doors = pzc_drawing_parts(&arena, drawing, level, false);
	int *lost = pzc_arena_alloc(&arena, drawing->rooms.count, sizeof *lost);
	for (int part = 1; part <= parts.count; part++) {
		const struct pzc_box nook = parts.boxes[part];
		const int size = (int)parts.sizes[part];
		if (size > LARGEST_NOOK || holds_walkway(drawing, nook, level))
			continue;
		const uint32_t room = pzc_plan_number_at(&drawing->plan, pzc_box_first(nook), level) - 1;
		const int left = drawing->rooms.items[room].free_squares - size;
		const bool sealed =
		    (int)with_doors.sizes[pzc_part_at(&with_doors, pzc_box_first(nook))] == size;
		if (lost[room] + size < left && (sealed || left >= ROOMY)) {
			lost[room] += size;
			pzc_drawing_claim(drawing, nook, level, PZC_CLAIM_FURNITURE);
		}
	}
	pzc_arena_free(&arena);
}

static bool can_be_entered(const struct pzc_drawing *drawing, struct pzc_square at) {
	PZC_EACH_SIDE (edge, at)
		if (pzc_mask_has(&drawing->open_air, pzc_across(edge)) &&
		    !(pzc_drawing_claims(drawing, at, 0) & 1U << edge.side))
			return true;
	return false;
}

static bool check_ground_floor(struct pzc_settling *settling) {
	const struct pzc_drawing *drawing = settling->drawing;
	const struct pzc_parts parts = pzc_drawing_parts(&settling->scratch, drawing, 0, false);
	bool *entered = pzc_arena_alloc(&settling->scratch, (size_t)parts.count + 1, sizeof *entered);
	PZC_EACH_SQUARE (at, parts.box)
		entered[pzc_part_at(&parts, at)] |= can_be_entered(drawing, at);
	PZC_EACH_SQUARE (at, parts.box)
		if (pzc_part_at(&parts, at) && !entered[pzc_part_at(&parts, at)])
			return pzc_drawing_refuse(settling, at, 0,
			                          "no door can lead here from outside; join this room to the "
			                          "others, or move the furniture, stairs or windows round it");
	return true;
}

static void keep_fronts_free(struct pzc_drawing *drawing) {
	PZC_EACH (mark, &drawing->marks) {
		if (mark->kind != PZC_MARK_PIECE || mark->mount != PZC_MOUNT_STANDING || mark->walkable)
			continue;
		const struct pzc_box front =
		    pzc_box_beside(pzc_mark_box(mark), pzc_opposite(mark->edge.side));
		if (pzc_plan_number_at(&drawing->plan, pzc_box_first(front), mark->level) ==
		    pzc_plan_number_at(&drawing->plan, mark->edge.at, mark->level))
			pzc_drawing_claim(drawing, front, mark->level, PZC_CLAIM_WALKWAY);
	}
}

/* ---- What layout needs to know ---- */

/* The front door leads into a hall if it can, and into a bathroom only if it must. */
static struct pzc_mask find_doorless(const struct pzc_drawing *drawing, struct pzc_arena *arena) {
	struct pzc_mask doorless = pzc_mask_new(arena, drawing->plan.footprint.box);
	PZC_EACH_SQUARE (at, doorless.box) {
		const bool possible = pzc_drawing_is_free(drawing, at, 0) &&
		                      !(pzc_drawing_claims(drawing, at, 0) & PZC_CLAIM_SIDES);
		*pzc_mask_row(&doorless, at.x, at.y) =
		    possible ? (uint8_t)pzc_drawing_room(drawing, at, 0)->letter.access : UINT8_MAX;
	}
	return doorless;
}

static void describe(struct pzc_drawing *drawing, struct pzc_arena *arena) {
	struct pzc_design *design = &drawing->design;
	design->footprint = drawing->plan.footprint;
	design->ground = pzc_mask_new(arena, design->footprint.box);
	PZC_EACH_SQUARE (at, design->ground.box)
		pzc_mask_set(&design->ground, at, pzc_plan_number_at(&drawing->plan, at, 0));
	design->takes_doors = true;
	design->storeys = drawing->plan.storeys;
	design->doorless = find_doorless(drawing, arena);
	design->produce = pzc_drawing_produce;
	design->content = drawing;
	PZC_EACH (mark, &drawing->marks)
		if (mark->kind == PZC_MARK_DOOR && mark->level == 0 && mark->width == 1 &&
		    pzc_mask_has(&drawing->open_air, pzc_across(mark->edge)))
			pzc_edges_add(arena, &design->doors, mark->edge);
}

static bool settle(struct pzc_settling *settling, struct pzc_arena *arena) {
	struct pzc_drawing *drawing = settling->drawing;
	if (!find_rooms(settling, arena) || !pzc_drawing_take_marks(settling))
		return false;
	drawing->open_air = find_open_air(settling, arena);
	for (int level = drawing->plan.lowest; level < drawing->plan.storeys; level++)
		give_up_nooks(drawing, level);
	keep_fronts_free(drawing);
	if (!pzc_drawing_supply_stairs(settling) || !check_ground_floor(settling))
		return false;
	pzc_sort(&drawing->plan.walls, pzc_walls_by_place);
	pzc_unique(&drawing->plan.walls, pzc_walls_by_place);
	describe(drawing, arena);
	return true;
}

bool pzc_drawing_settle(struct pzc_drawing *drawing, struct pzc_arena *arena,
                        struct pzc_drawing_fault *fault) {
	struct pzc_settling settling = {.drawing = drawing};
	const bool settled = settle(&settling, arena);
	*fault = settling.fault;
	fault->problem = pzc_arena_text(arena, fault->problem);
	pzc_arena_adopt(arena, &drawing->rooms);
	pzc_arena_adopt(arena, &drawing->plan.rooms);
	pzc_arena_adopt(arena, &drawing->plan.walls);
	pzc_arena_adopt(arena, &drawing->plan.flights);
	pzc_arena_free(&settling.scratch);
	return settled;
}
