/* Places what was put on exact squares, or says why it cannot be there. Each becomes a generated
 * feature with one object, so the ledger, sections and reuse treat it like any other. */
#include "layout/fit.h"
#include "layout/layout.h"
#include "layout/props/props.h"

enum { MOST_NOTED = 20 };

struct putter {
	struct pzc_fitter *fitter;
	struct pzc_layout *layout;
	struct pzc_box *footprints; /* by feature; NULL until a position is counted from one */
	PZC_LIST(struct named) generated;
};

struct named {
	const char *id;
	size_t feature;
};

/* ---- Positions that are counted from a feature ---- */

static int by_id(const void *a, const void *b) {
	return strcmp(((const struct named *)a)->id, ((const struct named *)b)->id);
}

static void look_up_features(struct putter *putter) {
	const struct pzc_layout *layout = putter->layout;
	const size_t count = pzc_layout_feature_count(layout);
	putter->footprints = pzc_alloc(count, sizeof *putter->footprints);
	PZC_EACH (object, &layout->world.objects)
		if (object->intent.layer == PZC_BUILDING && !pzc_box_empty(object->box))
			putter->footprints[object->feature] =
			    pzc_box_union(putter->footprints[object->feature],
			                  object->shell ? object->shell->footprint.box : object->box);
	for (size_t feature = layout->survey->count; feature < count; feature++)
		pzc_push(&putter->generated, (struct named){pzc_layout_id(layout, feature), feature});
	pzc_sort(&putter->generated, by_id);
}

static size_t feature_named(struct putter *putter, const char *id) {
	if (!putter->footprints)
		look_up_features(putter);
	const struct pzc_features *features = putter->layout->survey->features;
	const struct pzc_feature *mapped = pzc_features_find(features, id);
	const struct named *generated =
	    pzc_search(&putter->generated, &(struct named){.id = id}, by_id);
	return mapped      ? (size_t)(mapped - features->items)
	       : generated ? generated->feature
	                   : PZC_NO_FEATURE;
}

/* Finds the square, and makes the feature that it is counted from the parent. Returns NULL, or why
 * there is none. */
static const char *locate(struct putter *putter, struct pzc_put *put, struct pzc_square *at) {
	const struct pzc_layout *layout = putter->layout;
	struct pzc_arena *scratch = &putter->fitter->scratch;
	if (!put->from) {
		*at = pzc_square_at(put->in_degrees ? pzc_project(&layout->world.projection, put->at)
		                                    : put->at);
		return NULL;
	}
	const size_t feature = feature_named(putter, put->from);
	if (feature == PZC_NO_FEATURE || !pzc_layout_shape(layout, feature)->count)
		return pzc_arena_format(scratch, "no feature has the id %s", pzc_short_id(put->from));
	if (put->parent == PZC_NO_FEATURE)
		put->parent = feature;
	struct pzc_box box = putter->footprints[feature];
	if (pzc_box_empty(box) && layout->ledger.items[feature].kind == pzc_layers[PZC_BUILDING].name)
		return pzc_arena_format(scratch, "%s is not built", pzc_short_id(put->from));
	if (pzc_box_empty(box))
		box = pzc_extent_box(pzc_shape_extent(pzc_layout_shape(layout, feature)));
	*at = pzc_square_at((struct pzc_point){box.x0 + put->at.x, box.y0 + put->at.y});
	return NULL;
}

/* ---- What is in the way ---- */

static const struct pzc_object *building_at(struct pzc_fitter *fitter, struct pzc_square at) {
	if (pzc_cover_at(&fitter->terrain, at) != PZC_ON_BUILDING)
		return NULL;
	pzc_index_find(&fitter->index, pzc_box_of(at), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *object = pzc_fitter_object(fitter, *number);
		if (pzc_is_building(object) && pzc_mask_has(&object->shell->footprint, at))
			return object;
	}
	return NULL;
}

/* A design may have a cellar or a balcony of which layout knows nothing. */
static bool has_floor(const struct pzc_object *building, int level) {
	return building && level <= building->intent.building.levels &&
	       (level >= 0 || building->intent.building.cellar || building->shell->design);
}

static const char *objection_at(struct pzc_fitter *fitter, const struct pzc_put *put,
                                struct pzc_square at, const struct pzc_object *building) {
	const struct pzc_put_intent *intent = &put->intent;
	const struct pzc_terrain_square square = *pzc_terrain_at(&fitter->terrain, at);
	const int level = (int)intent->level;
	if (square.cover == PZC_OFF_MAP)
		return "it lies off the map";
	if (building_at(fitter, at) != building)
		return "the wall of a building runs through it";
	if (intent->plant && building && !intent->ground)
		return "it lies in a building; give it a ground as well, to plant it there";
	const bool own_footing = intent->floor || intent->ground || square.floored;
	if (level == 0 && square.cover == PZC_ON_WATER && (intent->soil || intent->item.style) &&
	    !own_footing)
		return "it lies on water; give it a ground as well";
	if (level != 0 && intent->item.style && !own_footing && !has_floor(building, level))
		return "there is no floor on that level; give it a floor as well";
	return NULL;
}

static const char *objection(struct pzc_fitter *fitter, const struct pzc_put *put,
                             struct pzc_box box) {
	const struct pzc_object *building = building_at(fitter, pzc_box_first(box));
	PZC_EACH_SQUARE (at, box) {
		const char *problem = objection_at(fitter, put, at, building);
		if (problem)
			return problem;
	}
	return NULL;
}

/* The building whose outer door a square lies in front of or behind, or NULL. */
static const struct pzc_object *door_beside(struct pzc_fitter *fitter, struct pzc_square at) {
	PZC_EACH_SIDE (edge, at) {
		const bool inside = pzc_cover_at(&fitter->terrain, at) == PZC_ON_BUILDING;
		if (inside == (pzc_cover_at(&fitter->terrain, pzc_across(edge)) == PZC_ON_BUILDING))
			continue;
		const struct pzc_object *building = building_at(fitter, inside ? at : pzc_across(edge));
		if (building)
			PZC_EACH (door, &building->shell->doors)
				if (pzc_same_square(inside ? door->at : pzc_across(*door), at))
					return building;
	}
	return NULL;
}

/* ---- Placing ---- */

static void tell(struct pzc_layout *layout, const struct pzc_put *put, const char *text) {
	if (put->quiet || ++layout->puts_noted > MOST_NOTED + 1)
		return;
	if (layout->puts_noted <= MOST_NOTED)
		pzc_note(layout->notes, "%s: %s", put->place, text);
	else
		pzc_note(layout->notes, "further notes on what is put are left out; the world file's table "
		                        "\"generated\" lists all that is not placed");
}

static struct pzc_item item_of(const struct pzc_put_intent *intent, struct pzc_square at) {
	const struct pzc_box box = pzc_box_against((struct pzc_edge){at, intent->side},
	                                           intent->item.width, intent->item.depth);
	return (struct pzc_item){at,
	                         intent->item.style,
	                         (int8_t)intent->level,
	                         (uint8_t)intent->role,
	                         (uint8_t)intent->side,
	                         (uint8_t)pzc_box_width(box),
	                         (uint8_t)pzc_box_height(box)};
}

static void add_pieces(struct pzc_object *object) {
	const struct pzc_put_intent *intent = &object->intent.put;
	const int8_t level = (int8_t)intent->level;
	const struct pzc_piece tile = {.style = intent->tile,
	                               .kind = PZC_PIECE_TILE,
	                               .part = (uint8_t)intent->role,
	                               .side = (uint8_t)intent->side};
	PZC_EACH_SQUARE (at, object->box)
		if (intent->floor)
			pzc_push(
			    &object->pieces,
			    (struct pzc_placed){at, level, {.style = intent->floor, .kind = PZC_PIECE_FLOOR}});
	struct pzc_edge back = {pzc_box_first(object->box), intent->side};
	if (back.side >= PZC_SOUTH)
		back.at = pzc_steps(back.at, back.side, intent->item.depth - 1);
	if (intent->item.style)
		pzc_place_item(&object->pieces, &intent->item, back, level);
	else if (tile.style)
		pzc_push(&object->pieces, (struct pzc_placed){pzc_box_first(object->box), level, tile});
}

/* Whatever is fitted later keeps off its squares. */
static void claim(struct pzc_fitter *fitter, const struct pzc_put *put,
                  const struct pzc_object *object) {
	const struct pzc_put_intent *intent = &object->intent.put;
	const bool floors =
	    intent->floor || intent->ground || (intent->tile && intent->role == PZC_PIECE_FLOOR);
	PZC_EACH_SQUARE (at, object->box) {
		struct pzc_terrain_square *square = pzc_terrain_at(&fitter->terrain, at);
		square->floored |= floors;
		square->taken |= intent->level == 0;
		square->blocked |= intent->level == 0 && intent->blocks;
		const struct pzc_object *building =
		    intent->level == 0 && intent->blocks && (!intent->tile || intent->displaces)
		        ? door_beside(fitter, at)
		        : NULL;
		if (building)
			tell(fitter->layout, put,
			     pzc_arena_format(&fitter->scratch, "what is put at %d, %d blocks a door of %s",
			                      at.x, at.y, pzc_short_id(building->source_id)));
	}
	if (intent->level == 0 && !intent->indoors)
		pzc_index_add(&fitter->index, object->box, pzc_fitter_number(fitter, object));
}

static struct pzc_shape outline_of(struct pzc_arena *arena, struct pzc_box box) {
	enum { POINTS = 5 };
	struct pzc_path *ring = pzc_arena_alloc(arena, 1, sizeof *ring);
	*ring = (struct pzc_path){pzc_arena_alloc(arena, POINTS, sizeof *ring->items), POINTS, false};
	for (int corner = 0; corner < POINTS; corner++)
		ring->items[corner] = pzc_extent_corner(pzc_box_extent(box), corner);
	return (struct pzc_shape){PZC_SHAPE_AREA, ring, 1};
}

static void place(struct putter *putter, struct pzc_put put) {
	struct pzc_layout *layout = putter->layout;
	struct pzc_fitter *fitter = putter->fitter;
	struct pzc_square at = pzc_box_first(fitter->terrain.squares);
	const char *problem = locate(putter, &put, &at);
	const struct pzc_item item = item_of(&put.intent, at);
	const struct pzc_box box = item.style ? pzc_item_box(&item) : pzc_box_of(at);
	const struct pzc_object object = {
	    .source_id = put.id,
	    .role = pzc_layers[PZC_PUT].name,
	    .feature = pzc_layout_feature_count(layout),
	    .intent = {PZC_PUT, .put = put.intent},
	    .shape = outline_of(&layout->world.arena, box),
	    .box = box,
	};
	pzc_push(&layout->generated,
	         (struct pzc_generated){put.id, put.parent, put.tags, .shape = object.shape});
	pzc_push(&layout->ledger, (struct pzc_entry){.kind = object.role});
	if (put.skip) {
		pzc_layout_explain(layout, object.feature, put.skip);
	} else if (problem) {
		pzc_layout_explain(layout, object.feature, problem);
		tell(layout, &put,
		     pzc_arena_format(&fitter->scratch, "nothing is put, because %s", problem));
	} else if ((problem = objection(fitter, &put, box))) {
		pzc_layout_explain(layout, object.feature, problem);
		tell(layout, &put,
		     pzc_arena_format(&fitter->scratch, "nothing is put at %d, %d, because %s", at.x, at.y,
		                      problem));
	} else {
		pzc_push(&layout->world.objects, object);
		struct pzc_object *placed = pzc_fitter_object(fitter, layout->world.objects.count - 1);
		placed->intent.put.indoors = pzc_cover_at(&fitter->terrain, at) == PZC_ON_BUILDING;
		add_pieces(placed);
		claim(fitter, &put, placed);
	}
}

void pzc_layout_fit_puts(struct pzc_layout *layout, bool last) {
	struct putter putter = {layout->fitter, layout, NULL, {0}};
	size_t waiting = 0;
	PZC_EACH (put, &layout->puts) {
		if (!last && put->from && feature_named(&putter, put->from) == PZC_NO_FEATURE)
			layout->puts.items[waiting++] = *put;
		else
			place(&putter, *put);
		pzc_arena_free(&layout->fitter->scratch);
	}
	layout->puts.count = waiting;
	free(putter.footprints);
	free(putter.generated.items);
}
