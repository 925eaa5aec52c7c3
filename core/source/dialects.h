/* How osmium, GDAL, QGIS and overpass turbo each write OpenStreetMap's ids and tags into GeoJSON.
 */
#pragma once

#include "source/feature.h"

/* The imported form of a feature's identity, or NULL if it is anonymous. `id` and `geometry_type`
 * are NULL where the feature has none. Properties that only spell the identity leave `tags`. */
const char *pzc_dialect_take_id(struct pzc_arena *arena, const char *id, const char *geometry_type,
                                struct pzc_tag_list *tags);

/* Replaces GDAL's "other_tags" or "all_tags" with the tags that are packed in it. */
void pzc_dialect_unpack_tags(struct pzc_arena *arena, struct pzc_tag_list *tags);
