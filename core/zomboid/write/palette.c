#include "zomboid/write/palette.h"

#include "zomboid/lot.h"

#include <string.h>

// clang-format off
static const char *const part_names[] = {
	"tiles",
	"N", "W", "S", "E",
	"NW", "SW", "SE", "NE",
	"window_n", "window_w", "door_n", "door_w", "frame_n", "frame_w",
	"rise_n", "rise_w", "fall_n", "fall_w", "peak_n", "peak_w",
	"trim_rise_n", "trim_rise_w", "trim_fall_n", "trim_fall_w", "trim_peak_n", "trim_peak_w",
	"slope_n", "slope_w", "slope_s", "slope_e",
	"outer_nw", "outer_ne", "outer_sw", "outer_se",
	"inner_nw", "inner_ne", "inner_sw", "inner_se",
	"ridge_x", "ridge_y", "apex",
	"ceiling", "open_n", "open_w",
	"wedge_nw", "wedge_sw", "wedge_se", "wedge_ne",
};
// clang-format on

_Static_assert(PZC_COUNT(part_names) == PZC_PARTS, "every part has a name");

static void collect_names(struct pzc_palette *palette, const struct pzc_palette_entry *entries,
                          size_t count) {
	for (const struct pzc_palette_entry *entry = entries; entry < entries + count; entry++)
		PZC_EACH (part, entry)
			PZC_EACH (name, part)
				if (strcmp(part->name, "mod") == 0)
					pzc_push(&palette->mods, *name);
				else if (**name)
					pzc_push(&palette->names, *name);
	pzc_sort(&palette->mods, pzc_by_text);
	pzc_unique(&palette->mods, pzc_by_text);
	pzc_sort(&palette->names, pzc_by_text);
	pzc_unique(&palette->names, pzc_by_text);
}

static struct pzc_palette_part find_part(const struct pzc_palette_entry *entry, const char *name) {
	PZC_EACH (part, entry)
		if (strcmp(part->name, name) == 0)
			return *part;
	return (struct pzc_palette_part){0};
}

static struct pzc_tiles number_tiles(struct pzc_palette *palette, struct pzc_palette_part part) {
	uint32_t *numbers = pzc_arena_alloc(&palette->arena, part.count + 1, sizeof *numbers);
	numbers[part.count] = (uint32_t)palette->names.count;
	for (size_t i = 0; i < part.count; i++) {
		const char **name = pzc_search(&palette->names, &part.items[i], pzc_by_text);
		numbers[i] = name ? (uint32_t)(name - palette->names.items) : numbers[part.count];
	}
	return (struct pzc_tiles){numbers, part.count};
}

static bool has_living_tile(const struct pzc_palette_entry *entry) {
	const struct pzc_palette_part tiles = find_part(entry, "tiles");
	PZC_EACH (name, &tiles)
		if (pzc_tile_is_living(*name))
			return true;
	return false;
}

static void look_up_meadow(struct pzc_palette *palette, size_t id) {
	const struct pzc_tileset *style = &palette->styles[id];
	const struct pzc_tiles tiles = style->parts[PZC_PART_TILES];
	for (unsigned random_bits = 0; random_bits <= UINT8_MAX; random_bits++) {
		const uint32_t tile = tiles.items[pzc_variant(tiles, random_bits)],
		               none = tiles.items[tiles.count];
		palette->meadow[pzc_meadow_soil(id, random_bits)] =
		    style->soil && !style->water ? tile : none;
		palette->meadow[pzc_meadow_plant(id, random_bits)] = tile;
	}
}

void pzc_palette_init(struct pzc_palette *palette, const struct pzc_palette_entry *entries,
                      size_t count) {
	*palette = (struct pzc_palette){0};
	palette->styles = pzc_arena_alloc(&palette->arena, count, sizeof *palette->styles);
	palette->meadow =
	    pzc_arena_alloc(&palette->arena, pzc_meadow_soil(count, 0), sizeof *palette->meadow);
	collect_names(palette, entries, count);
	for (size_t id = 0; id < count; id++) {
		struct pzc_tileset *style = &palette->styles[id];
		for (enum pzc_part part = 0; part < PZC_PARTS; part++)
			style->parts[part] = number_tiles(palette, find_part(&entries[id], part_names[part]));
		style->rank = find_part(&entries[id], "rank").number;
		style->water = find_part(&entries[id], "water").number;
		style->soil = find_part(&entries[id], "soil").number;
		style->solid = find_part(&entries[id], "solid").number;
		style->glazed = find_part(&entries[id], "glazed").number;
		style->paired = find_part(&entries[id], "paired").number;
		style->passable = find_part(&entries[id], "passable").number;
		style->living = find_part(&entries[id], "living").number || has_living_tile(&entries[id]);
		style->biome = (uint8_t)find_part(&entries[id], "biome").number;
		style->foraging = (uint8_t)find_part(&entries[id], "foraging").number;
		style->facts = pzc_tile_facts_of(&entries[id]);
		look_up_meadow(palette, id);
	}
}

void pzc_palette_free(struct pzc_palette *palette) {
	free(palette->names.items);
	free(palette->mods.items);
	pzc_arena_free(&palette->arena);
}
