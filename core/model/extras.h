/* What a mapper adds to the mod beside the map: tiles that they drew, and files of their own. */
#pragma once

#include "base/buffer.h"

struct pzc_tile_property {
	const char *name, *value; /* a flag's value is empty */
};

struct pzc_own_tile {
	struct pzc_tile_property *items; /* in order of name */
	size_t count;
	bool floor; /* it lies flat on the ground */
};

struct pzc_own_sheet {
	const char *name, *image, *location;
	int number;                 /* within the mod, from 1; saves store it */
	int transparent;            /* as pzc_tile_sheet_read takes it */
	struct pzc_own_tile *items; /* one for each frame of the image */
	size_t count;
};

/* As the rule file asks for them. */
struct pzc_extras {
	struct {
		struct pzc_own_sheet *items;
		size_t count;
	} tilesets;
	int tiledef;                          /* the number of all the tilesets among other mods' */
	const char *folder, *folder_location; /* of files to copy; NULL if there is none */
	struct pzc_own_picture {
		const char *path, *location; /* NULL if there is none */
	} poster, icon;
};

/* What is said of the mod to the game and to Steam. Each is NULL if the rule file does not say. */
#define PZC_LISTING_KEYS(KEY)                                         \
	KEY(author)                                                       \
	KEY(version)                                                      \
	KEY(tags) /* with semicolons between */                           \
	KEY(visibility)                                                   \
	KEY(workshop_id)                                                  \
	KEY(poster) /* only whether there is one among the extra files */ \
	KEY(joins)  /* the folder of the map whose world it is part of */

#define PZC_LISTING_MEMBER(key) const char *key;

struct pzc_listing {
	PZC_LISTING_KEYS(PZC_LISTING_MEMBER)
};

/* As the world holds them: finished, so that every section and its assembly get the same bytes. */
struct pzc_extra_file {
	const char *name;        /* its path within the mod */
	const char *declaration; /* its line in mod.info, or empty */
	struct pzc_blob bytes;
};

struct pzc_extra_files {
	struct pzc_extra_file *items;
	size_t count, capacity;
};

/* Appends a copy, which lives in the arena. */
static inline void pzc_extra_files_add(struct pzc_extra_files *files, struct pzc_arena *arena,
                                       struct pzc_extra_file file) {
	file.name = pzc_arena_text(arena, file.name);
	file.declaration = pzc_arena_text(arena, file.declaration);
	file.bytes.items = pzc_arena_keep(arena, &file.bytes);
	pzc_push(files, file);
}
