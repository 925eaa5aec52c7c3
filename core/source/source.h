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
