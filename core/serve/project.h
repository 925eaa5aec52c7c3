/* The files that the live page may read and write, all of which lie in the project's folder. */
#pragma once

#include "base/hash.h"
#include "base/os.h"

enum { PZC_MOST_EDITS_BYTES = 8 << 20 };

struct pzc_project {
	const char *folder;
	const char *rule_file;  /* NULL until one is chosen, as are the next two */
	const char *edits_name; /* village.edits.lua for village.lua */
	const char *edits_file;
	struct pzc_arena arena;
};

/* Its folder becomes the project's. */
bool pzc_project_open(struct pzc_project *project, const char *rule_file, struct pzc_error *error);

/* The path of a file that lies, or is to lie, in the folder itself. NULL for a name that leads
 * elsewhere or is hidden. */
const char *pzc_project_file(struct pzc_project *project, const char *name,
                             struct pzc_error *error);

/* Returns the name that it got, which has a number in it if another file has the one that was asked
 * for: every export from openstreetmap.org is called map.osm. NULL on failure. */
const char *pzc_project_add_file(struct pzc_project *project, const char *name,
                                 const struct pzc_buffer *bytes, struct pzc_error *error);

/* Empty if there are none yet. */
bool pzc_project_read_edits(const struct pzc_project *project, struct pzc_buffer *text,
                            struct pzc_error *error);

/* Tells one text of the edits from another. */
static inline struct pzc_id pzc_edits_version(struct pzc_buffer *text) {
	return pzc_id_of_bytes(pzc_buffer_text(text), text->count);
}

bool pzc_project_write_edits(const struct pzc_project *project, const struct pzc_buffer *text,
                             struct pzc_error *error);

/* Whether the rule file has a line that takes the edits in. */
bool pzc_project_uses_edits(const struct pzc_project *project);

/* Adds that line to the end of the rule file, and changes nothing else. */
bool pzc_project_use_edits(const struct pzc_project *project, struct pzc_error *error);
