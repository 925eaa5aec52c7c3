/* Getting a finished mod to its players: --zip and --install. */
#pragma once

#include "base/error.h"

/* Writes <id>.zip into `folder`. It holds one folder, <id>. */
bool pzc_mod_zip(const char *mod, const char *id, const char *folder, struct pzc_error *error);

/* `place` is a folder within the user's Zomboid folder: "mods", or "Workshop".
 *
 * Fails if installing would replace something that pzc did not install, or a file added to it. */
bool pzc_mod_may_install(const char *place, const char *id, struct pzc_error *error);

/* Copies a folder there under the id, whole or not at all. */
bool pzc_mod_install(const char *folder, const char *place, const char *id,
                     struct pzc_error *error);
