/* Turns the rules' verdicts into a world: settles every conflict, gives each feature an owner, and
 * records what became of it. */
#pragma once

#include "layout/model.h"
#include "script/script.h"

enum pzc_outcome { PZC_PLACED_SECTION, PZC_PLACED_WORLD, PZC_EVIDENCE, PZC_OUTCOMES };

extern const char *const pzc_outcome_names[PZC_OUTCOMES];

/* One for each source feature, at the same index. */
struct pzc_entry {
	const char *kind;
	enum pzc_outcome outcome;
	const char *reason;                /* why it, or a part of it, was skipped; or NULL */
	const struct pzc_section *section; /* the owner of all its objects; NULL for the world */
	struct pzc_box box;                /* round all its objects */
};

/* How faithfully buildings stand on their outlines. */
struct pzc_fit_figures {
	size_t buildings, squared, moved;
	double total_metres_moved, most_metres_moved;
	double mapped_area, built_area; /* in tiles */
};

struct pzc_layout {
	const struct pzc_survey *survey;
	const struct pzc_verdicts *verdicts;
	struct pzc_notes *notes;
	struct pzc_world world;
	struct pzc_entry *ledger;
	struct pzc_fit_figures fit;
};

/* Free `layout->world` whether or not this succeeds. It borrows from all three inputs. */
bool pzc_layout_settle(struct pzc_layout *layout, const struct pzc_settings *settings,
                       const struct pzc_survey *survey, const struct pzc_verdicts *verdicts,
                       struct pzc_notes *notes, struct pzc_error *error);

/* Takes an object out of the world; the ledger gets the reason. */
void pzc_layout_skip(struct pzc_layout *layout, struct pzc_object *object, const char *reason);
