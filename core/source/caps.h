/* What a source may hold. Each is far above what the largest map needs; docs/commands.md lists
 * them.
 */
#pragma once

enum {
	PZC_MOST_JSON_BYTES = 256 << 20, /* decoded, a document takes up to ten times its size */
	PZC_DEEPEST_NESTING = 64,
	PZC_MOST_OSM_PARTS = 50000000, /* nodes, references and tags that are kept from one file */
	PZC_MOST_FEATURES = 5000000,
	PZC_MOST_FEATURE_POINTS = 5000000,
};
