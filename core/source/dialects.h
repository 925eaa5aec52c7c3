/* How osmium, GDAL, QGIS and overpass turbo each write OpenStreetMap's ids and tags into GeoJSON.
 */
#pragma once

#include "source/feature.h"

/* A feature with nothing but its identity, which is NULL if it is anonymous. `id` and
 * `geometry_type` are NULL where it has none. Properties that only spell the identity leave `tags`.
 */
struct pzc_feature pzc_dialect_take_id(struct pzc_arena *arena, const char *id,
                                       const char *geometry_type, struct pzc_tag_list *tags);

/* "w1" and "a2" are osmium's spellings, but also names that anyone might choose. Gives the features
 * of one file their ids as written, if osmium cannot have written them. May reorder the features.
 */
void pzc_dialect_settle_ids(struct pzc_feature *features, size_t count);

/* Some exporters write a closed way twice, as a line and as an area. */
bool pzc_dialect_are_line_and_area(const struct pzc_feature *a, const struct pzc_feature *b);

/* Replaces GDAL's "other_tags" or "all_tags" with the tags that are packed in it. */
void pzc_dialect_unpack_tags(struct pzc_arena *arena, struct pzc_tag_list *tags);
