/* The client's own data files, which an export builds on so as to keep what a map does not say. */
#pragma once

#include "base/notes.h"
#include "tibia/assets/catalog.h"
#include "tibia/assets/snapshots.h"

struct pzc_templates {
	const struct pzc_catalog *own;    /* of the folder being written */
	const struct pzc_catalog *client; /* of the one with the sprites, which may be the same */
	const struct pzc_snapshots *snapshots;
	struct pzc_notes *notes;
	struct pzc_arena *arena;
};

/* Sets `*message` as pzc_data_decode would, or to NULL if there is no template. One that is damaged
 * or missing gives way to a sound copy or sibling; a damaged one without either is an error, and so
 * is an intact one in an unknown layout. */
bool pzc_template_load(const struct pzc_templates *templates, enum pzc_data type, void **message,
                       struct pzc_error *error);
