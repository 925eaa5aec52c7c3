/* Checks a world file against itself. Only a build, which has the sources, can check more. */
#pragma once

#include "check/findings.h"

void pzc_check_world(const char *path, struct pzc_findings *findings);
