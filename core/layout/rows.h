/* The rows of a car park. */
#pragma once

#include "geo/mask.h"

struct pzc_car_park {
	struct pzc_mask free;  /* where a car may stand */
	struct pzc_mask paved; /* where one may drive, in the car park and round it */
	bool may_face[2];      /* north or south; west or east */
};

/* Stalls side by side, whose cars face away from their aisle. */
struct pzc_row {
	struct pzc_box box;
	enum pzc_side facing;
};

struct pzc_rows {
	struct pzc_row *items;
	size_t count, capacity;
};

void pzc_car_park_rows(const struct pzc_car_park *park, struct pzc_rows *rows);
