/* Reads map data of any supported form, recognised by its content. */
#pragma once

#include "source/edits.h"

struct pzc_sources {
	const char **items;
	size_t count, capacity;
	const struct pzc_extent *bounds; /* to which a large extract is cut; NULL keeps all */
	struct pzc_edits edits;          /* made once all the files are read */
};

/* Where files share an id, the later file's feature replaces the earlier. Release `features` with
 * pzc_features_free, whether or not this succeeds. */
bool pzc_sources_read(const struct pzc_sources *paths, struct pzc_features *features,
                      struct pzc_error *error);

/* What was read last, before any edit. All zeroes is empty; free it as any features. */
struct pzc_sources_memory {
	uint64_t key;
	struct pzc_features features;
};

/* As pzc_sources_read, but reads nothing if the files are as they were. The features borrow from
 * the memory. */
bool pzc_sources_read_again(const struct pzc_sources *paths, struct pzc_sources_memory *memory,
                            struct pzc_features *features, struct pzc_error *error);
