/* The last steps of layout, once buildings and fences stand: zones and cars. */
#pragma once

#include "layout/fit.h"

/* porches.c */
void pzc_fit_porches(struct pzc_fitter *fitter);

/* zones.c: settles every zone, before any street furniture; then accounts for each. */
void pzc_fit_zones(struct pzc_fitter *fitter);
void pzc_fit_zone(struct pzc_fitter *fitter, struct pzc_object *zone);
struct pzc_form pzc_zone_form(const struct pzc_intent *intent);

/* parking.c: the zones of cars and of pumps. It may add objects to the world. */
void pzc_fit_cars(struct pzc_fitter *fitter);

enum { PZC_MOST_RECTANGLES = 64, PZC_LONGEST_ZONE = 1200 };
