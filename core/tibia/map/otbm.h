/* OTBM, the map format of the open Tibia servers, and the files that go with it. */
#pragma once

#include "base/notes.h"
#include "tibia/map/map.h"

enum pzc_otbm_node {
	PZC_OTBM_MAP = 2,
	PZC_OTBM_AREA = 4,
	PZC_OTBM_TILE,
	PZC_OTBM_ITEM,
	PZC_OTBM_TOWNS = 12,
	PZC_OTBM_TOWN,
	PZC_OTBM_HOUSE_TILE,
	PZC_OTBM_WAYPOINTS,
};

enum pzc_otbm_key {
	PZC_KEY_DESCRIPTION = 1,
	PZC_KEY_FLAGS = 3,
	PZC_KEY_TEXT = 6,
	PZC_KEY_ITEM_DESCRIPTION,
	PZC_KEY_ITEM = 9,
	PZC_KEY_MONSTER_FILE = 11,
	PZC_KEY_HOUSE_FILE = 13,
	PZC_KEY_DOOR,
	PZC_KEY_COUNT,
	PZC_KEY_NPC_FILE = 23,
	PZC_KEY_ZONE_FILE,
};

/* How the description of a map starts if it was compiled from a real place. */
#define PZC_OTBM_SIGNATURE "Compiled by pzc."

struct pzc_otbm_census {
	uint32_t version, items_major, items_minor;
	size_t tiles, house_tiles, items; /* items include grounds, but not what is in containers */
	struct pzc_position least, most;
};

/* Adds to an empty map. With `otb`, the path of an items.otb, the file's ids are a server's. */
bool pzc_otbm_read(struct pzc_tibia_map *map, const char *path, const char *otb,
                   struct pzc_otbm_census *census, struct pzc_notes *notes,
                   struct pzc_error *error);

/* Writes <stem>.otbm and the XML files that it names into a folder. */
bool pzc_otbm_write(const struct pzc_tibia_map *map, const char *folder, const char *stem,
                    const char *description, struct pzc_error *error);

bool pzc_houses_read(struct pzc_tibia_map *map, const char *path, struct pzc_error *error);
void pzc_houses_encode(const struct pzc_tibia_map *map, struct pzc_buffer *xml);

/* Map editors declare no encoding. This takes what is not UTF-8 for Latin-1, and appends UTF-8. */
void pzc_put_as_utf8(struct pzc_buffer *out, const uint8_t *bytes, size_t count);
