/* Checks a world file against itself. Only a build, which has the sources, can check more. */
#pragma once

#include "base/findings.h"

void pzc_check_world(const char *path, struct pzc_findings *findings);

/* The part of that which is done in SQL. False only if the check could not be made. */
bool pzc_check_ledger(const char *path, struct pzc_findings *findings, struct pzc_error *error);
