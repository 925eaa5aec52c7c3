/* Nothing stands on a way, at a door or in a gate, and nothing closes a gap that people walk
 * through. */
#include "layout/props/props.h"

enum { DETOUR = 2 }; /* how far from a piece the way round it may lead */

static void place_layer(struct pzc_placed_pieces *pieces, const struct pzc_item *item) {
	struct pzc_piece piece = pzc_item_piece(item);
	const struct pzc_box box = pzc_item_box(item);
	PZC_EACH_SQUARE (at, box) {
		if (piece.style)
			pzc_push(pieces, (struct pzc_placed){at, item->level, piece});
		piece.part++;
	}
}

void pzc_place_item(struct pzc_placed_pieces *pieces, const struct pzc_furniture *item,
                    struct pzc_edge back, int level) {
	const struct pzc_box box = pzc_item_squares(item, back);
	const pzc_style_id layers[] = {item->style, item->with, item->above[0], item->above[1]};
	for (int i = 0; i < (int)PZC_COUNT(layers) && level + i - 1 <= PZC_HIGHEST_LEVEL; i++)
		place_layer(pieces, &(struct pzc_item){pzc_box_first(box), layers[i],
		                                       (int8_t)(level + pzc_max(0, i - 1)), item->mount,
		                                       (uint8_t)back.side, (uint8_t)pzc_box_width(box),
		                                       (uint8_t)pzc_box_height(box)});
}

struct pzc_dresser pzc_public_dresser(struct pzc_fitter *fitter, struct pzc_object *owner) {
	return (struct pzc_dresser){
	    fitter,       &owner->pieces, pzc_object_seed(&fitter->layout->world, owner),
	    PZC_RESERVED, true,           {0}};
}

enum pzc_side pzc_back_for(const struct pzc_furniture *item, enum pzc_side side) {
	while (!(item->backs & 1U << side))
		side = item->backs & 1U << pzc_opposite(side) ? pzc_opposite(side) : pzc_turn(side);
	return side;
}

/* A hedge fills the square that owns its edge, so none that owns a barrier will do. */
static bool is_vacant(const struct pzc_dresser *dresser, struct pzc_square at) {
	const struct pzc_terrain_square square = *pzc_terrain_at(&dresser->fitter->terrain, at);
	if (square.taken || square.north || square.west || square.under_deck || square.is_ramp ||
	    (square.in_plot && !pzc_box_holds(dresser->plot, at)))
		return false;
	if (square.cover != PZC_ON_PATH && square.cover != PZC_ON_LANE)
		return square.cover <= dresser->worst_soil;
	return dresser->on_paving && !pzc_fit_is_thoroughfare(dresser->fitter, at);
}

bool pzc_may_stand(const struct pzc_dresser *dresser, struct pzc_box box) {
	PZC_EACH_SQUARE (at, box)
		if (!is_vacant(dresser, at))
			return false;
	return true;
}

static bool can_step(struct pzc_terrain *terrain, struct pzc_edge step) {
	const struct pzc_terrain_square there = *pzc_terrain_at(terrain, pzc_across(step));
	return there.cover < PZC_ON_WATER && !there.blocked &&
	       pzc_barrier_at(terrain, step) != PZC_FENCED;
}

static void walk_round(struct pzc_terrain *terrain, struct pzc_mask *unvisited,
                       struct pzc_square at) {
	pzc_mask_set(unvisited, at, false);
	PZC_EACH_SIDE (step, at)
		if (pzc_mask_has(unvisited, pzc_across(step)) && can_step(terrain, step))
			walk_round(terrain, unvisited, pzc_across(step));
}

/* Whether all the squares that a box now joins would stay joined without it. */
static bool has_way_round(struct pzc_fitter *fitter, struct pzc_box box) {
	struct pzc_mask unvisited = pzc_mask_new(&fitter->scratch, pzc_box_grown(box, DETOUR));
	pzc_mask_fill(&unvisited, unvisited.box, true);
	pzc_mask_fill(&unvisited, box, false);
	int walks = 0;
	PZC_EACH_SQUARE (at, box)
		PZC_EACH_SIDE (step, at)
			if (pzc_mask_has(&unvisited, pzc_across(step)) && can_step(&fitter->terrain, step)) {
				if (walks++)
					return false;
				walk_round(&fitter->terrain, &unvisited, pzc_across(step));
			}
	return true;
}

bool pzc_stand(struct pzc_dresser *dresser, const struct pzc_furniture *item,
               struct pzc_edge back) {
	back.side = pzc_back_for(item, back.side);
	const struct pzc_box box = pzc_item_squares(item, back);
	const bool blocks = item->mount != PZC_MOUNT_RUG;
	if (!pzc_may_stand(dresser, box) || (blocks && !has_way_round(dresser->fitter, box)))
		return false;
	PZC_EACH_SQUARE (at, box) {
		struct pzc_terrain_square *square = pzc_terrain_at(&dresser->fitter->terrain, at);
		square->taken = true;
		square->blocked = blocks;
	}
	pzc_place_item(dresser->pieces, item, back, 0);
	return true;
}

void pzc_pave(struct pzc_placed_pieces *pieces, struct pzc_box box, pzc_style_id ground) {
	PZC_EACH_SQUARE (at, box)
		pzc_place(
		    pieces, at,
		    (struct pzc_piece){.style = ground, .kind = PZC_PIECE_GROUND, .part = PZC_GROUND_PATH});
}

static void add_seats(struct pzc_dresser *dresser, const struct pzc_furniture *seat,
                      struct pzc_box table, enum pzc_side side) {
	const struct pzc_box row = pzc_box_beside(table, side);
	PZC_EACH_SQUARE (at, row)
		if (seat->backs & 1U << side && pzc_roll(&dresser->seed, 6))
			pzc_stand(dresser, seat, (struct pzc_edge){at, side});
}

bool pzc_stand_free(struct pzc_dresser *dresser, const struct pzc_prop *line,
                    const struct pzc_furniture *item, struct pzc_edge back) {
	back.side = pzc_back_for(item, back.side);
	const struct pzc_box box = pzc_item_squares(item, back), round_it = pzc_box_grown(box, 1);
	if (!pzc_may_stand(dresser, round_it) || !pzc_stand(dresser, item, back))
		return false;
	if (line->seat.count) {
		const struct pzc_furniture *seat = pzc_pick(dresser, &line->seat);
		add_seats(dresser, seat, box, back.side);
		add_seats(dresser, seat, box, pzc_opposite(back.side));
	}
	if (line->ground)
		pzc_pave(dresser->pieces, round_it, line->ground);
	pzc_terrain_take(&dresser->fitter->terrain, round_it);
	return true;
}

/* A line's draws depend on its place and its first piece, so adding one changes no other's. */
int pzc_prop_count(struct pzc_dresser *dresser, const struct pzc_object *owner,
                   const struct pzc_prop *line, double squares) {
	enum { MOST_PIECES = 400 };
	const struct pzc_world *world = &dresser->fitter->layout->world;
	const double metres = world->projection.reference.metres_per_tile,
	             area = squares * metres * metres;
	dresser->seed = pzc_hash(pzc_hash_text(pzc_object_seed(world, owner),
	                                       world->styles.items[line->piece.items[0].style].name),
	                         line->place);
	if (area < line->from || pzc_hash_fraction(dresser->seed) >= line->chance)
		return 0;
	return line->count + (line->per > 0 ? (int)fmin(area / line->per, MOST_PIECES) : 0);
}
