/* The settled world, in tile space. Layout makes it, the world file stores it, and cells are
 * painted from it; nothing after layout looks at a tag or decides a conflict. */
#pragma once

#include "base/hash.h"
#include "geo/mask.h"
#include "geo/projection.h"
#include "model/intent.h"
#include "model/piece.h"

enum { PZC_BANK_TILES = 1 }; /* the strip of shore along water */

struct pzc_section {
	struct pzc_id id;
	struct pzc_box cells;
};

struct pzc_sections {
	struct pzc_section *items; /* in reading order */
	size_t count, capacity;
};

struct pzc_edges {
	struct pzc_edge *items;
	size_t count, capacity;
};

enum pzc_mount {
	PZC_MOUNT_RUG,
	PZC_MOUNT_STANDING,
	PZC_MOUNT_ON_TOP, /* of a standing piece */
	PZC_MOUNT_HUNG,
	PZC_MOUNT_CURTAIN,
};

/* A piece of furniture in its place, indoors or out. */
struct pzc_item {
	struct pzc_square at; /* its north-west square */
	pzc_style_id style;
	int8_t level;
	uint8_t mount;
	uint8_t back;          /* pzc_side */
	uint8_t columns, rows; /* its size on the map */
};

void pzc_edges_add(struct pzc_arena *arena, struct pzc_edges *edges, struct pzc_edge edge);

/* A building before it has a plan: where it stands, its outer doors, and what is round it. */
struct pzc_shell {
	struct pzc_mask footprint;
	struct pzc_mask outdoors; /* squares around it from which a player can walk away */
	struct pzc_box around;    /* the footprint's box and one square more */
	uint8_t *neighbours;      /* over `around`: the storeys of any other building there */
	struct pzc_edges doors;   /* seen from inside; the front door is first */
	struct pzc_edges passage; /* steps that a hemmed-in neighbour's way out takes through it */
	bool enterable;           /* one of its own doors leads to open ground */
	bool squared;             /* turned onto the grid, rather than left with stepped walls */
	double metres_moved;
	struct pzc_plan *plan;  /* the planner's, while the objects are still being moved about */
	struct pzc_blob packed; /* likewise */
	uint64_t plan_key;      /* a hash of all that the plan was drawn from */
};

/* One of the rectangles that stand for a zone. */
struct pzc_zone_box {
	struct pzc_box box;
	pzc_style_id type;
	uint8_t facing; /* the pzc_side that cars face, or PZC_SIDES */
};

struct pzc_object {
	const char *source_id, *role;
	size_t feature; /* its index among the sources; layout only */
	double rank;    /* its place within its layer; layout only */
	struct pzc_intent intent;
	struct pzc_shape shape;
	struct pzc_box box;      /* holds every square of the map that it touches */
	struct pzc_shell *shell; /* a building's; layout only */
	struct pzc_plan *plan;   /* a building's */
	struct pzc_placed_pieces pieces;
	PZC_LIST(struct pzc_zone_box) rectangles; /* a zone's */
	struct pzc_boxes depths;                  /* of a zone: where it takes its `deep` type */
	size_t squares;                           /* a zone's area; layout only */
	struct pzc_blob packed;                   /* see world/pack.h; valid only until it is stored */
	uint64_t digest;                          /* see world/pack.h; 0 until then */
};

struct pzc_world {
	const char *name, *id, *description, *credit;
	int64_t seed;
	struct pzc_projection projection;
	struct pzc_styles styles;
	struct pzc_palette_entry
	    *palette; /* the Zomboid palette, by style; NULL if its file has none */
	struct pzc_intent background_land, background_zone;
	struct pzc_sections sections;
	PZC_LIST(struct pzc_object) objects; /* in the order in which they are painted */
	struct pzc_arena arena;
	PZC_LIST(struct pzc_arena) worker_arenas;
};

void pzc_world_free(struct pzc_world *world);

/* Makes sure that there is one of `worker_arenas` for each job. */
void pzc_world_equip(struct pzc_world *world, int jobs);

/* The squares round all the buildings, or the whole map if it has none. */
struct pzc_box pzc_world_focus(const struct pzc_world *world);

/* The width of a road or a stream in tiles; 0 for anything else. */
double pzc_object_width(const struct pzc_world *world, const struct pzc_object *object);

/* The same with its pavements or its banks. */
double pzc_object_full_width(const struct pzc_world *world, const struct pzc_object *object);

/* The squares of a zone, land, water or road that lie in `window`. */
void pzc_object_scan(const struct pzc_world *world, const struct pzc_object *object,
                     struct pzc_box window, struct pzc_scan *scan);

/* The start of every random choice that belongs to this object. */
uint64_t pzc_object_seed(const struct pzc_world *world, const struct pzc_object *object);

static inline struct pzc_box pzc_item_box(const struct pzc_item *item) {
	return pzc_box_moved((struct pzc_box){0, 0, item->columns, item->rows}, item->at);
}

static inline int pzc_shell_neighbour(const struct pzc_shell *shell, struct pzc_square at) {
	return pzc_box_holds(shell->around, at) ? shell->neighbours[pzc_box_slot(shell->around, at)]
	                                        : 0;
}

/* Whether this side of a square is an outer wall, above the ground and above any neighbour's roof.
 */
static inline bool pzc_shell_has_view(const struct pzc_shell *shell, struct pzc_edge edge,
                                      int level) {
	const struct pzc_square outside = pzc_across(edge);
	if (pzc_mask_has(&shell->footprint, outside) || !pzc_mask_has(&shell->footprint, edge.at))
		return false;
	const int neighbour = pzc_shell_neighbour(shell, outside);
	return level >= (neighbour ? neighbour + 1 : 0);
}
