/* Raises bridges over the roads and railways that they cross.
 *
 * The raised stretch is cut out of its road, and becomes an object in the layer of overpasses, which
 * is all pieces. So whatever else looks at roads sees only what lies on the ground. */
#pragma once

#include "layout/fit.h"

/* overpasses.c: lays decks, ramps and stairs, before anything is fitted. */
void pzc_raise_bridges(struct pzc_layout *layout);

/* trimmings.c: adds railings, piers and lines, and keeps all that is placed later out of the way.
 * The mapped buildings must stand, and no fence yet. */
void pzc_fit_overpasses(struct pzc_fitter *fitter);
