/* Source features in the forms that a GeoPackage keeps them in. */
#pragma once

#include "base/buffer.h"
#include "source/feature.h"

enum { PZC_WGS84 = 4326 };

/* Creates the tables that make a database a GeoPackage. */
extern const char pzc_geopackage_schema[];

/* Replaces `out` with the shape as GeoPackage binary, and returns it; no blob without a shape. */
struct pzc_blob pzc_geopackage_geometry(struct pzc_buffer *out, const struct pzc_shape *shape);

/* Replaces `out` with the tags as a JSON object, and returns its text. */
const char *pzc_geopackage_tags(struct pzc_buffer *out, struct pzc_tags tags);
