/* The files of a client's assets folder: their names, which hold a SHA-256, and their messages. */
#pragma once

#include "base/files.h"
#include "base/hash.h"
#include "tibia/client.pb-c.h"
#include "tibia/map/map.h"

#define PZC_CATALOG_FILE "catalog-content.json"

enum { PZC_LARGEST_ASSET = 128 << 20 };

/* The data files that a catalog names. An export writes those before the appearances. */
enum pzc_data { PZC_STATICDATA, PZC_STATICMAPDATA, PZC_MAPDATA, PZC_APPEARANCES, PZC_DATA_TYPES };

/* The numbers are the map file's. */
enum pzc_view { PZC_SUBAREA, PZC_SATELLITE, PZC_MINIMAP, PZC_VIEWS };

extern const char *const pzc_data_names[PZC_DATA_TYPES], *const pzc_view_names[PZC_VIEWS];

static inline struct pzc_sha256 pzc_digest_of(const struct pzc_buffer *bytes) {
	return pzc_sha256_of(bytes->items, bytes->count);
}

/* Whether the name is one file's, and so cannot lead out of a folder. */
bool pzc_name_is_plain(const char *name);

/* Whether it has the form <type>-<hash>.dat. */
bool pzc_name_is_data(const char *name, enum pzc_data type);

/* Whether a client would load it as a piece of the minimap or the satellite view. */
bool pzc_name_is_chunk(const char *name);

/* The message of that type, in the arena: a Tibia__Register, Gallery, Atlas or Appearances. NULL if
 * the bytes are not one. */
void *pzc_data_decode(struct pzc_arena *arena, enum pzc_data type, const struct pzc_buffer *bytes);
void pzc_data_encode(const void *message, struct pzc_buffer *out);

/* Reads and decodes a file. If `name` holds a hash, the contents must have it. */
void *pzc_data_load(struct pzc_arena *arena, enum pzc_data type, const char *path, const char *name,
                    struct pzc_error *error);

/* Whether `name` holds a hash, and the file has it. */
bool pzc_data_is_intact(enum pzc_data type, const char *path, const char *name);

/* A message in the arena, or NULL if the bytes are not one. */
void *pzc_message_decode(struct pzc_arena *arena, const ProtobufCMessageDescriptor *descriptor,
                         const struct pzc_buffer *bytes);

/* An empty message in the arena. */
void *pzc_message_new(struct pzc_arena *arena, const ProtobufCMessageDescriptor *descriptor);
Tibia__Triple *pzc_triple_new(struct pzc_arena *arena, struct pzc_position at);

/* Runs with `item` pointing at each member of a message's repeated field. */
#define PZC_EACH_IN(item, message, field)                        \
	for (__typeof__(*(message)->field) *item = (message)->field; \
	     (size_t)(item - (message)->field) < (message)->n_##field; item++)
