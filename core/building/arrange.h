/* Cuts one connected region into a given list of rooms. */
#pragma once

#include "building/region.h"
#include "model/interior.h"

#include <string.h>

struct pzc_wish {
	const struct pzc_room_type *type;
	bool is_essential;
	double area;
	struct pzc_region region; /* the result; empty if there was no room for it */
};

struct pzc_wishes {
	struct pzc_wish *items;
	size_t count, capacity;
};

/* What lies round the region. */
struct pzc_setting {
	const struct pzc_square *door;   /* the square inside an outer door, or NULL */
	const struct pzc_mask *frontage; /* squares beside the hall */
	const struct pzc_mask *daylight; /* squares at a wall that can have windows */
	bool is_home;                    /* its rooms are entered from one another, not from the hall */
	uint64_t seed;
};

/* Whether one room wants to lie next to the other. */
static inline bool pzc_wish_follows(const struct pzc_wish *wish, const struct pzc_wish *other) {
	return wish->type->next_to && strcmp(wish->type->next_to, other->type->name) == 0;
}

/* The rooms of a programme that fit into an area, the most needed first. In a home, a hall of its
 * own is among them; other floors have one only `without_hall`. */
void pzc_wishes_choose(struct pzc_wishes *wishes, const struct pzc_interiors *interiors,
                       const struct pzc_programme *programme, int area, bool without_hall);

/* Tries several arrangements and keeps the best. The regions cover `region` exactly. */
void pzc_wishes_arrange(struct pzc_arena *arena, struct pzc_wishes *wishes,
                        const struct pzc_region *region, const struct pzc_setting *setting);

/* Moves the rooms that need daylight and have none, or else puts them to another use. */
void pzc_wishes_light(struct pzc_wishes *wishes, const struct pzc_interiors *interiors,
                      const struct pzc_setting *setting);
