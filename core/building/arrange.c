#include "building/arrange.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum { MOST_ATTEMPTS = 8, MANY_ROOMS = 12 };

/* The first few rooms of a programme are essential, and may be squeezed to a share of their size.
 */
enum { ESSENTIAL_ROOMS = 4 };
static const double tightest = 0.6;

/* A room that takes up whatever is left over keeps at least this share of the floor. */
static const double main_share = 0.6;

struct attempt {
	struct pzc_arena *arena;
	const struct pzc_setting *setting;
	uint64_t seed;
	const struct pzc_region *whole;
	const struct pzc_region_lines *lines; /* of the whole, which every attempt cuts first */
};

static double total_area(const struct pzc_wish *wishes, size_t count) {
	double total = 0;
	for (size_t i = 0; i < count; i++)
		total += wishes[i].area;
	return total;
}

static void grow_first(struct pzc_wishes *wishes, double area) {
	const struct pzc_room_type *type = wishes->items[0].type;
	const int copies = type->is_open ? 1 : (int)ceil(area / type->most_squares);
	wishes->items[0].area = area / copies;
	for (int i = 1; i < copies; i++)
		pzc_push(wishes, (struct pzc_wish){.type = type, .area = area / copies});
}

static bool has_space(const struct pzc_wishes *wishes, const struct pzc_programme *programme,
                      int area, double needed) {
	if (!programme->more.count && needed - wishes->items[0].area > (1 - main_share) * area)
		return false;
	return needed * (wishes->count < ESSENTIAL_ROOMS ? tightest : 0.95) <= area;
}

void pzc_wishes_choose(struct pzc_wishes *wishes, const struct pzc_interiors *interiors,
                       const struct pzc_programme *programme, int area, bool without_hall) {
	const struct pzc_room_list *more = &programme->more;
	double taken = 0;
	wishes->count = 0;
	PZC_EACH (index, &programme->wanted) {
		const struct pzc_room_type *type = &interiors->rooms.items[*index];
		const bool unwanted = type->access == PZC_ACCESS_HALL && !without_hall;
		const double squares = fmax(type->squares, type->share * area);
		if (!wishes->count || (!unwanted && has_space(wishes, programme, area, taken + squares))) {
			const bool essential = wishes->count < ESSENTIAL_ROOMS;
			pzc_push(wishes,
			         (struct pzc_wish){.type = type, .area = squares, .is_essential = essential});
			taken += squares;
		}
	}
	for (size_t i = 0; more->count; i++) {
		const struct pzc_room_type *type = &interiors->rooms.items[more->items[i % more->count]];
		if (taken + 0.6 * type->squares > area)
			return;
		pzc_push(wishes, (struct pzc_wish){.type = type, .area = type->squares});
		taken += type->squares;
	}
	grow_first(wishes, fmax(area - taken + wishes->items[0].area, 1));
}

/* How many of the rooms come nearest to an area. Each side gets at least one. */
static size_t rooms_for(const struct pzc_wish *wishes, size_t count, double area) {
	size_t taken = 1;
	for (double sum = wishes[0].area; taken + 1 < count && sum + wishes[taken].area / 2 < area;)
		sum += wishes[taken++].area;
	return taken;
}

static const struct pzc_mask *shared_frontage(const struct pzc_setting *setting) {
	return setting->is_home ? NULL : setting->frontage;
}

/* The first room goes where the anchor is. */
static void divide(struct attempt *attempt, const struct pzc_region *region,
                   struct pzc_wish *wishes, size_t count, const struct pzc_square *anchor) {
	const double total = total_area(wishes, count);
	size_t first = rooms_for(wishes, count, total / 2);
	const struct pzc_division cut = {
	    .share = total_area(wishes, first) / total,
	    .anchor = anchor,
	    .frontage = shared_frontage(attempt->setting),
	    .lines = region == attempt->whole ? attempt->lines : NULL,
	    .seed = attempt->seed = pzc_hash(attempt->seed, 0),
	};
	struct pzc_region sides[2];
	if (count == 1 || !pzc_region_cut(attempt->arena, region, cut, sides)) {
		for (size_t i = 0; i < count; i++)
			wishes[i].region = i ? (struct pzc_region){0} : *region;
		return;
	}
	first = rooms_for(wishes, count, total * sides[0].area / region->area);
	divide(attempt, &sides[0], wishes, first,
	       anchor && pzc_region_has(&sides[0], *anchor) ? anchor : NULL);
	divide(attempt, &sides[1], wishes + first, count - first, NULL);
}

static bool adjoins(const struct pzc_region *a, const struct pzc_region *b) {
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const struct pzc_box near = pzc_box_overlap(
		    b->box, pzc_box_moved(a->box, pzc_step((struct pzc_square){0, 0}, side)));
		PZC_EACH_SQUARE (at, near)
			if (pzc_region_has(b, at) && pzc_region_has(a, pzc_steps(at, side, -1)))
				return true;
	}
	return false;
}

/* What it costs to walk into a room by its best neighbour. */
static double access_cost(const struct pzc_wishes *wishes, const struct pzc_wish *wish,
                          const struct pzc_setting *setting) {
	static const double costs[] = {[PZC_ACCESS_HALL] = 0,
	                               [PZC_ACCESS_THROUGH] = 0.5,
	                               [PZC_ACCESS_PRIVATE] = 4,
	                               [PZC_ACCESS_END] = 12};
	const bool entered = wish == wishes->items && (setting->door || setting->is_home);
	if (entered || (!setting->is_home && pzc_region_meets(&wish->region, setting->frontage)))
		return 0;
	double least = costs[PZC_ACCESS_END];
	PZC_EACH (other, wishes)
		if (other != wish && costs[other->type->access] < least &&
		    adjoins(&wish->region, &other->region))
			least = costs[other->type->access];
	return least;
}

static bool lacks_neighbour(const struct pzc_wishes *wishes, const struct pzc_wish *wish) {
	bool wanted = false;
	PZC_EACH (other, wishes)
		if (pzc_wish_follows(wish, other)) {
			if (adjoins(&wish->region, &other->region))
				return false;
			wanted = true;
		}
	return wanted;
}

static double room_cost(const struct pzc_wish *wish, const struct pzc_setting *setting) {
	const struct pzc_region *region = &wish->region;
	const int width = pzc_box_width(region->box), height = pzc_box_height(region->box);
	const double stretch = (double)pzc_max(width, height) / pzc_min(width, height);
	const bool hall = wish->type->access == PZC_ACCESS_HALL;
	const bool dark = wish->type->windows > 1 && !pzc_region_meets(region, setting->daylight);
	return fmax(0, stretch - (hall ? 3.5 : 1.6)) + 4 * ((double)width * height / region->area - 1) +
	       2 * fabs(log(region->area / wish->area)) + (dark ? 5 : 0) +
	       (pzc_min(width, height) < 3 && wish->area > 10 && !hall ? 3 : 0);
}

static double cost_of(const struct pzc_wishes *wishes, const struct pzc_setting *setting) {
	double cost = 0;
	PZC_EACH (wish, wishes)
		cost += wish->region.area ? room_cost(wish, setting) + access_cost(wishes, wish, setting) +
		                                2 * lacks_neighbour(wishes, wish)
		                          : 8;
	return cost;
}

static void swap(struct pzc_wish *a, struct pzc_wish *b) {
	const struct pzc_wish kept = *a;
	*a = *b;
	*b = kept;
}

/* Any square of the region beside the hall. False if there is none. */
static bool pick_entrance(struct attempt *attempt, const struct pzc_region *region,
                          struct pzc_square *entrance) {
	int seen = 0;
	PZC_EACH_SQUARE (at, region->box)
		if (pzc_region_has(region, at) && pzc_mask_has(attempt->setting->frontage, at) &&
		    pzc_roll(&attempt->seed, ++seen) == 0)
			*entrance = at;
	return seen;
}

static void try_once(struct attempt *attempt, struct pzc_wishes *wishes,
                     const struct pzc_region *region) {
	const struct pzc_setting *setting = attempt->setting;
	struct pzc_square entrance;
	const struct pzc_square *anchor = setting->door;
	if (setting->is_home && pick_entrance(attempt, region, &entrance))
		anchor = &entrance;
	for (size_t i = anchor != NULL; i + 1 < wishes->count; i++)
		swap(&wishes->items[i],
		     &wishes->items[i + (size_t)pzc_roll(&attempt->seed, (int)(wishes->count - i))]);
	divide(attempt, region, wishes->items, wishes->count, anchor);
}

void pzc_wishes_arrange(struct pzc_arena *arena, struct pzc_wishes *wishes,
                        const struct pzc_region *region, const struct pzc_setting *setting) {
	const double scale = region->area / total_area(wishes->items, wishes->count);
	PZC_EACH (wish, wishes) {
		wish->area *= scale;
		if (wish->type->access < wishes->items[0].type->access)
			swap(wish, wishes->items);
	}
	struct attempt attempt = {arena, setting, setting->seed, region, NULL};
	if (wishes->count > 1)
		attempt.lines = pzc_region_measure(arena, region, shared_frontage(setting));
	try_once(&attempt, wishes, region);
	if (wishes->count == 1 || wishes->count > MANY_ROOMS)
		return;
	struct pzc_wish others[MANY_ROOMS];
	struct pzc_wishes trial = {others, wishes->count, 0};
	double least = cost_of(wishes, setting);
	for (int i = 1; i < pzc_min(MOST_ATTEMPTS, 2 * (int)wishes->count - 2); i++) {
		memcpy(others, wishes->items, wishes->count * sizeof *others);
		try_once(&attempt, &trial, region);
		const double cost = cost_of(&trial, setting);
		if (cost < least) {
			least = cost;
			memcpy(wishes->items, others, wishes->count * sizeof *others);
		}
	}
}

/* ---- Rooms that came to lie in the dark ---- */

static bool is_dark(const struct pzc_wish *wish, const struct pzc_setting *setting) {
	return !pzc_region_meets(&wish->region, setting->daylight);
}

/* A room of about the same size that has daylight and can do without; or NULL. */
static struct pzc_wish *find_exchange(const struct pzc_wishes *wishes, const struct pzc_wish *dark,
                                      const struct pzc_setting *setting) {
	PZC_EACH (other, wishes)
		if (!other->type->unlit && other->type->access != PZC_ACCESS_HALL &&
		    2 * other->region.area >= pzc_max(dark->type->squares, dark->region.area) &&
		    other->region.area <= 2 * dark->region.area && !other->type->is_open &&
		    !is_dark(other, setting))
			return other;
	return NULL;
}

static bool has_twin(const struct pzc_wishes *wishes, const struct pzc_wish *wish) {
	PZC_EACH (other, wishes)
		if (other != wish && other->region.area && other->type == wish->type)
			return true;
	return false;
}

void pzc_wishes_light(struct pzc_wishes *wishes, const struct pzc_interiors *interiors,
                      const struct pzc_setting *setting) {
	PZC_EACH (wish, wishes) {
		if (!wish->type->unlit || !wish->region.area || !is_dark(wish, setting))
			continue;
		struct pzc_wish *other = find_exchange(wishes, wish, setting);
		const struct pzc_room_type *type = wish->type;
		if (other) {
			wish->type = other->type;
			other->type = type;
		} else if (!wish->is_essential || has_twin(wishes, wish)) {
			wish->type = &interiors->rooms.items[type->unlit];
		}
	}
}
