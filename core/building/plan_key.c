/* Tells whether a building would get the plan that an earlier build drew for it. */
#include "building/draft.h"

static uint64_t with_mask(uint64_t key, const struct pzc_mask *mask) {
	key = pzc_hash_bytes(key, &mask->box, sizeof mask->box);
	return pzc_hash_bytes(key, mask->squares, pzc_box_area(mask->box));
}

static uint64_t with_edges(uint64_t key, const struct pzc_edges *edges) {
	PZC_EACH (edge, edges)
		key = pzc_hash(pzc_hash_square(key, edge->at.x, edge->at.y), edge->side);
	return pzc_hash(key, edges->count);
}

static uint64_t with_shell(uint64_t key, const struct pzc_shell *shell) {
	key = with_mask(with_mask(key, &shell->footprint), &shell->outdoors);
	key =
	    pzc_hash_bytes(key, shell->neighbours, shell->neighbours ? pzc_box_area(shell->around) : 0);
	return with_edges(with_edges(key, &shell->doors), &shell->passage);
}

/* Every field that drawing a plan reads must be here. */
static uint64_t with_intent(uint64_t key, const struct pzc_building_intent *intent,
                            const struct pzc_interiors *interiors) {
	const uint64_t *styles = interiors->style_keys.items;
	const uint64_t values[] = {
	    (uint64_t)intent->levels,
	    (uint64_t)intent->bay,
	    (uint64_t)intent->roof_shape,
	    styles[intent->door],
	    styles[intent->home_door],
	    styles[intent->window],
	    styles[intent->inner_wall],
	    styles[intent->floor],
	    interiors->programmes.items[intent->rooms].digest,
	    interiors->programmes.items[intent->upper_rooms].digest,
	    interiors->programmes.items[intent->cellar].digest,
	    interiors->rooms.items[intent->room].digest,
	    interiors->rooms.items[intent->hall].digest,
	    interiors->rooms.items[intent->spare_room].digest,
	    interiors->finishes.items[intent->finishes].digest,
	};
	return pzc_hash_bytes(key, values, sizeof values);
}

uint64_t pzc_draft_key(const struct pzc_draft *draft) {
	const uint64_t key =
	    with_shell(pzc_hash(draft->seed, (uint64_t)draft->window_spacing), draft->shell);
	return with_intent(key, draft->intent, draft->interiors);
}
