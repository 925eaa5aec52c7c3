/* catalog-content.json, which tells the client which files of its assets folder to load. */
#pragma once

#include "tibia/assets/files.h"

struct pzc_catalog_entry {
	const char *type, *file;
	int64_t sprite_type, first_sprite, last_sprite; /* for a sheet of sprites */
};

/* All zeroes is closed. */
struct pzc_catalog {
	const char *folder;
	const char *json; /* NULL if the folder has no catalog */
	struct pzc_catalog_entry *items;
	size_t count, capacity;
	struct pzc_arena arena;
};

/* The folder itself, or its assets/ if only that has a catalog. */
const char *pzc_assets_folder(struct pzc_arena *arena, const char *folder);

/* Reads the file `name`, which may be missing. Free the catalog whether or not this succeeds. */
bool pzc_catalog_load(struct pzc_catalog *catalog, const char *folder, const char *name,
                      struct pzc_error *error);
void pzc_catalog_free(struct pzc_catalog *catalog);

/* The file of the first entry of a type, or NULL. */
const char *pzc_catalog_file(const struct pzc_catalog *catalog, enum pzc_data type);

/* The catalog with other data files, by type; NULL keeps one. All else stays, in its order. */
bool pzc_catalog_encode(const struct pzc_catalog *catalog, const char *const *files,
                        struct pzc_buffer *out, struct pzc_error *error);
