#include "layout/streets/legs.h"

static const double least_alignment = 0.65, snap = 0.5;

static struct pzc_leg reversed(struct pzc_leg leg) {
	leg.backwards = !leg.backwards;
	return leg;
}

static bool is_same_sort(const struct pzc_object *road, const struct pzc_object *other) {
	const struct pzc_road_intent *a = &road->intent.road, *b = pzc_way_of(other);
	return b && !pzc_box_empty(other->box) && !a->rails == !b->rails &&
	       (a->class == PZC_PATH) == (b->class == PZC_PATH);
}

/* Its path is empty if there is none. */
static struct pzc_leg leg_after(struct pzc_fitter *fitter, struct pzc_leg leg, const bool *taken) {
	const struct pzc_point end = pzc_leg_point(&leg, leg.path.count - 1),
	                       way = pzc_way_from(pzc_leg_point(&leg, leg.path.count - 2), end);
	struct pzc_leg best = {0};
	double most = least_alignment;
	pzc_index_find(&fitter->index, pzc_box_of(pzc_square_at(end)), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (taken[*number] || !is_same_sort(pzc_fitter_object(fitter, leg.road), other))
			continue;
		PZC_EACH (path, &other->shape)
			for (int backwards = 0; backwards < 2 && path->count > 1; backwards++) {
				const struct pzc_leg next = {*number, *path, backwards};
				const double alignment = pzc_dot(way, pzc_way_from(end, pzc_leg_point(&next, 1)));
				if (pzc_distance(end, pzc_leg_point(&next, 0)) < snap && alignment > most) {
					most = alignment;
					best = next;
				}
			}
	}
	return best;
}

static void follow(struct pzc_fitter *fitter, struct pzc_leg leg, double reach, bool *taken,
                   struct pzc_legs *legs) {
	while (reach > 0 && (leg = leg_after(fitter, leg, taken)).path.count) {
		taken[leg.road] = true;
		pzc_push(legs, leg);
		reach -= pzc_shape_length(&(struct pzc_shape){PZC_SHAPE_LINE, &leg.path, 1});
	}
}

size_t pzc_legs_through(struct pzc_fitter *fitter, struct pzc_leg middle, double reach, bool *taken,
                        struct pzc_legs *legs) {
	struct pzc_legs behind = {0};
	taken[middle.road] = true;
	follow(fitter, reversed(middle), reach, taken, &behind);
	legs->count = 0;
	for (size_t i = behind.count; i-- > 0;)
		pzc_push(legs, reversed(behind.items[i]));
	pzc_push(legs, middle);
	follow(fitter, middle, reach, taken, legs);
	free(behind.items);
	return behind.count;
}
