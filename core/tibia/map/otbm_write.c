/* Writes the dialect that every release of the Canary server loads. */
#include "base/files.h"
#include "base/quote.h"
#include "tibia/map/nodes.h"
#include "tibia/map/otbm.h"

#include <errno.h>

enum { VERSION = 2, ITEMS_MAJOR = 3, ITEMS_MINOR = 62, PROTECTION_ZONE = 1 };

/* The files that a map names. All but the first are empty. */
static const struct {
	enum pzc_otbm_key key;
	const char *suffix, *root;
} companions[] = {
    {PZC_KEY_HOUSE_FILE, "house", NULL},
    {PZC_KEY_MONSTER_FILE, "monster", "monsters"},
    {PZC_KEY_NPC_FILE, "npc", "npcs"},
    {PZC_KEY_ZONE_FILE, "zones", "zones"},
};

static inline void put_number(struct pzc_buffer *out, uint32_t number, int size) {
	for (; size--; number >>= 8) {
		if ((uint8_t)number >= PZC_NODE_ESCAPE)
			pzc_push(out, PZC_NODE_ESCAPE);
		pzc_push(out, (uint8_t)number);
	}
}

static inline void begin(struct pzc_buffer *out, int type) {
	pzc_push(out, PZC_NODE_START);
	pzc_push(out, (uint8_t)type);
}

static inline void end(struct pzc_buffer *out) {
	pzc_push(out, PZC_NODE_END);
}

/* Canary does not unescape text, but valid UTF-8 has no byte that needs it. */
static void put_text(struct pzc_buffer *out, const char *text) {
	struct pzc_buffer line = {0};
	pzc_quote_line(&line, text, "");
	put_number(out, (uint32_t)line.count, 2);
	pzc_put(out, line.items, line.count);
	free(line.items);
}

static void put_position(struct pzc_buffer *out, struct pzc_position at) {
	put_number(out, (uint32_t)at.x, 2);
	put_number(out, (uint32_t)at.y, 2);
	put_number(out, (uint32_t)at.z, 1);
}

static void put_attribute(struct pzc_buffer *out, enum pzc_otbm_key key, uint32_t value, int size) {
	if (!value)
		return;
	put_number(out, key, 1);
	put_number(out, value, size);
}

static void put_tile(struct pzc_buffer *out, const struct pzc_item_types *types,
                     const struct pzc_tile *tile, struct pzc_square at) {
	begin(out, tile->house ? PZC_OTBM_HOUSE_TILE : PZC_OTBM_TILE);
	put_number(out, (uint32_t)at.x, 1);
	put_number(out, (uint32_t)at.y, 1);
	if (tile->house) {
		put_number(out, tile->house, 4);
		put_attribute(out, PZC_KEY_FLAGS, PROTECTION_ZONE, 4);
	}
	PZC_EACH (item, tile) {
		if (item == tile->items && types->of[item->id].stacking == PZC_STACK_GROUND) {
			put_attribute(out, PZC_KEY_ITEM, item->id, 2);
			continue;
		}
		begin(out, PZC_OTBM_ITEM);
		put_number(out, item->id, 2);
		put_attribute(out, PZC_KEY_DOOR, item->door, 1);
		put_attribute(out, PZC_KEY_COUNT, item->count, 1);
		end(out);
	}
	end(out);
}

/* An area may recur, so each block gets a node of its own. */
static void put_block(struct pzc_buffer *out, const struct pzc_item_types *types,
                      const struct pzc_map_block *block) {
	const struct pzc_box box = pzc_block_box(block);
	begin(out, PZC_OTBM_AREA);
	put_position(out, (struct pzc_position){box.x0 - box.x0 % PZC_AREA, box.y0 - box.y0 % PZC_AREA,
	                                        block->origin.z});
	PZC_EACH_SQUARE (at, box)
		if (pzc_block_tile(block, at))
			put_tile(out, types, pzc_block_tile(block, at), at);
	end(out);
}

static void put_head(struct pzc_buffer *out, const struct pzc_map_blocks *blocks, const char *stem,
                     const char *description) {
	struct pzc_arena arena = {0};
	struct pzc_box extent = {0};
	PZC_EACH (block, blocks)
		extent = pzc_box_union(extent, pzc_block_box(*block));
	pzc_put_i32(out, 0);
	begin(out, 0);
	put_number(out, VERSION, 4);
	put_number(out, (uint32_t)pzc_min(extent.x1, UINT16_MAX), 2);
	put_number(out, (uint32_t)pzc_min(extent.y1, UINT16_MAX), 2);
	put_number(out, ITEMS_MAJOR, 4);
	put_number(out, ITEMS_MINOR, 4);
	begin(out, PZC_OTBM_MAP);
	put_number(out, PZC_KEY_DESCRIPTION, 1);
	put_text(out, description);
	for (size_t i = 0; i < PZC_COUNT(companions); i++) {
		put_number(out, companions[i].key, 1);
		put_text(out, pzc_arena_format(&arena, "%s-%s.xml", stem, companions[i].suffix));
	}
	pzc_arena_free(&arena);
}

static void put_tail(struct pzc_buffer *out, const struct pzc_tibia_map *map) {
	begin(out, PZC_OTBM_TOWNS);
	PZC_EACH (town, &map->towns) {
		begin(out, PZC_OTBM_TOWN);
		put_number(out, town->id, 4);
		put_text(out, town->name);
		put_position(out, town->temple);
		end(out);
	}
	end(out);
	begin(out, PZC_OTBM_WAYPOINTS);
	end(out);
	end(out); /* the map */
	end(out); /* the root */
}

static bool flush(struct pzc_buffer *out, FILE *file) {
	const size_t count = out->count;
	out->count = 0;
	return file && fwrite(out->items, count, 1, file) == 1;
}

static bool write_map(const struct pzc_tibia_map *map, const char *path, const char *stem,
                      const char *description, struct pzc_error *error) {
	struct pzc_map_blocks blocks = pzc_tibia_map_blocks(map);
	struct pzc_buffer out = {0};
	put_head(&out, &blocks, stem, description);
	FILE *file = fopen(path, "wb");
	bool ok = flush(&out, file);
	for (size_t i = 0; ok && i < blocks.count; i++) {
		put_block(&out, map->types, blocks.items[i]);
		ok = flush(&out, file);
	}
	put_tail(&out, map);
	ok = ok && flush(&out, file);
	if (!file || fclose(file) != 0 || !ok)
		ok = pzc_fail(error, "%s: cannot write it: %s", path, strerror(errno));
	free(out.items);
	free(blocks.items);
	return ok;
}

bool pzc_otbm_write(const struct pzc_tibia_map *map, const char *folder, const char *stem,
                    const char *description, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	struct pzc_buffer xml = {0};
	const char *base = pzc_path_in(&arena, folder, stem);
	bool ok = pzc_folder_make(folder, error) &&
	          write_map(map, pzc_arena_format(&arena, "%s.otbm", base), stem, description, error);
	for (size_t i = 0; ok && i < PZC_COUNT(companions); i++, xml.count = 0) {
		pzc_put_text(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
		if (companions[i].root)
			pzc_put_format(&xml, "<%s />\n", companions[i].root);
		else
			pzc_houses_encode(map, &xml);
		ok = pzc_file_write(pzc_arena_format(&arena, "%s-%s.xml", base, companions[i].suffix), &xml,
		                    error);
	}
	free(xml.items);
	pzc_arena_free(&arena);
	return ok;
}
