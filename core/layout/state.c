#include "layout/state.h"

const char *const pzc_outcome_names[PZC_OUTCOMES] = {"placed-section", "placed-world", "evidence"};

const struct pzc_edge_fate_words pzc_edge_fates[PZC_EDGE_FATES] = {
    [PZC_EDGE_PLACED] = {"placed", "placed", NULL},
    [PZC_EDGE_ON_BUILDING] = {"on_building", "on a building", "it lies on a building"},
    [PZC_EDGE_ON_WATER] = {"on_water", "on water", "it lies on water"},
    [PZC_EDGE_ON_ROAD] = {"on_road", "opened for a road", "it lies on the ramp of a bridge"},
    [PZC_EDGE_OVERLAPS] = {"overlapping", "overlapping another fence",
                           "it overlaps another gate or fence"},
    [PZC_EDGE_OFF_MAP] = {"off_map", "off the map", "it lies off the map"},
};

const char *pzc_layout_id(const struct pzc_layout *layout, size_t feature) {
	const struct pzc_generated *generated = pzc_layout_generated(layout, feature);
	return generated ? generated->id : layout->survey->features->items[feature].id;
}

const struct pzc_shape *pzc_layout_shape(const struct pzc_layout *layout, size_t feature) {
	const struct pzc_generated *generated = pzc_layout_generated(layout, feature);
	return generated ? &generated->shape : &layout->survey->items[feature].shape;
}

void pzc_layout_explain(struct pzc_layout *layout, size_t feature, const char *reason) {
	if (!layout->ledger.items[feature].reason)
		layout->ledger.items[feature].reason = pzc_arena_format(&layout->world.arena, "%s", reason);
}

void pzc_layout_absorb(struct pzc_layout *layout, struct pzc_object *object, const char *what,
                       const struct pzc_object *host) {
	struct pzc_entry *entry = &layout->ledger.items[object->feature];
	entry->kind = "detail";
	entry->reason = pzc_arena_format(
	    &layout->world.arena, "it is not built by itself, but as %s %s", what, host->source_id);
	object->box = (struct pzc_box){0};
}

void pzc_layout_skip(struct pzc_layout *layout, struct pzc_object *object, const char *reason) {
	pzc_layout_explain(layout, object->feature, reason);
	object->box = (struct pzc_box){0};
}

void pzc_layout_remark(struct pzc_layout *layout, const struct pzc_object *object,
                       const char *part) {
	pzc_layout_explain(layout, object->feature, part);
}
