/* Adds the user tiles by which what the objects lay becomes the painting, square by square. */
#include "zomboid/tbx/tracing.h"
#include "zomboid/write/square.h"

enum { USER_TILE = 100, IMPOSSIBLE = 1 << 20 };

/* Only a floor goes in the first layer, where it takes the place of the map's ground. */
static int cost_in(const struct pzc_wanted *wanted, int layer, const pzc_tbx_tile *laid) {
	if ((layer == PZC_TBX_FLOOR) != (wanted->layer == PZC_TBX_FLOOR) || layer == PZC_TBX_VEGETATION)
		return IMPOSSIBLE;
	return laid[layer] == wanted->tile ? 0 : USER_TILE + abs(layer - wanted->layer);
}

/* Gives each tile a layer, in order, so that every filled slot is used and as few as can be are
 * changed. False if there is no way. */
static bool assign(const struct pzc_traced_square *square, const pzc_tbx_tile *laid,
                   uint8_t *layers) {
	/* The least cost of placing the tiles from one on, in the layers from one on. */
	int costs[PZC_MOST_TILES + 1][PZC_TBX_LAYERS + 1] = {{0}};
	for (size_t tile = square->count + 1; tile-- > 0;) {
		costs[tile][PZC_TBX_LAYERS] = tile < square->count ? IMPOSSIBLE : 0;
		for (int layer = PZC_TBX_LAYERS; layer-- > 0;) {
			costs[tile][layer] = laid[layer] ? IMPOSSIBLE : costs[tile][layer + 1];
			if (tile < square->count)
				costs[tile][layer] =
				    pzc_min(costs[tile][layer], cost_in(&square->items[tile], layer, laid) +
				                                    costs[tile + 1][layer + 1]);
		}
	}
	if (costs[0][0] >= IMPOSSIBLE)
		return false;
	size_t tile = 0;
	for (int layer = 0; tile < square->count && layer < PZC_TBX_LAYERS; layer++)
		if (laid[layer] || costs[tile][layer] != costs[tile][layer + 1])
			layers[tile++] = (uint8_t)layer;
	return true;
}

static bool correct(struct pzc_tracing *tracing, struct pzc_square at, int floor,
                    const pzc_tbx_tile *laid) {
	const struct pzc_traced_square *square = pzc_traced_at(tracing, at, floor);
	uint8_t layers[PZC_MOST_TILES] = {0};
	if (!assign(square, laid, layers))
		return false;
	for (size_t i = 0; i < square->count; i++)
		if (laid[layers[i]] != square->items[i].tile)
			pzc_push(&tracing->tbx->floors.items[floor].user_tiles,
			         (struct pzc_tbx_placed){
			             .at = at, .tile = square->items[i].tile, .layer = layers[i]});
	return true;
}

size_t pzc_trace_the_rest(struct pzc_tracing *tracing) {
	const struct pzc_tbx *tbx = tracing->tbx;
	/* The sets have neither grime nor shaped holes, so what the tiles do changes nothing. */
	const struct pzc_tile_facts *facts =
	    pzc_arena_alloc(&tracing->arena, tbx->names.count, sizeof *facts);
	struct pzc_tbx_composed composed =
	    pzc_tbx_compose(tbx, &(struct pzc_tbx_editor){.facts = facts});
	size_t next = 0, inexact = 0;
	for (int floor = 0; floor < composed.floors; floor++)
		PZC_EACH_SQUARE (at, tracing->box) {
			pzc_tbx_tile laid[PZC_TBX_LAYERS] = {0};
			for (; next < composed.tiles.count && composed.tiles.items[next].floor == floor &&
			       pzc_same_square(composed.tiles.items[next].at, at);
			     next++)
				laid[composed.tiles.items[next].layer] = composed.tiles.items[next].tile;
			inexact += !correct(tracing, at, floor, laid);
		}
	pzc_tbx_composed_free(&composed);
	return inexact;
}
