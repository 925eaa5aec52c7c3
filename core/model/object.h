/* One thing in the world, such as a road or a building, in tile space. */
#pragma once

#include "base/buffer.h"
#include "geo/mask.h"
#include "geo/shape.h"
#include "model/layer.h"
#include "model/piece.h"

#include <string.h>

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
	PZC_MOUNT_ON_ROOF, /* never in a plan */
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

/* For a short list that lies in an arena: it is copied, with the item after it. */
#define PZC_ARENA_APPEND(arena, list, item)                                               \
	do {                                                                                  \
		void *longer_ = pzc_arena_alloc(arena, (list)->count + 1, sizeof *(list)->items); \
		if ((list)->count)                                                                \
			memcpy(longer_, (list)->items, (list)->count * sizeof *(list)->items);        \
		(list)->items = longer_;                                                          \
		(list)->items[(list)->count++] = (item);                                          \
	} while (0)

void pzc_edges_add(struct pzc_arena *arena, struct pzc_edges *edges, struct pzc_edge edge);

/* Where the source puts a door. */
struct pzc_entrance {
	struct pzc_point point;
	bool main;
};

/* A door above the ground, between a raised building and one that carries it. */
struct pzc_upper_door {
	struct pzc_edge edge;
	int level;
};

/* A building before it has a plan: where it stands, its outer doors, and what is round it. */
struct pzc_shell {
	struct pzc_mask footprint;
	struct pzc_mask ground; /* the part of it that stands on the ground; passages divide it */
	int base;               /* its lowest level, which is above 0 if `ground` is empty */
	PZC_LIST(struct pzc_upper_door) upper_doors;
	PZC_LIST(struct pzc_entrance) entrances;
	struct pzc_mask outdoors; /* squares around it from which a player can walk away */
	struct pzc_box around;    /* the footprint's box and one square more */
	uint8_t *neighbours;      /* over `around`: the storeys of any other building there */
	struct pzc_edges doors;   /* seen from inside; the front door is first */
	struct pzc_edges passage; /* steps that a hemmed-in neighbour's way out takes through it */
	bool enterable;           /* one of its own doors leads to open ground */
	bool squared;             /* turned onto the grid, rather than left with stepped walls */
	double metres_moved;
	const struct pzc_design *design; /* NULL leaves the building to the planner */
	struct pzc_square origin;        /* where the design's (0, 0) lies */
	struct pzc_box plot;             /* that a generator gave it, if any */
	struct pzc_edges walk;           /* each step from the street back to its front door */
	struct pzc_placed_pieces
	    grounds;            /* its paths and props, until they are an object of their own */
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

static inline struct pzc_box pzc_item_box(const struct pzc_item *item) {
	return pzc_box_moved((struct pzc_box){0, 0, item->columns, item->rows}, item->at);
}

/* Whether any of it is carried over open ground. */
static inline bool pzc_shell_is_carried(const struct pzc_shell *shell) {
	return shell->ground.squares != shell->footprint.squares;
}

/* The piece on an item's first square. Those on the others differ only in their `part`. */
static inline struct pzc_piece pzc_item_piece(const struct pzc_item *item) {
	static const uint8_t kinds[] = {
	    [PZC_MOUNT_RUG] = PZC_PIECE_RUG,         [PZC_MOUNT_STANDING] = PZC_PIECE_STANDING,
	    [PZC_MOUNT_ON_TOP] = PZC_PIECE_ON_TOP,   [PZC_MOUNT_HUNG] = PZC_PIECE_HUNG,
	    [PZC_MOUNT_CURTAIN] = PZC_PIECE_CURTAIN, [PZC_MOUNT_ON_ROOF] = PZC_PIECE_ON_ROOF,
	};
	const bool near = (item->mount == PZC_MOUNT_HUNG || item->mount == PZC_MOUNT_CURTAIN) &&
	                  item->back >= PZC_SOUTH;
	return (struct pzc_piece){.style = item->style,
	                          .kind = near ? PZC_PIECE_HUNG_NEAR : kinds[item->mount],
	                          .side = item->back};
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

/* A roof on posts. It is all pieces, with no shell and no plan. */
static inline bool pzc_is_canopy(const struct pzc_object *object) {
	return object->intent.layer == PZC_BUILDING && object->intent.building.post &&
	       !pzc_chosen_design(&object->intent.building);
}

/* NULL for any other layer. */
static inline const struct pzc_road_intent *pzc_road_of(const struct pzc_object *object) {
	return object->intent.layer == PZC_ROAD ? &object->intent.road : NULL;
}

/* The same, but NULL also for a paved area. */
static inline const struct pzc_road_intent *pzc_road_line_of(const struct pzc_object *object) {
	return pzc_road_of(object) && !object->intent.road.area ? &object->intent.road : NULL;
}

/* The same, but also for a stretch that is raised. */
static inline const struct pzc_road_intent *pzc_way_of(const struct pzc_object *object) {
	return object->intent.layer == PZC_OVERPASS ? &object->intent.road : pzc_road_line_of(object);
}
