/* Fills one level with rooms: first each bay's hall, then whatever the hall leaves. */
#include "building/arrange.h"
#include "building/draft.h"

#include <math.h>

enum { SMALLEST_HOME = 16 };

struct storey {
	struct pzc_draft *draft;
	const struct pzc_programme *programme;
	int level;
	struct pzc_mask daylight;
	/* The rest is for the bay in hand. */
	int bay;
	struct pzc_mask frontage;
	struct pzc_wishes wishes;
};

static const struct pzc_room_type *room_type(const struct pzc_draft *draft, int index) {
	return &draft->interiors->rooms.items[index];
}

static struct pzc_mask find_daylight(struct pzc_draft *draft, int level) {
	const struct pzc_mask *footprint = &draft->plan.footprint;
	struct pzc_mask daylight = pzc_mask_new(&draft->arena, footprint->box);
	PZC_EACH_SQUARE (at, footprint->box)
		if (pzc_mask_is_rim(footprint, at))
			PZC_EACH_SIDE (edge, at)
				if (pzc_shell_has_view(draft->shell, edge, level))
					pzc_mask_set(&daylight, at, true);
	return daylight;
}

static struct pzc_mask squares_beside(struct pzc_draft *draft, const struct pzc_mask *hall) {
	struct pzc_mask beside = pzc_mask_new(&draft->arena, hall->box);
	PZC_EACH_SQUARE (at, hall->box)
		if (pzc_mask_has(hall, at) && !pzc_mask_has(&draft->steps, at))
			PZC_EACH_SIDE (edge, at)
				pzc_mask_set(&beside, pzc_across(edge), true);
	return pzc_mask_cropped(&draft->arena, &beside);
}

static void arrange(struct storey *storey, const struct pzc_region *region,
                    struct pzc_wishes *wishes, int home) {
	struct pzc_draft *draft = storey->draft;
	const struct pzc_bay *bay = &draft->bays.items[storey->bay];
	const bool entered =
	    storey->level == 0 && bay->has_door && pzc_region_has(region, bay->door.at);
	const struct pzc_setting setting = {
	    .door = entered ? &bay->door.at : NULL,
	    .frontage = &storey->frontage,
	    .daylight = &storey->daylight,
	    .is_home = home,
	    .seed = pzc_hash(draft->seed, draft->roles.count),
	};
	pzc_wishes_arrange(&draft->arena, wishes, region, &setting);
	pzc_wishes_light(wishes, draft->interiors, &setting);
	PZC_EACH (wish, wishes)
		if (wish->region.area)
			pzc_draft_add_room(draft, &wish->region, storey->level,
			                   (struct pzc_room_role){wish->type, storey->bay, home});
}

/* The next of the building's shops, if this part of a floor is on the street; otherwise 0. */
static int take_shop(const struct storey *storey, const struct pzc_region *part) {
	enum { NARROWEST_SHOPFRONT = 4 };
	struct pzc_draft *draft = storey->draft;
	const struct pzc_room_list *shops =
	    &draft->interiors->programmes.items[draft->intent->shops].wanted;
	if (storey->level || (size_t)draft->shops == shops->count)
		return 0;
	int front = 0;
	PZC_EACH_SQUARE (at, part->box)
		front +=
		    pzc_region_has(part, at) &&
		    pzc_draft_leads_out(draft, (struct pzc_edge){at, draft->shell->doors.items[0].side});
	return front >= NARROWEST_SHOPFRONT ? shops->items[draft->shops++] : 0;
}

static void add_homes(struct storey *storey, const struct pzc_region *region) {
	struct pzc_draft *draft = storey->draft;
	struct pzc_regions homes = {0};
	const struct pzc_division cut = {
	    .frontage = &storey->frontage, .needs_frontage = true, .seed = draft->seed};
	pzc_region_divide(&draft->arena, region, storey->programme->unit, cut, &homes);
	PZC_EACH (home, &homes) {
		const bool fit_to_live_in =
		    home->area >= SMALLEST_HOME &&
		    (storey->level < 0 || pzc_region_meets(home, &storey->daylight));
		const int single = !fit_to_live_in ? draft->intent->spare_room : take_shop(storey, home);
		if (single) {
			pzc_draft_add_room(draft, home, storey->level,
			                   (struct pzc_room_role){room_type(draft, single), storey->bay, 0});
		} else {
			pzc_wishes_choose(&storey->wishes, draft->interiors, storey->programme, home->area,
			                  true);
			arrange(storey, home, &storey->wishes, ++draft->homes);
		}
	}
	free(homes.items);
}

static int largest_first(const void *first, const void *second) {
	const struct pzc_wish *a = first, *b = second;
	return a->area != b->area ? PZC_ORDER(b->area, a->area) : strcmp(a->type->name, b->type->name);
}

static bool has_partner(const struct pzc_wishes *hand, const struct pzc_wish *wish) {
	PZC_EACH (other, hand)
		if (pzc_wish_follows(wish, other))
			return true;
	return false;
}

/* Deals one programme out among the regions: each room to the one with the most space left, unless
 * it can join the room that it should adjoin. */
static void add_shared(struct storey *storey, const struct pzc_regions *regions,
                       bool without_hall) {
	struct pzc_draft *draft = storey->draft;
	struct pzc_wishes *hands = pzc_arena_alloc(&draft->arena, regions->count, sizeof *hands);
	double *space = pzc_arena_alloc(&draft->arena, regions->count, sizeof *space);
	int area = 0;
	for (size_t i = 0; i < regions->count; i++) {
		space[i] = regions->items[i].area;
		area += regions->items[i].area;
	}
	pzc_wishes_choose(&storey->wishes, draft->interiors, storey->programme, area, without_hall);
	if (regions->count > 1)
		pzc_sort(&storey->wishes, largest_first);
	PZC_EACH (wish, &storey->wishes) {
		size_t roomiest = 0;
		double most = -INFINITY;
		for (size_t i = 0; i < regions->count; i++) {
			const double merit =
			    space[i] + (space[i] > 0.7 * wish->area && has_partner(&hands[i], wish) ? area : 0);
			if (merit > most) {
				most = merit;
				roomiest = i;
			}
		}
		space[roomiest] -= wish->area;
		pzc_push(&hands[roomiest], *wish);
	}
	for (size_t i = 0; i < regions->count; i++) {
		if (!hands[i].count)
			pzc_push(
			    &hands[i],
			    (struct pzc_wish){.type = room_type(draft, draft->intent->spare_room), .area = 1});
		arrange(storey, &regions->items[i], &hands[i], 0);
		free(hands[i].items);
	}
}

/* Slits too narrow for a room widen the hall where they touch it. */
static void widen_hall(const struct pzc_draft *draft, struct pzc_mask *hall,
                       struct pzc_mask *slits) {
	for (bool grew = true; grew;) {
		grew = false;
		PZC_EACH_SQUARE (at, slits->box)
			for (struct pzc_edge edge = {at, 0}; edge.side < PZC_SIDES && pzc_mask_has(slits, at);
			     edge.side++)
				if (pzc_mask_has(hall, pzc_across(edge)) &&
				    !pzc_mask_has(&draft->steps, pzc_across(edge))) {
					pzc_mask_set(hall, at, true);
					pzc_mask_set(slits, at, false);
					grew = true;
				}
	}
}

/* The other slits become alcoves of the rooms beside them. */
static void add_alcoves(struct pzc_draft *draft, struct pzc_mask *slits, int level) {
	struct pzc_plan *plan = &draft->plan;
	for (bool grew = true; grew;) {
		grew = false;
		PZC_EACH_SQUARE (at, slits->box)
			for (struct pzc_edge edge = {at, 0}; edge.side < PZC_SIDES && pzc_mask_has(slits, at);
			     edge.side++) {
				const uint32_t number = pzc_plan_number_at(plan, pzc_across(edge), level);
				if (!number || pzc_mask_has(&draft->steps, pzc_across(edge)))
					continue;
				struct pzc_room *room = &plan->rooms.items[number - 1];
				room->box = pzc_box_union(room->box, pzc_box_of(at));
				plan->room_numbers[pzc_plan_slot(plan, at, level)] = number;
				pzc_mask_set(slits, at, false);
				grew = true;
			}
	}
}

static void fill_bay(struct storey *storey, struct pzc_mask *slits) {
	struct pzc_draft *draft = storey->draft;
	struct pzc_bay own = draft->bays.items[storey->bay], *bay = &own;
	bay->region = storey->level ? bay->upper : bay->region;
	struct pzc_mask hall = pzc_draft_hall(draft, bay, storey->level);
	const bool has_hall = pzc_mask_count(&hall);
	struct pzc_regions regions = {0};
	if (has_hall) {
		struct pzc_mask rest = pzc_region_squares(&draft->arena, &bay->region, bay->region.box);
		pzc_mask_remove(&rest, &hall);
		pzc_regions_take(&draft->arena, &rest, &regions);
		widen_hall(draft, &hall, &rest);
		pzc_mask_add(slits, &rest, 0);
		const struct pzc_region whole = pzc_region_of(&hall, hall.box);
		pzc_draft_add_room(
		    draft, &whole, storey->level,
		    (struct pzc_room_role){room_type(draft, draft->intent->hall), storey->bay, 0});
	} else {
		pzc_push(&regions, bay->region);
	}
	storey->frontage = squares_beside(draft, &hall);
	if (storey->programme->unit)
		PZC_EACH (region, &regions)
			add_homes(storey, region);
	else if (regions.count)
		add_shared(storey, &regions, !has_hall);
	free(regions.items);
}

void pzc_draft_rooms(struct pzc_draft *draft, int level) {
	const struct pzc_programme *programme = pzc_draft_programme(draft, level);
	struct pzc_mask slits = pzc_mask_new(&draft->arena, draft->plan.footprint.box);
	if (level)
		pzc_mask_add(&slits, &draft->overhang, 0);
	if (pzc_draft_is_small(draft) && !draft->bays.items[draft->bays.count - 1].is_wing) {
		const int type = level < 0 ? programme->wanted.items[0] : draft->intent->room;
		PZC_EACH (bay, &draft->bays)
			pzc_draft_add_room(
			    draft, level ? &bay->upper : &bay->region, level,
			    (struct pzc_room_role){room_type(draft, type), (int)(bay - draft->bays.items), 0});
		add_alcoves(draft, &slits, level);
		return;
	}
	struct storey storey = {.draft = draft,
	                        .programme = programme,
	                        .level = level,
	                        .daylight = find_daylight(draft, level)};
	for (; (size_t)storey.bay < draft->bays.count; storey.bay++)
		if (!draft->bays.items[storey.bay].is_wing)
			fill_bay(&storey, &slits);
		else if (level == 0)
			pzc_draft_add_room(
			    draft, &draft->bays.items[storey.bay].region, level,
			    (struct pzc_room_role){room_type(draft, draft->intent->wing), storey.bay, 0});
	add_alcoves(draft, &slits, level);
	free(storey.wishes.items);
}
