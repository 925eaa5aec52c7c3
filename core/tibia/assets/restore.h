/* Puts an assets folder back as it was before the run that made a snapshot. */
#pragma once

#include "base/notes.h"
#include "tibia/assets/install.h"

/* `name` is a snapshot's, or "latest". What this replaces or removes goes to a new snapshot. */
bool pzc_snapshot_restore(struct pzc_install *install, const char *name, struct pzc_notes *notes,
                          struct pzc_error *error);
