#include "zomboid/write/spawns.h"

#include "base/quote.h"
#include "zomboid/tbx/tbx.h"

#include <string.h>

enum { MOST_UNMARKED = 16, MOST_AT_WORK = 4, HOMES_EACH = 4, WIDEST_SEARCH = 2048 };

/* The game's name for the list that every profession without one falls back to. */
static const char everyone[] = "unemployed";

/* From the least to the most suitable. */
enum merit { ANY_BUILDING, HOME, MARKED };

struct candidate {
	const char *profession; /* NULL for everyone */
	enum merit merit;
	uint64_t lot; /* a draw that no other building affects */
	struct pzc_square at;
};

struct candidates {
	struct candidate *items;
	size_t count, capacity;
};

static int by_merit(const void *first, const void *second) {
	const struct candidate *a = first, *b = second;
	const int order = a->profession ? strcmp(a->profession, b->profession) : 0;
	if (order)
		return order;
	return a->merit != b->merit ? PZC_ORDER(b->merit, a->merit) : PZC_ORDER(a->lot, b->lot);
}

static bool is_wet(const struct pzc_world *world, struct pzc_square at, struct pzc_scan *scan) {
	PZC_EACH (object, &world->objects)
		if (object->intent.layer == PZC_WATER && pzc_box_holds(object->box, at)) {
			pzc_object_scan(world, object, pzc_box_of(at), scan);
			if (scan->count)
				return true;
		}
	return false;
}

/* On a road if there is one, since that is sure to be dry; else on the first dry land in rings
 * round the middle of a section. */
static struct pzc_square open_air_start(const struct pzc_world *world) {
	const struct pzc_box map = pzc_map_squares(&world->projection);
	for (size_t i = world->objects.count; i--;) {
		const struct pzc_object *road = &world->objects.items[i];
		if (!pzc_road_of(road))
			continue;
		const struct pzc_square at = pzc_square_at(
		    pzc_shape_nearest(&road->shape, pzc_square_centre(pzc_box_middle(map))).point);
		if (pzc_box_holds(road->box, at) && pzc_box_holds(map, at))
			return at;
	}
	const struct pzc_square centre =
	    pzc_box_middle(pzc_cell_squares(world->sections.items[0].cells));
	struct pzc_square start = centre;
	struct pzc_scan scan = {0};
	for (int step = 0; step < WIDEST_SEARCH && is_wet(world, start, &scan); step++) {
		const struct pzc_square at = pzc_steps(centre, (enum pzc_side)(step % PZC_SIDES), step);
		start = pzc_box_holds(map, at) ? at : start;
	}
	pzc_scan_free(&scan);
	return start;
}

static void add_workers(struct candidates *workers, struct pzc_arena *arena,
                        const char *professions, struct candidate candidate) {
	for (const char *word = professions; word && *word; word += strspn(word, " ")) {
		const int length = (int)strcspn(word, " ");
		candidate.profession = pzc_arena_format(arena, "%.*s", length, word);
		if (length && strcmp(candidate.profession, everyone) != 0)
			pzc_push(workers, candidate);
		word += length;
	}
}

static void put_point(struct pzc_buffer *out, struct pzc_square at) {
	pzc_put_format(out, "      { posX = %d, posY = %d, posZ = 0 },\n", at.x, at.y);
}

/* Each starts where that trade is plied, or at home like everyone else. */
static void put_professions(struct pzc_buffer *out, const struct candidates *workers,
                            const struct candidates *homes) {
	for (size_t first = 0, end = 0; first < workers->count; first = end) {
		const char *profession = workers->items[first].profession;
		pzc_put_text(out, "    [");
		pzc_quote_lua(out, profession);
		pzc_put_text(out, "] = {\n");
		for (; end < workers->count && strcmp(workers->items[end].profession, profession) == 0;
		     end++)
			if (end - first < MOST_AT_WORK)
				put_point(out, workers->items[end].at);
		const size_t offset = pzc_hash_text(0, profession) % homes->count;
		for (size_t i = 0; i < HOMES_EACH && i < homes->count; i++)
			put_point(out, homes->items[(offset + i) % homes->count].at);
		pzc_put_text(out, "    },\n");
	}
}

bool pzc_can_spawn_in(const struct pzc_world *world, const struct pzc_object *object) {
	const struct pzc_plan *plan = object->plan;
	const struct pzc_room *room = plan ? pzc_plan_room_at(plan, plan->start, 0) : NULL;
	return room && !pzc_tbx_is_outdoors(room->name) &&
	       pzc_box_holds(pzc_map_squares(&world->projection), plan->start);
}

void pzc_spawn_points(const struct pzc_world *world, struct pzc_buffer *out) {
	struct candidates starts = {0}, workers = {0};
	struct pzc_arena arena = {0};
	PZC_EACH (object, &world->objects) {
		if (!pzc_can_spawn_in(world, object))
			continue;
		const struct pzc_building_intent *intent = &object->intent.building;
		const struct candidate candidate = {NULL,
		                                    intent->spawn  ? MARKED
		                                    : intent->home ? HOME
		                                                   : ANY_BUILDING,
		                                    pzc_hash_text(pzc_object_seed(world, object), "spawn"),
		                                    object->plan->start};
		pzc_push(&starts, candidate);
		add_workers(&workers, &arena, intent->professions, candidate);
	}
	if (!starts.count)
		pzc_push(&starts, (struct candidate){.at = open_air_start(world)});
	pzc_sort(&starts, by_merit);
	pzc_sort(&workers, by_merit);
	const enum merit best = starts.items[0].merit;
	size_t count = 0;
	while (count < starts.count && starts.items[count].merit == best &&
	       (best == MARKED || count < MOST_UNMARKED))
		count++;
	starts.count = count;
	pzc_put_format(out, "function SpawnPoints()\n  return {\n    %s = {\n", everyone);
	PZC_EACH (start, &starts)
		put_point(out, start->at);
	pzc_put_text(out, "    },\n");
	if (best != MARKED) /* an author who marks buildings means everyone to start there */
		put_professions(out, &workers, &starts);
	pzc_put_text(out, "  }\nend\n");
	free(starts.items);
	free(workers.items);
	pzc_arena_free(&arena);
}
