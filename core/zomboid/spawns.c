#include "zomboid/spawns.h"

enum { MOST_UNMARKED = 16 };

/* From the least to the most suitable. */
enum merit { ANY_BUILDING, HOME, MARKED };

struct candidate {
	enum merit merit;
	uint64_t lot; /* a draw that no other building affects */
	struct pzc_square at;
};

static int by_merit(const void *first, const void *second) {
	const struct candidate *a = first, *b = second;
	return a->merit != b->merit ? PZC_ORDER(b->merit, a->merit) : PZC_ORDER(a->lot, b->lot);
}

/* On a road if there is one, since that is sure to be dry land. */
static struct pzc_square open_air_start(const struct pzc_world *world) {
	const struct pzc_extent map = pzc_box_extent(pzc_map_squares(&world->projection));
	const struct pzc_point centre =
	    pzc_extent_centre(pzc_box_extent(pzc_cell_squares(world->sections.items[0].cells)));
	struct pzc_point start = centre;
	PZC_EACH (object, &world->objects)
		if (object->intent.layer == PZC_ROAD) {
			const struct pzc_point nearest =
			    pzc_shape_nearest(&object->shape, pzc_extent_centre(map)).point;
			start = pzc_box_holds(object->box, pzc_square_at(nearest)) ? nearest : start;
		}
	return pzc_square_at(start);
}

void pzc_spawn_points(const struct pzc_world *world, struct pzc_buffer *out,
                      struct pzc_notes *notes) {
	PZC_LIST(struct candidate) candidates = {0};
	PZC_EACH (object, &world->objects) {
		const struct pzc_building_intent *intent = &object->intent.building;
		if (object->plan)
			pzc_push(&candidates,
			         (struct candidate){intent->spawn  ? MARKED
			                            : intent->home ? HOME
			                                           : ANY_BUILDING,
			                            pzc_hash_text(pzc_object_seed(world, object), "spawn"),
			                            object->plan->start});
	}
	if (!candidates.count) {
		pzc_note(notes, "the map has no buildings, so players start outdoors");
		pzc_push(&candidates, (struct candidate){.at = open_air_start(world)});
	}
	pzc_sort(&candidates, by_merit);
	/* Every profession without a list of its own falls back to this one. */
	pzc_put_text(out, "function SpawnPoints()\n  return {\n    unemployed = {\n");
	const enum merit best = candidates.items[0].merit;
	PZC_EACH (candidate, &candidates)
		if (candidate->merit == best &&
		    (best == MARKED || candidate - candidates.items < MOST_UNMARKED))
			pzc_put_format(out, "      { posX = %d, posY = %d, posZ = 0 },\n", candidate->at.x,
			               candidate->at.y);
	pzc_put_text(out, "    },\n  }\nend\n");
	free(candidates.items);
}
