#include "model/tile.h"

#include <string.h>

static uint8_t number_of(const struct pzc_palette_entry *entry, const char *name) {
	PZC_EACH (part, entry)
		if (strcmp(part->name, name) == 0)
			return (uint8_t)part->number;
	return 0;
}

struct pzc_tile_facts pzc_tile_facts_of(const struct pzc_palette_entry *entry) {
	return (struct pzc_tile_facts){
	    .role = number_of(entry, "role") % PZC_PIECE_TILE,
	    .side = number_of(entry, "side") % PZC_SIDES,
	    .edges = {number_of(entry, "north"), number_of(entry, "west")},
	    .bars = {number_of(entry, "bars_north"), number_of(entry, "bars_west")},
	    .solid = number_of(entry, "solid"),
	    .water = number_of(entry, "water"),
	    .tree = number_of(entry, "tree"),
	    .step = number_of(entry, "step"),
	    .grime = number_of(entry, "grime"),
	    .window_shape = number_of(entry, "window_shape"),
	};
}
