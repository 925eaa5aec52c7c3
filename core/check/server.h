/* Starts the game's dedicated server on a copy of a mod, in a temporary folder, and reads its log.
 */
#pragma once

#include "base/findings.h"

/* `folder` holds start-server.sh. */
void pzc_check_on_server(const char *mod, const char *folder, struct pzc_findings *findings);
