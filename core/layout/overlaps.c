/* Mapped things that lie on one another. */
#include "layout/fit.h"

enum {
	BUCKET_TILES = 64,
	LARGEST_MEASURED = 4096, /* squares; larger areas have things on them as a matter of course */
	TREE_CLEARANCE = 2,      /* nothing grows so near to a building */
};

static bool is_paved_area(const struct pzc_object *object) {
	return pzc_road_of(object) && object->intent.road.area && !object->intent.road.bridge &&
	       !pzc_box_empty(object->box);
}

static bool is_island_in(const struct pzc_object *island, const struct pzc_object *paved) {
	return island->feature != paved->feature &&
	       pzc_box_covers(pzc_box_grown(paved->box, 1), island->box) &&
	       pzc_shape_area(&island->shape) < 0.8 * pzc_shape_area(&paved->shape) &&
	       pzc_shape_contains(&paved->shape, &island->shape);
}

static void cut_islands(struct pzc_fitter *fitter, const struct pzc_index *areas,
                        struct pzc_object *paved) {
	PZC_LIST(struct pzc_path) rings = {0};
	PZC_EACH (ring, &paved->shape)
		pzc_push(&rings, *ring);
	pzc_index_find(areas, paved->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *island = pzc_fitter_object(fitter, *number);
		if (is_island_in(island, paved))
			PZC_EACH (ring, &island->shape)
				pzc_push(&rings, (struct pzc_path){ring->items, ring->count, !ring->hole});
	}
	if (rings.count > paved->shape.count)
		paved->shape = (struct pzc_shape){
		    PZC_SHAPE_AREA, pzc_arena_keep(&fitter->layout->world.arena, &rings), rings.count};
	free(rings.items);
}

void pzc_fit_islands(struct pzc_fitter *fitter) {
	struct pzc_index areas;
	pzc_index_init(&areas, pzc_map_squares(&fitter->layout->world.projection), BUCKET_TILES);
	PZC_EACH_OBJECT (object, fitter, 0)
		if ((object->intent.layer == PZC_LAND || object->intent.layer == PZC_WATER) &&
		    pzc_form_of(&object->intent).fills)
			pzc_index_add(&areas, object->box, pzc_fitter_number(fitter, object));
	PZC_EACH_OBJECT (object, fitter, 0)
		if (is_paved_area(object))
			cut_islands(fitter, &areas, object);
	pzc_index_free(&areas);
}

static bool hides(enum pzc_cover cover, enum pzc_layer layer) {
	return cover > PZC_RESERVED && (layer == PZC_LAND || cover != PZC_ON_WATER);
}

static void account_for_area(struct pzc_fitter *fitter, const struct pzc_object *area) {
	size_t squares = 0, hidden = 0;
	pzc_object_scan(&fitter->layout->world, area, area->box, &fitter->scan);
	PZC_EACH (span, &fitter->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span)) {
			squares++;
			hidden += hides(pzc_cover_at(&fitter->terrain, at), area->intent.layer);
		}
	if (2 * hidden > squares)
		pzc_layout_remark(
		    fitter->layout, area,
		    pzc_arena_format(&fitter->scratch, "%zu of its %zu tiles, which lie under %s", hidden,
		                     squares,
		                     area->intent.layer == PZC_LAND ? "roads, water or buildings"
		                                                    : "roads or buildings"));
}

static const char *why_no_tree(struct pzc_fitter *fitter, struct pzc_square at) {
	PZC_EACH_SQUARE (near, pzc_box_grown(pzc_box_of(at), TREE_CLEARANCE))
		if (pzc_cover_at(&fitter->terrain, near) == PZC_ON_BUILDING)
			return "it stands in or against a building";
	if (pzc_cover_at(&fitter->terrain, at) == PZC_ON_WATER)
		return "it stands in water";
	const struct pzc_object *way = pzc_fit_way_at(fitter, at);
	return way && !way->intent.road.raised ? "it stands on a road or a path" : NULL;
}

static void account_for_tree(struct pzc_fitter *fitter, struct pzc_object *tree) {
	const char *reason = why_no_tree(fitter, pzc_square_at(tree->shape.items[0].items[0]));
	if (reason)
		pzc_layout_skip(fitter->layout, tree, reason);
}

/* A road is cut where a building stands on its middle. */
static void account_for_cuts(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_mask *ground = &building->shell->ground;
	pzc_index_find(&fitter->index, ground->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (!pzc_road_line_of(road) || pzc_is_generated(fitter->layout, road))
			continue;
		bool cut = false;
		pzc_scan_band(&fitter->scan, &road->shape, 0, pzc_box_grown(ground->box, -1));
		PZC_EACH (span, &fitter->scan)
			PZC_EACH_SQUARE (at, pzc_span_box(span))
				cut |= pzc_mask_covers(ground, pzc_box_grown(pzc_box_of(at), 1));
		if (cut)
			pzc_layout_remark(fitter->layout, road,
			                  pzc_arena_format(&fitter->scratch, "the stretch that %s stands on",
			                                   building->source_id));
	}
}

static bool is_small_area(const struct pzc_layout *layout, const struct pzc_object *object) {
	const struct pzc_layer_traits *layer = pzc_layer_of(&object->intent);
	return (object->intent.layer == PZC_LAND || object->intent.layer == PZC_WATER) &&
	       pzc_form_of(&object->intent).fills && pzc_box_area(object->box) <= LARGEST_MEASURED &&
	       strcmp(layout->ledger.items[object->feature].kind, layer->name) == 0;
}

void pzc_fit_account_for_overlaps(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (object, fitter, 0) {
		if (pzc_box_empty(object->box) || pzc_is_generated(fitter->layout, object))
			continue;
		if (pzc_is_building(object))
			account_for_cuts(fitter, object);
		else if (is_small_area(fitter->layout, object))
			account_for_area(fitter, object);
		else if (object->intent.layer == PZC_OBJECT && object->shape.type == PZC_SHAPE_POINT &&
		         object->shape.count == 1)
			account_for_tree(fitter, object);
		pzc_arena_free(&fitter->scratch);
	}
}
