/* One reader for each file format. Each appends to `features`, and names the file in its errors. */
#pragma once

#include "source/input.h"
#include "source/osm.h"

/* Starts each feature of a GeoJSON text sequence (RFC 8142). */
#define PZC_RECORD_SEPARATOR '\x1E'

#define PZC_NOT_UTF8 "this text is not UTF-8; open the file in a text editor and save it as UTF-8"

bool pzc_read_json(struct pzc_input *input, struct pzc_features *features, struct pzc_error *error);

/* One pass through a file. */
typedef bool pzc_osm_reader(struct pzc_input *input, struct pzc_osm *osm, struct pzc_error *error);
pzc_osm_reader pzc_read_osm_xml, pzc_read_osm_pbf;

/* With `bounds`, a large file is cut to them. */
bool pzc_read_osm(pzc_osm_reader *read, struct pzc_input *input, const struct pzc_extent *bounds,
                  struct pzc_features *features, struct pzc_error *error);
