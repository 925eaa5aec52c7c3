/* A plan while it is being drawn, and the steps that draw it, in their order. */
#pragma once

#include "building/region.h"
#include "model/interior.h"
#include "model/plan.h"

/* A stretch of a building with an entrance and stairs of its own. Most buildings are one bay. */
struct pzc_bay {
	struct pzc_region region;
	struct pzc_region upper; /* the same with what it carries over a passage */
	bool has_door;
	struct pzc_edge door;
	struct pzc_box stairwell; /* a flight, its two landings and a passage beside it; or empty */
	bool is_wing;             /* it is one room, with nothing above or below */
};

/* What a room is for. */
struct pzc_room_role {
	const struct pzc_room_type *type;
	int bay;
	int home; /* the dwelling it is part of, from 1; 0 if it is in none */
};

/* What a drawn plan has settled about a square. */
enum pzc_claim {
	PZC_CLAIM_SIDES = (1 << PZC_SIDES) - 1, /* a bit for each side where no door can be put */
	PZC_CLAIM_STEPS = 16,                   /* or the opening over them */
	PZC_CLAIM_FURNITURE = 32,
	PZC_CLAIM_SEAT = 64, /* a piece that can be walked over */
	PZC_CLAIM_WALKWAY = 128,
	PZC_CLAIM_BLOCKED = PZC_CLAIM_STEPS | PZC_CLAIM_FURNITURE,
};

struct pzc_draft {
	const struct pzc_shell *shell;
	const struct pzc_building_intent *intent;
	const struct pzc_interiors *interiors;
	int window_spacing; /* in squares; 0 for no windows */
	uint64_t seed;
	struct pzc_plan plan;
	PZC_LIST(struct pzc_bay) bays;
	struct pzc_mask overhang;             /* what is carried over a passage, and is in no bay */
	PZC_LIST(struct pzc_room_role) roles; /* one for each of the plan's rooms */
	int homes, shops;
	struct pzc_mask housed; /* the footprint without its wing */
	struct pzc_mask steps;  /* of the stairwells, which lead through all levels */
	const uint8_t *claims;  /* by the plan's slots: pzc_claim bits; NULL unless it was drawn */
	uint8_t *openings; /* by the plan's slots: a bit for each side that has a door or a window */
	uint8_t *doors;    /* the same for doors alone */
	struct pzc_arena arena;
};

/* bays.c */
void pzc_draft_bays(struct pzc_draft *draft);

/* stairs.c: gives the plan its other levels, if a flight fits anywhere. */
void pzc_draft_stairs(struct pzc_draft *draft);

/* corridors.c: a bay's stairwell and corridors on one level. It may be empty. */
struct pzc_mask pzc_draft_hall(struct pzc_draft *draft, const struct pzc_bay *bay, int level);

/* rooms.c, exits.c, doors.c, windows.c */
void pzc_draft_rooms(struct pzc_draft *draft, int level);
void pzc_draft_exits(struct pzc_draft *draft);
void pzc_draft_upper_doors(struct pzc_draft *draft);
void pzc_draft_doors(struct pzc_draft *draft, int level);
void pzc_draft_windows(struct pzc_draft *draft);

/* doors.c: adds the doors that a level needs, for someone who arrives on these squares. */
void pzc_draft_join_rooms(struct pzc_draft *draft, int level, const struct pzc_edges *arrivals);
pzc_style_id pzc_draft_inner_door(const struct pzc_draft *draft, struct pzc_edge edge, int level);

/* windows.c: with its room's curtains. */
void pzc_draft_add_window(struct pzc_draft *draft, struct pzc_edge edge, int level,
                          pzc_style_id window);

/* furnish.c */
void pzc_draft_furniture(struct pzc_draft *draft, uint32_t room_number);

/* ---- draft.c: what the steps share ---- */

/* One empty storey, whose levels are to be counted and then made. */
struct pzc_draft pzc_draft_of(const struct pzc_world *world, const struct pzc_object *building,
                              const struct pzc_interiors *interiors);
void pzc_draft_make_levels(struct pzc_draft *draft, struct pzc_arena *keep);

/* Adds windows and furniture, and frees all but the plan. */
struct pzc_plan *pzc_draft_finish(struct pzc_draft *draft, struct pzc_arena *keep);

const struct pzc_programme *pzc_draft_programme(const struct pzc_draft *draft, int level);

/* Whether the building is too narrow to divide, and so has one room on each floor. */
bool pzc_draft_is_small(const struct pzc_draft *draft);

void pzc_draft_add_room(struct pzc_draft *draft, const struct pzc_region *region, int level,
                        struct pzc_room_role role);
void pzc_draft_add_opening(struct pzc_draft *draft, struct pzc_opening opening);
void pzc_draft_mark_opening(struct pzc_draft *draft, struct pzc_edge edge, int level, bool door);

/* The same for every choice of one purpose in one dwelling, so that its things match. */
uint64_t pzc_draft_taste(const struct pzc_draft *draft, uint32_t room_number, const char *purpose);

static inline const struct pzc_room_type *pzc_draft_type(const struct pzc_draft *draft,
                                                         uint32_t room_number) {
	return draft->roles.items[room_number - 1].type;
}

/* The square must be within the footprint's box. */
static inline unsigned pzc_draft_claims(const struct pzc_draft *draft, struct pzc_square at,
                                        int level) {
	return draft->claims ? draft->claims[pzc_plan_slot(&draft->plan, at, level)]
	                     : pzc_mask_has(&draft->steps, at) * PZC_CLAIM_STEPS;
}

/* Whether a side of such a square has a door or a window, or is spoken for. */
static inline bool pzc_draft_has_opening(const struct pzc_draft *draft, struct pzc_edge edge,
                                         int level) {
	return draft->openings[pzc_plan_slot(&draft->plan, edge.at, level)] & 1U << edge.side;
}

static inline bool pzc_draft_has_door(const struct pzc_draft *draft, struct pzc_edge edge,
                                      int level) {
	return draft->doors[pzc_plan_slot(&draft->plan, edge.at, level)] & 1U << edge.side;
}

/* The room that a square can be stood on in, or 0: nothing opens onto the steps of a flight. */
static inline uint32_t pzc_draft_floor_at(const struct pzc_draft *draft, struct pzc_square at,
                                          int level) {
	const uint32_t number = pzc_plan_number_at(&draft->plan, at, level);
	return number && pzc_draft_claims(draft, at, level) & PZC_CLAIM_BLOCKED ? 0 : number;
}

/* Whether the square that owns an edge has its other wall too. An opening there would split the
 * corner piece in two. */
static inline bool pzc_draft_is_corner(const struct pzc_draft *draft, struct pzc_edge edge,
                                       int level) {
	const struct pzc_edge owned = pzc_edge_owned(edge);
	return pzc_plan_has_wall(&draft->plan, (struct pzc_edge){owned.at, PZC_WEST - owned.side},
	                         level);
}

/* Whether a door in this side of a square of the footprint would lead out and away. */
static inline bool pzc_draft_leads_out(const struct pzc_draft *draft, struct pzc_edge edge) {
	return pzc_mask_has(&draft->shell->outdoors, pzc_across(edge));
}

/* Moves a list that has stopped growing from the heap into an arena. */
#define pzc_arena_adopt(arena, list)                 \
	do {                                             \
		void *grown_ = (list)->items;                \
		(list)->items = pzc_arena_keep(arena, list); \
		free(grown_);                                \
	} while (0)
