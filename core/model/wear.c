#include "model/wear.h"

#include <math.h>

static const double share_units = 10000;

static struct pzc_wear read_wear(const struct pzc_world *world, pzc_style_id style) {
	return (struct pzc_wear){
	    .style = style,
	    .seed = pzc_hash_text((uint64_t)world->seed, world->styles.items[style].name),
	    .from = pzc_palette_number(world, style, "from") / share_units,
	    .to = pzc_palette_number(world, style, "to") / share_units,
	    .share = pzc_palette_number(world, style, "share") / share_units,
	    .patch = pzc_max(0, pzc_palette_number(world, style, "patch")),
	    .whole = pzc_palette_number(world, style, "whole"),
	    .climbs = pzc_palette_number(world, style, "climbs"),
	};
}

void pzc_wears_init(struct pzc_wears *wears, const struct pzc_world *world) {
	*wears = (struct pzc_wears){.is_soil = pzc_alloc(world->styles.count + 1, sizeof(bool))};
	for (size_t style = 1; style < world->styles.count; style++) {
		wears->is_soil[style] = pzc_palette_number(world, (pzc_style_id)style, "soil");
		if (strcmp(world->styles.items[style].class, "wear") != 0)
			continue;
		const int place = pzc_palette_number(world, (pzc_style_id)style, "on") - 1;
		if (place >= 0 && place < PZC_WEAR_PLACES)
			pzc_push(&wears->on[place], read_wear(world, (pzc_style_id)style));
	}
}

void pzc_wears_free(struct pzc_wears *wears) {
	for (int place = 0; place < PZC_WEAR_PLACES; place++)
		free(wears->on[place].items);
	free(wears->is_soil);
}

/* A square may count as part of the next patch, which frays their edges. */
static bool is_in_patch(const struct pzc_wear *wear, struct pzc_square at, uint64_t own,
                        double share) {
	const int x = at.x + (int)(own >> 8 & 1), y = at.y + (int)(own >> 9 & 1);
	return pzc_hash_fraction(pzc_hash_square(~wear->seed, x / wear->patch, y / wear->patch)) <
	       share;
}

/* What is worn at one decay is worn at every greater one. */
int pzc_wear_at(const struct pzc_wear *wear, double decay, struct pzc_square at, uint64_t owner) {
	static const double patch_filling = 0.6;
	if (decay <= wear->from)
		return -1;
	const double share = decay >= wear->to
	                         ? wear->share
	                         : wear->share * (decay - wear->from) / (wear->to - wear->from);
	const uint64_t own = pzc_hash_square(wear->seed ^ owner, at.x, at.y);
	const double filling = wear->patch ? fmax(share, patch_filling) : share;
	const bool worn = wear->whole
	                      ? pzc_hash_fraction(pzc_hash(wear->seed, owner)) < share
	                      : pzc_hash_fraction(own) < filling &&
	                            (!wear->patch || is_in_patch(wear, at, own, share / filling));
	return worn ? (int)(own & UINT8_MAX) : -1;
}
