/* Getting a finished mod to its players: --zip and --install. */
#pragma once

#include "base/error.h"

/* Writes <id>.zip into `folder`. It holds one folder, <id>. */
bool pzc_mod_zip(const char *mod, const char *id, const char *folder, struct pzc_error *error);

/* Fails if installing would replace a mod that pzc did not install, or a file added to one. */
bool pzc_mod_may_install(const char *id, struct pzc_error *error);

/* Copies the mod into the user's mods folder, whole or not at all. */
bool pzc_mod_install(const char *mod, const char *id, struct pzc_error *error);
