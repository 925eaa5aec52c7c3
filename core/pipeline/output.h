/* The output folder. A build is written to a hidden folder inside it and moved into place only when
 * it is complete, so a failed run leaves the last good output as it was. */
#pragma once

#include "base/os.h"

/* All zeroes is closed. */
struct pzc_output {
	struct pzc_names optional_folders; /* those that not every build has; set before opening */
	const char *folder;
	const char *mod;               /* the mod's path within the folder */
	struct pzc_names earlier_mods; /* likewise: the last build's, or more if one was killed */
	const char *staging;
	struct pzc_lock *lock;
	int folders_made; /* by this run: the folder itself, and those above it */
	struct pzc_arena arena;
};

/* Whether it is fit to be a folder's name. */
bool pzc_is_mod_id(const char *id);

/* Refuses a folder that another pzc is using, or where it would replace what pzc did not write. */
bool pzc_output_open(struct pzc_output *output, const char *folder, const char *mod_id,
                     struct pzc_error *error);

/* Whether the last build here left this result. */
bool pzc_output_holds(struct pzc_output *output, const char *name);

/* Where to write a result for now, and where it will be afterwards. */
const char *pzc_output_staged(struct pzc_output *output, const char *name);
const char *pzc_output_final(struct pzc_output *output, const char *name);

/* Stages an optional folder. Refuses to replace one that pzc did not write. */
bool pzc_output_claim(struct pzc_output *output, const char *name, struct pzc_error *error);

bool pzc_output_commit(struct pzc_output *output, struct pzc_error *error);

/* Removes whatever was not committed, and whatever was replaced. If Ctrl-C was pressed while
 * the output was open, the program ends here. */
void pzc_output_close(struct pzc_output *output);

#define PZC_WORLD_FILE "world.gpkg"
#define PZC_REPORT_FILE "report.json"
#define PZC_PREVIEW_FILE "preview.png"
#define PZC_VIEWER_FILE "index.html"
#define PZC_ZIP_FOLDER "zip"
#define PZC_WORKSHOP_FOLDER "workshop"
#define PZC_SECTIONS_FOLDER "sections"
#define PZC_SECTION_FILE "section.pzc"
#define PZC_PLANS_FILE ".pzc-plans"
#define PZC_STREETS_FILE ".pzc-streets"
#define PZC_INVENTORY_FILE ".pzc-cells"
#define PZC_RECORDS_FILE ".pzc-records"
