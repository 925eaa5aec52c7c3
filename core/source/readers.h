/* One reader for each file format. Each appends to `features`, and names the file in its errors. */
#pragma once

#include "source/feature.h"
#include "source/input.h"

/* Starts each feature of a GeoJSON text sequence (RFC 8142). */
#define PZC_RECORD_SEPARATOR '\x1E'

bool pzc_read_json(struct pzc_input *input, struct pzc_features *features, struct pzc_error *error);
bool pzc_read_osm_xml(struct pzc_input *input, struct pzc_features *features,
                      struct pzc_error *error);
bool pzc_read_osm_pbf(struct pzc_input *input, struct pzc_features *features,
                      struct pzc_error *error);
