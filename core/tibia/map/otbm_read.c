#include "tibia/map/nodes.h"
#include "tibia/map/otbm.h"

enum { NEWEST_VERSION = 5, MOST_TOWNS = 10000, MOST_ITEMS = 1 << 29 };
enum { ROOT_DEPTH, MAP_DEPTH, AREA_DEPTH, TILE_DEPTH, ITEM_DEPTH };
enum { OTB_SERVER_ID = 16, OTB_CLIENT_ID };

struct reader {
	struct pzc_tibia_map *map;
	struct pzc_otbm_census *census;
	uint16_t *client_ids; /* by server id; NULL if the map has client ids */
	size_t repeated, untranslated;
	int group; /* the type of the open child of the map node */
	struct pzc_position area;

	/* A tile is put when the next begins, since its items follow it. */
	bool in_tile;
	struct pzc_position at;
	uint32_t house;
	size_t count;
	struct pzc_thing items[PZC_MOST_STACKED];
};

static bool visit_otb(void *context, struct pzc_node *node, struct pzc_error *error) {
	(void)error;
	uint16_t *client_ids = context, server = 0, client = 0;
	if (node->depth != 1)
		return true;
	pzc_node_bytes(node, 4);
	while (node->at < node->end) {
		const uint32_t key = pzc_node_number(node, 1), size = pzc_node_number(node, 2);
		if (size == 2 && (key == OTB_SERVER_ID || key == OTB_CLIENT_ID))
			*(key == OTB_SERVER_ID ? &server : &client) = (uint16_t)pzc_node_number(node, size);
		else
			pzc_node_bytes(node, size);
	}
	client_ids[server] = client;
	return true;
}

static bool read_otb(uint16_t *client_ids, const char *path, struct pzc_error *error) {
	if (!pzc_nodes_read(path, "an items.otb", visit_otb, client_ids, error))
		return false;
	for (size_t server = 1; server < PZC_ITEM_IDS; server++)
		if (client_ids[server])
			return true;
	return pzc_fail(error, "%s: it lists no items; give the items.otb of the map's server", path);
}

static const char *take_text(struct reader *reader, struct pzc_node *node) {
	const size_t size = pzc_node_number(node, 2);
	const uint8_t *bytes = pzc_node_bytes(node, size);
	struct pzc_buffer utf8 = {0};
	pzc_put_as_utf8(&utf8, bytes, bytes ? size : 0);
	const char *text = pzc_arena_text(&reader->map->arena, pzc_buffer_text(&utf8));
	free(utf8.items);
	return text;
}

static struct pzc_position take_position(struct pzc_node *node) {
	const int x = (int)pzc_node_number(node, 2), y = (int)pzc_node_number(node, 2);
	return (struct pzc_position){x, y, (int)pzc_node_number(node, 1)};
}

static bool read_root(struct reader *reader, struct pzc_node *node, struct pzc_error *error) {
	struct pzc_otbm_census *census = reader->census;
	census->version = pzc_node_number(node, 4);
	pzc_node_bytes(node, 4); /* the width and height are only hints */
	census->items_major = pzc_node_number(node, 4);
	census->items_minor = pzc_node_number(node, 4);
	return census->version <= NEWEST_VERSION ||
	       pzc_fail(error,
	                "this is OTBM version %u, and pzc reads up to %d; save a copy as an older one",
	                census->version, NEWEST_VERSION);
}

static bool read_header(struct reader *reader, struct pzc_node *node, struct pzc_error *error) {
	if (node->type != PZC_OTBM_MAP)
		return pzc_fail(error, "a node of type %d stands where the map should", node->type);
	while (node->at < node->end) {
		const uint32_t key = pzc_node_number(node, 1);
		const char *text = take_text(reader, node);
		if (key == PZC_KEY_HOUSE_FILE && *text)
			reader->map->house_file = text;
		if (key == PZC_KEY_DESCRIPTION && strstr(text, PZC_OTBM_SIGNATURE) == text)
			reader->map->compiled = true;
	}
	return true;
}

static bool read_town(struct reader *reader, struct pzc_node *node, struct pzc_error *error) {
	struct pzc_town town = {.id = pzc_node_number(node, 4)};
	town.name = take_text(reader, node);
	town.temple = take_position(node);
	pzc_push(&reader->map->towns, town);
	return reader->map->towns.count <= MOST_TOWNS ||
	       pzc_fail(error, "there are over %d towns; split the map", MOST_TOWNS);
}

/* An item's attributes have no length, so reading stops at one that is not known. */
static void read_attributes(struct pzc_node *node, struct pzc_thing *item) {
	static const uint8_t sizes[] = {[4] = 2, [5] = 2, [8] = 5, [10] = 2, [12] = 1, [22] = 2};
	while (node->at < node->end) {
		const uint32_t key = pzc_node_number(node, 1);
		if (key == PZC_KEY_COUNT || key == PZC_KEY_DOOR)
			*(key == PZC_KEY_DOOR ? &item->door : &item->count) = (uint8_t)pzc_node_number(node, 1);
		else if (key == PZC_KEY_TEXT || key == PZC_KEY_ITEM_DESCRIPTION)
			pzc_node_bytes(node, pzc_node_number(node, 2));
		else if (key < PZC_COUNT(sizes) && sizes[key])
			pzc_node_bytes(node, sizes[key]);
		else
			return;
	}
}

static bool read_item(struct reader *reader, struct pzc_node *node, struct pzc_error *error) {
	struct pzc_thing item = {.id = (uint16_t)pzc_node_number(node, 2)};
	if (reader->client_ids) {
		item.id = reader->client_ids[item.id];
		reader->untranslated += !item.id;
	}
	const int pattern = reader->map->types->of[item.id].pattern;
	if (reader->census->version == 0 && (pattern == PZC_BY_COUNT || pattern == PZC_BY_FLUID))
		item.count = (uint8_t)pzc_node_number(node, 1);
	if (node->type == PZC_OTBM_ITEM) {
		/* Without the item's type, the bare count of version 0 would be taken for a key. */
		struct pzc_node attributes = *node;
		read_attributes(reader->census->version ? node : &attributes, &item);
	}
	if (reader->count == PZC_MOST_STACKED || ++reader->census->items > MOST_ITEMS)
		return pzc_fail(error, "too many items; the limits are %d on a tile and %d on a map",
		                PZC_MOST_STACKED, MOST_ITEMS);
	if (item.id)
		reader->items[reader->count++] = item;
	return true;
}

static void put_tile(struct reader *reader) {
	const struct pzc_position at = reader->at;
	struct pzc_otbm_census *census = reader->census;
	if (!reader->in_tile)
		return;
	reader->in_tile = false;
	if (pzc_tile_at(reader->map, at)) {
		reader->repeated++;
		return;
	}
	pzc_tile_put(reader->map, at, reader->house, reader->items, reader->count);
	const struct pzc_position least = census->tiles ? census->least : at, most = census->most;
	census->least = (struct pzc_position){pzc_min(least.x, at.x), pzc_min(least.y, at.y),
	                                      pzc_min(least.z, at.z)};
	census->most =
	    (struct pzc_position){pzc_max(most.x, at.x), pzc_max(most.y, at.y), pzc_max(most.z, at.z)};
	census->tiles++;
	census->house_tiles += reader->house != 0;
}

static bool read_tile(struct reader *reader, struct pzc_node *node, struct pzc_error *error) {
	if (node->type != PZC_OTBM_TILE && node->type != PZC_OTBM_HOUSE_TILE)
		return pzc_fail(error, "a node of type %d stands among the tiles", node->type);
	struct pzc_position at = reader->area;
	at.x += (int)pzc_node_number(node, 1);
	at.y += (int)pzc_node_number(node, 1);
	if (at.x >= PZC_MAP_SIDE || at.y >= PZC_MAP_SIDE || at.z >= PZC_FLOORS)
		return pzc_fail(error, "the tile %d,%d,%d is off the map", at.x, at.y, at.z);
	if (reader->map->block_count > PZC_MOST_BLOCKS)
		return pzc_fail(error, "the tiles lie in over %d blocks of 32 by 32; split the map",
		                PZC_MOST_BLOCKS);
	reader->in_tile = true;
	reader->at = at;
	reader->count = 0;
	reader->house = node->type == PZC_OTBM_HOUSE_TILE ? pzc_node_number(node, 4) : 0;
	while (node->at < node->end) {
		const uint32_t key = pzc_node_number(node, 1);
		if (key == PZC_KEY_FLAGS)
			pzc_node_bytes(node, 4);
		else if (key != PZC_KEY_ITEM)
			break;
		else if (!read_item(reader, node, error))
			return false;
	}
	return true;
}

static bool visit(void *context, struct pzc_node *node, struct pzc_error *error) {
	struct reader *reader = context;
	if (node->depth < ITEM_DEPTH)
		put_tile(reader);
	switch (node->depth) {
	case ROOT_DEPTH:
		return read_root(reader, node, error);
	case MAP_DEPTH:
		return read_header(reader, node, error);
	case AREA_DEPTH:
		reader->group = node->type;
		if (node->type == PZC_OTBM_AREA)
			reader->area = take_position(node);
		return true;
	case TILE_DEPTH:
		if (reader->group == PZC_OTBM_AREA)
			return read_tile(reader, node, error);
		return node->type != PZC_OTBM_TOWN || read_town(reader, node, error);
	case ITEM_DEPTH:
		return !reader->in_tile || node->type != PZC_OTBM_ITEM || read_item(reader, node, error);
	default:
		return true;
	}
}

bool pzc_otbm_read(struct pzc_tibia_map *map, const char *path, const char *otb,
                   struct pzc_otbm_census *census, struct pzc_notes *notes,
                   struct pzc_error *error) {
	*census = (struct pzc_otbm_census){0};
	struct reader reader = {.map = map, .census = census};
	reader.client_ids = otb ? pzc_alloc(PZC_ITEM_IDS, sizeof *reader.client_ids) : NULL;
	const bool ok = (!otb || read_otb(reader.client_ids, otb, error)) &&
	                pzc_nodes_read(path, "an OTBM map", visit, &reader, error);
	put_tile(&reader);
	free(reader.client_ids);
	if (reader.repeated)
		pzc_note(notes, "%s: %zu tiles repeat a position; the first is kept", path,
		         reader.repeated);
	if (reader.untranslated)
		pzc_note(notes, "%zu items are not in %s, and are left out", reader.untranslated, otb);
	return ok && (census->tiles || pzc_fail(error, "%s: the map has no tiles; draw some", path));
}
