/* Turns the rules' results into a world: settles every conflict, gives each feature an owner, and
 * records what became of it. */
#pragma once

#include "layout/state.h"

/* An empty layout, which borrows from all its inputs. */
void pzc_layout_init(struct pzc_layout *layout, const struct pzc_settings *settings,
                     const struct pzc_survey *survey, struct pzc_notes *notes);

/* Settles the source features. */
bool pzc_layout_begin(struct pzc_layout *layout, struct pzc_rule_results *rule_results, int jobs,
                      struct pzc_error *error);

/* Places the puts that are waiting. Unless this is the `last` call, one whose position is counted
 * from an unknown feature waits on, since a generator may yet emit that. */
void pzc_layout_fit_puts(struct pzc_layout *layout, bool last);

/* Fits the ground and the buildings that a generator has emitted, so that the next can see them.
 * Returns the number of the first new object. */
size_t pzc_layout_fit_emitted(struct pzc_layout *layout);

/* Fits all the generated fences, which yield to everything else. The rule results must be finished.
 */
void pzc_layout_add_generated(struct pzc_layout *layout);

/* Settles all that has to wait for them. No building changes any more. */
void pzc_layout_settle(struct pzc_layout *layout);

/* Adds the props, for which every building needs its plan, and closes the ledger. */
void pzc_layout_finish(struct pzc_layout *layout);

/* Frees the shells' `outdoors`, `neighbours` and `doors`, which nothing reads after planning. */
void pzc_layout_forget_surroundings(struct pzc_layout *layout);

void pzc_layout_free(struct pzc_layout *layout);
