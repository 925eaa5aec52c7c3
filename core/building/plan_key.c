/* Tells whether a building would get the plan that an earlier build drew for it. */
#include "building/planner.h"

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
	key = pzc_hash(with_mask(key, &shell->ground), (uint64_t)shell->base);
	PZC_EACH (door, &shell->upper_doors)
		key = pzc_hash(pzc_hash_square(key, door->edge.at.x, door->edge.at.y),
		               (uint64_t)door->level * PZC_SIDES + door->edge.side);
	key =
	    pzc_hash_bytes(key, shell->neighbours, shell->neighbours ? pzc_box_area(shell->around) : 0);
	return with_edges(with_edges(key, &shell->doors), &shell->passage);
}

/* Styles and rooms are numbered anew by every build, so they count by what they are. */
static uint64_t with_field(uint64_t key, const struct pzc_field *field, const void *member,
                           const struct pzc_interiors *interiors) {
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		return pzc_hash_number(key, *(const double *)member);
	case PZC_FIELD_INTEGER:
	case PZC_FIELD_OPTION:
		return pzc_hash(key, (uint64_t) * (const int *)member);
	case PZC_FIELD_FLAG:
		return pzc_hash(key, *(const bool *)member);
	case PZC_FIELD_TEXT:
	case PZC_FIELD_WORD:
		return pzc_hash_optional(key, *(const char *const *)member);
	case PZC_FIELD_STYLE:
		return pzc_hash(key, interiors->style_keys.items[*(const pzc_style_id *)member]);
	case PZC_FIELD_PROGRAMME:
		return pzc_hash(key, interiors->programmes.items[*(const int *)member].digest);
	case PZC_FIELD_ROOM:
		return pzc_hash(key, interiors->rooms.items[*(const int *)member].digest);
	case PZC_FIELD_FINISHES:
		return pzc_hash(key, interiors->finishes.items[*(const int *)member].digest);
	case PZC_FIELD_DESIGNS: /* their plans are not kept */
	case PZC_FIELD_FURNITURE:
	case PZC_FIELD_GATE:
	case PZC_FIELD_GATES:
	case PZC_FIELD_PROPS:
		break; /* no plan reads one */
	}
	return key;
}

uint64_t pzc_plan_key(const struct pzc_world *world, const struct pzc_object *building,
                      const struct pzc_interiors *interiors) {
	uint64_t key = pzc_hash_number(pzc_object_seed(world, building),
	                               world->projection.reference.metres_per_tile);
	PZC_EACH (field, pzc_layer_of(&building->intent))
		if (!(field->traits & PZC_FIELD_UNPLANNED))
			key = with_field(key, field, pzc_field_in(&building->intent, field), interiors);
	return with_shell(key, building->shell);
}
