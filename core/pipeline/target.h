/* A game that a map can be built for. Each is one file, and one row of the table in targets.c. */
#pragma once

#include "base/notes.h"
#include "raster/raster.h"

/* One target's share of a build. */
struct pzc_target_run {
	const struct pzc_target *target;
	struct pzc_build *build; /* for its world, workers and overview, and for naming stages */
	const char *folder;      /* where to write for now */
	struct pzc_notes notes;  /* the build's own are in use on another thread */
	void *state;             /* the target's own */
};

struct pzc_target {
	const char *name;   /* as --target takes it */
	const char *title;  /* as people write it */
	const char *folder; /* within the output folder; NULL for the mod, which is in mod/<id> */
	bool runs_lua;      /* so the build's script stays open until it has begun */
	bool has_sections;  /* it can be built a section at a time, and assembled */

	bool (*begin)(struct pzc_target_run *run, struct pzc_error *error);
	pzc_cell_consumer *cell; /* gets the state, on many threads at once */
	bool (*finish)(struct pzc_target_run *run, struct pzc_error *error);
	void (*free)(void *state);

	/* The rest are optional. A cell is not painted if every target has it already. */
	bool (*has_cell)(const void *state, struct pzc_square position);
	/* What the author should know before playing. It needs no state. */
	void (*note_risks)(const struct pzc_world *world, struct pzc_notes *notes);
	/* Runs once the output folder holds the results. */
	bool (*deliver)(struct pzc_target_run *run, struct pzc_error *error);
};

/* It ends with NULL. The first is the usual one, and has this name. */
extern const struct pzc_target *const pzc_targets[];
#define PZC_USUAL_TARGET "zomboid"
