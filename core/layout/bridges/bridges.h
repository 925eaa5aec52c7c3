/* Raises bridges over the roads and railways that they cross.
 *
 * The raised stretch is cut out of its road, and becomes an object in the layer of overpasses,
 * which is all pieces. So whatever else looks at roads sees only what lies on the ground. */
#pragma once

#include "layout/fit.h"

/* overpasses.c: lays decks, ramps and stairs, once the mapped buildings stand. */
void pzc_raise_bridges(struct pzc_fitter *fitter);

/* trimmings.c: adds railings and piers, and shows the overpasses in the terrain. */
void pzc_fit_overpasses(struct pzc_fitter *fitter);
