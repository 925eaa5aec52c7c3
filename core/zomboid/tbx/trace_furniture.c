/* Traces furniture, and what the editor counts as such: railings, wide doors and window trim. */
#include "zomboid/tbx/tracing.h"

/* A piece in its place, whatever it is made from. */
struct furnishing {
	pzc_style_id style;
	enum pzc_tbx_layer layer;
	struct pzc_edge back; /* of its north-west square */
	int floor, columns, rows;
};

static bool same_furniture(const struct pzc_tbx_furniture *a, const struct pzc_tbx_furniture *b) {
	for (int side = 0; side < PZC_SIDES; side++) {
		if (a->orients[side].count != b->orients[side].count)
			return false;
		for (size_t i = 0; i < a->orients[side].count; i++) {
			const struct pzc_tbx_placed *one = &a->orients[side].items[i],
			                            *other = &b->orients[side].items[i];
			if (one->tile != other->tile || !pzc_same_square(one->at, other->at))
				return false;
		}
	}
	return a->layer == b->layer;
}

/* With all the ways that it can face, so that a mapper can turn it. */
static struct pzc_tbx_furniture definition_of(struct pzc_tracing *tracing,
                                              const struct furnishing *piece) {
	struct pzc_tbx_furniture furniture = {.layer = piece->layer};
	for (int side = 0; side < PZC_SIDES; side++) {
		const int columns = side % 2 == (int)piece->back.side % 2 ? piece->columns : piece->rows;
		for (int i = 0; i < piece->columns * piece->rows; i++) {
			const pzc_tbx_tile tile =
			    pzc_tracing_tile(tracing, piece->style, PZC_PART_SIDE + side, (size_t)i);
			if (tile)
				pzc_push(&furniture.orients[side],
				         (struct pzc_tbx_placed){.at = {i % columns, i / columns}, .tile = tile});
		}
	}
	return furniture;
}

static bool claim_all(struct pzc_tracing *tracing, const struct furnishing *piece,
                      const struct pzc_tbx_tiles *tiles) {
	for (int claiming = false; claiming <= true; claiming++)
		PZC_EACH (placed, tiles) {
			const struct pzc_square at = {piece->back.at.x + placed->at.x,
			                              piece->back.at.y + placed->at.y};
			struct pzc_wanted *wanted = pzc_tracing_find(tracing, at, piece->floor, placed->tile);
			if (!wanted)
				return false;
			wanted->claimed = claiming;
		}
	return tiles->count > 0;
}

static void add(struct pzc_tracing *tracing, struct furnishing piece) {
	struct pzc_tbx *tbx = tracing->tbx;
	const struct pzc_tbx_furniture furniture = definition_of(tracing, &piece);
	size_t number = 0;
	while (number < tbx->furniture.count &&
	       !same_furniture(&tbx->furniture.items[number], &furniture))
		number++;
	const bool placed = claim_all(tracing, &piece, &furniture.orients[piece.back.side]);
	if (placed)
		pzc_tracing_add(tracing, piece.floor,
		                (struct pzc_tbx_object){.type = PZC_TBX_FURNISHING,
		                                        .at = piece.back.at,
		                                        .side = (int)piece.back.side,
		                                        .furniture = number,
		                                        .size = {piece.columns, piece.rows}});
	if (placed && number == tbx->furniture.count)
		pzc_push(&tbx->furniture, furniture);
	else
		for (int side = 0; side < PZC_SIDES; side++)
			free(furniture.orients[side].items);
}

/* Mount by mount, so that a counter comes before what stands on it. */
static void add_items(struct pzc_tracing *tracing, const struct pzc_plan *plan) {
	static const enum pzc_tbx_layer layers[] = {
	    [PZC_MOUNT_RUG] = PZC_TBX_FLOOR_FURNITURE,    [PZC_MOUNT_STANDING] = PZC_TBX_FURNITURE,
	    [PZC_MOUNT_ON_TOP] = PZC_TBX_FURNITURE,       [PZC_MOUNT_HUNG] = PZC_TBX_WALL_FURNITURE,
	    [PZC_MOUNT_CURTAIN] = PZC_TBX_WALL_FURNITURE,
	};
	for (size_t mount = 0; mount < PZC_COUNT(layers); mount++)
		PZC_EACH (item, &plan->items) {
			const struct pzc_square at = {item->at.x - tracing->origin.x,
			                              item->at.y - tracing->origin.y};
			if (item->mount == mount)
				add(tracing, (struct furnishing){item->style,
				                                 layers[mount],
				                                 {at, item->back},
				                                 item->level - plan->lowest,
				                                 item->columns,
				                                 item->rows});
		}
}

/* Each edge of a wide door is a wall with a gap and, after it, that edge's part of the door. */
static bool starts_wide_door(const struct pzc_tracing *tracing, const struct pzc_placed *fitting) {
	for (const struct pzc_placed *other = fitting;
	     other-- > tracing->pieces.items && pzc_same_square(other->at, fitting->at);)
		if (other->piece.kind == PZC_PIECE_WALL && other->piece.side == fitting->piece.side)
			return other->piece.part == PZC_WALL_GAP && fitting->piece.part == 0;
	return false;
}

static void add_on_edge(struct pzc_tracing *tracing, const struct pzc_placed *placed) {
	const struct pzc_piece *piece = &placed->piece;
	struct furnishing one = {
	    piece->style, PZC_TBX_WALLS, {placed->at, piece->side}, placed->level, 1, 1};
	if (piece->kind == PZC_PIECE_WALL && piece->trim) {
		one.style = piece->trim;
		one.layer = PZC_TBX_WALL_OVERLAY;
	} else if (piece->kind == PZC_PIECE_FITTING && starts_wide_door(tracing, placed)) {
		*(piece->side == PZC_NORTH ? &one.columns : &one.rows) =
		    (int)tracing->palette.styles[piece->style].parts[PZC_PART_SIDE + piece->side].count;
	} else if (piece->kind != PZC_PIECE_FENCE) {
		return;
	}
	add(tracing, one);
}

void pzc_trace_furniture(struct pzc_tracing *tracing) {
	if (tracing->building->plan)
		add_items(tracing, tracing->building->plan);
	PZC_EACH (placed, &tracing->pieces) {
		const struct pzc_piece *piece = &placed->piece;
		add_on_edge(tracing, placed);
		if (!tracing->building->plan && piece->kind == PZC_PIECE_STANDING)
			add(tracing, (struct furnishing){piece->style,
			                                 PZC_TBX_FURNITURE,
			                                 {placed->at, piece->side},
			                                 placed->level,
			                                 1,
			                                 1});
	}
}
