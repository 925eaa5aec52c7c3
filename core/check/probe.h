/* Has the game's own Java classes load a mod's cells; probe/Probe.java does the loading. */
#pragma once

#include "base/findings.h"

struct pzc_probing {
	const char *home; /* holds probe/ */
	const char *game;
	int seconds;
};

/* `mod` may also be a bare folder of cells. False if the probe could not run, which says nothing of
 * the map. */
bool pzc_probe(const struct pzc_probing *probing, const char *mod, struct pzc_findings *findings,
               struct pzc_error *error);
