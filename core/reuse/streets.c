#include "reuse/streets.h"

#include "reuse/fingerprint.h"
#include "world/coder.h"

/* Its lists only, which are read into the arena. */
static void code_warp(struct pzc_coder *coder, struct pzc_warp *warp) {
	enum { FAR = PZC_FARTHEST_SQUARE };
	pzc_code_box(coder, &warp->long_links.area, (struct pzc_box){-FAR, -FAR, FAR, FAR});
	pzc_code_number(coder, &warp->reach);
	PZC_CODE_LIST(coder, &warp->knots);
	PZC_EACH (knot, &warp->knots) {
		pzc_code_point(coder, &knot->from);
		pzc_code_point(coder, &knot->to);
	}
	PZC_CODE_LIST(coder, &warp->links);
	PZC_EACH (link, &warp->links) {
		PZC_CODE(coder, link->ends[0], 0, (int)warp->knots.count - 1);
		PZC_CODE(coder, link->ends[1], 0, (int)warp->knots.count - 1);
		pzc_code_number(coder, &link->reach);
	}
}

static void code_straightened(struct pzc_coder *coder, struct pzc_straightened *straightened) {
	pzc_code_require(coder, pzc_code_bits(coder, pzc_program_stamp()) == pzc_program_stamp());
	PZC_CODE_BITS(coder, straightened->key);
	pzc_code_number(coder, &straightened->moves.mean);
	pzc_code_number(coder, &straightened->moves.longest);
	PZC_CODE_LIST(coder, &straightened->shapes);
	PZC_EACH (shape, &straightened->shapes)
		pzc_code_shape(coder, shape);
	code_warp(coder, &straightened->warp);
}

bool pzc_straightened_save(struct pzc_straightened *straightened, const char *path,
                           struct pzc_error *error) {
	struct pzc_coder coder = {0};
	code_straightened(&coder, straightened);
	const bool ok = pzc_coder_save(&coder, path, error);
	free(coder.plain.items);
	return ok;
}

static void restore(struct pzc_straightened *straightened, const struct pzc_straightened *read) {
	straightened->key = read->key;
	straightened->moves = read->moves;
	PZC_EACH (shape, &read->shapes)
		pzc_push(&straightened->shapes, *shape);
	pzc_warp_init(&straightened->warp, read->warp.long_links.area, read->warp.reach);
	PZC_EACH (knot, &read->warp.knots)
		pzc_push(&straightened->warp.knots, *knot);
	PZC_EACH (link, &read->warp.links)
		pzc_warp_link(&straightened->warp, *link);
}

void pzc_straightened_load(struct pzc_straightened *straightened, const char *path) {
	struct pzc_straightened read = {0};
	struct pzc_coder coder;
	if (pzc_coder_open(&coder, path, &straightened->arena, &(struct pzc_error){0})) {
		code_straightened(&coder, &read);
		if (pzc_coder_is_done(&coder))
			restore(straightened, &read);
	}
	free(coder.plain.items);
}
