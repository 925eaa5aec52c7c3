/* A finished layout, saved for the next build. That takes the whole of it if the rules and sources
 * are the same but for touches, and else the plans that still apply. Only the very program that
 * wrote a checkpoint reads it, so the format may change freely. */
#pragma once

#include "building/planner.h"
#include "layout/layout.h"

struct pzc_checkpoint;

/* The layout must be packed, and not yet retouched. `key` is its fingerprint. */
bool pzc_checkpoint_save(struct pzc_layout *layout, uint64_t key, const struct pzc_touches *touches,
                         const char *path, struct pzc_error *error);

/* NULL if there is none that can be used. */
struct pzc_checkpoint *pzc_checkpoint_open(const char *path);
void pzc_checkpoint_free(struct pzc_checkpoint *checkpoint);

/* Fills an empty layout, which then borrows from the checkpoint; or leaves it empty. */
bool pzc_checkpoint_restore(struct pzc_checkpoint *checkpoint, uint64_t key,
                            const struct pzc_touches *touches, struct pzc_layout *layout,
                            struct pzc_workers workers);

/* Saves it again as it is. */
bool pzc_checkpoint_copy(struct pzc_checkpoint *checkpoint, const char *path,
                         struct pzc_error *error);

/* Its plans, with their styles numbered as in `styles`. */
struct pzc_plan_memory pzc_checkpoint_plans(struct pzc_checkpoint *checkpoint,
                                            const struct pzc_style_keys *styles);
size_t pzc_checkpoint_plans_used(const struct pzc_checkpoint *checkpoint);
