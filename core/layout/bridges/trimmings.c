#include "layout/bridges/bridges.h"

enum { PIER_SPACING = 8, CLOSEST_PIERS = 3 };

/* Nothing else may stand on a ramp or on stairs, and no yard reaches under a deck. */
static void show_in_terrain(struct pzc_terrain *terrain, const struct pzc_object *overpass) {
	PZC_EACH (placed, &overpass->pieces) {
		struct pzc_terrain_square *square = pzc_terrain_at(terrain, placed->at);
		if (placed->level) {
			square->under_deck = true;
			square->cover = square->cover == PZC_OPEN ? PZC_RESERVED : square->cover;
		} else if (placed->piece.kind == PZC_PIECE_GROUND) {
			square->cover = square->cover <= PZC_RESERVED ? PZC_ON_PATH : square->cover;
			square->taken = true;
		} else {
			square->cover = PZC_ON_STREET;
			square->is_ramp = square->taken = true;
		}
	}
}

/* Whether a ramp or a flight of stairs arrives at this edge of a deck. */
static bool leads_down(struct pzc_fitter *fitter, struct pzc_edge edge) {
	const struct pzc_square below = pzc_across(edge);
	if (!pzc_terrain_at(&fitter->terrain, below)->is_ramp)
		return false;
	pzc_index_find(&fitter->index, pzc_box_of(below), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		for (size_t i = 0; other->intent.layer == PZC_OVERPASS && i < other->pieces.count; i++) {
			const struct pzc_placed *placed = &other->pieces.items[i];
			const int top = placed->piece.kind == PZC_PIECE_RAMP ? PZC_RAMP_SQUARES - 1 : 0;
			if ((placed->piece.kind == PZC_PIECE_RAMP || placed->piece.kind == PZC_PIECE_STAIRS) &&
			    pzc_same_square(placed->at, below))
				return placed->piece.part == top && placed->piece.side == pzc_opposite(edge.side);
		}
	}
	return false;
}

static bool is_road_at(struct pzc_terrain *terrain, struct pzc_square at) {
	const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
	return pzc_is_road(square.cover) && !square.is_ramp;
}

/* Piers stand in step, and on each side of a road beneath, a square clear of it. */
static bool wants_pier(struct pzc_terrain *terrain, struct pzc_edge rim) {
	const enum pzc_side along = pzc_along(rim.side);
	PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(rim.at), 1))
		if (is_road_at(terrain, at))
			return false;
	return pzc_terrain_is_free(terrain, pzc_box_of(rim.at), PZC_ON_WATER) &&
	       ((along == PZC_EAST ? rim.at.x : rim.at.y) % PIER_SPACING == 0 ||
	        is_road_at(terrain, pzc_steps(rim.at, along, 2)) ||
	        is_road_at(terrain, pzc_steps(rim.at, along, -2)));
}

static bool has_pier_near(const struct pzc_object *overpass, struct pzc_square at) {
	PZC_EACH (placed, &overpass->pieces)
		if (placed->piece.kind == PZC_PIECE_STANDING &&
		    pzc_steps_between(placed->at, at) <= CLOSEST_PIERS)
			return true;
	return false;
}

static void trim_rim(struct pzc_fitter *fitter, struct pzc_object *overpass, struct pzc_edge rim) {
	const struct pzc_road_intent *intent = &overpass->intent.road;
	const struct pzc_edge owned = pzc_edge_owned(rim);
	if (intent->railing && pzc_box_holds(fitter->terrain.squares, pzc_across(rim)))
		pzc_push(&overpass->pieces,
		         (struct pzc_placed){
		             owned.at,
		             1,
		             {.style = intent->railing, .kind = PZC_PIECE_FENCE, .side = owned.side}});
	if (intent->pier && wants_pier(&fitter->terrain, rim) && !has_pier_near(overpass, rim.at)) {
		pzc_place(&overpass->pieces, rim.at,
		          (struct pzc_piece){.style = intent->pier, .kind = PZC_PIECE_STANDING});
		pzc_terrain_take(&fitter->terrain, pzc_box_of(rim.at));
		pzc_terrain_at(&fitter->terrain, rim.at)->blocked = true;
	}
}

static void trim_deck(struct pzc_fitter *fitter, struct pzc_object *overpass) {
	for (size_t i = 0, count = overpass->pieces.count; i < count; i++) {
		const struct pzc_placed placed = overpass->pieces.items[i];
		PZC_EACH_SIDE (edge, placed.at)
			if (placed.level && !pzc_terrain_at(&fitter->terrain, pzc_across(edge))->under_deck &&
			    !leads_down(fitter, edge))
				trim_rim(fitter, overpass, edge);
	}
}

void pzc_fit_overpasses(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (object, fitter, 0)
		if (object->intent.layer == PZC_OVERPASS)
			show_in_terrain(&fitter->terrain, object);
	PZC_EACH_OBJECT (object, fitter, 0)
		if (object->intent.layer == PZC_OVERPASS)
			trim_deck(fitter, object);
}
