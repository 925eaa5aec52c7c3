/* The Tibia map of a compiled world, while it is being made. Squares here are the world's.
 *
 * The world's walls and fences stand on edges, and Tibia's fill tiles. So a tile stands for its
 * square's north-west corner: it is a wall if any of the four edges that meet there is one. */
#pragma once

#include "raster/cell.h"
#include "tibia/compile/palette.h"
#include "tibia/compile/ways.h"

/* A corner that a fence touches. */
struct pzc_fence_corner {
	struct pzc_square at;
	pzc_style_id fence, gate;
	uint8_t links; /* a bit for each pzc_side to which the fence goes on */
	uint8_t gated; /* the same, for the edges that are gates */
};

struct pzc_fence_corners {
	struct pzc_fence_corner *items;
	size_t count, capacity;
};

struct pzc_land {
	const struct pzc_world *world;
	struct pzc_tibia_palette palette;
	struct pzc_tibia_map map;
	struct pzc_square shift; /* from the world's squares to the map's tiles */
	struct pzc_mask built;   /* the ground floors of buildings, with their walls */
	size_t shut_buildings;   /* with no door that one can walk away from */
	size_t shut_tiles;       /* that no outer door leads to */
	size_t lost_doors;       /* for which their house has no number left */
};

/* outdoors.c. Threads may lay different cells at once, each collecting its own fences. */
void pzc_land_lay_cell(struct pzc_land *land, const struct pzc_cell *cell,
                       struct pzc_fence_corners *fences);
void pzc_land_raise_fences(struct pzc_land *land, struct pzc_fence_corners *fences);

/* Whether one could stand here, with any fence or tree out of the way. A passage counts too. */
bool pzc_land_is_open_air(const struct pzc_land *land, struct pzc_square at);

/* Makes sure that one can walk away from a square. False if buildings or water prevent it. */
bool pzc_land_open_way(struct pzc_land *land, struct pzc_square from);

/* building.c. Every building must be covered before any is built, so that doors avoid them all. */
void pzc_land_cover(struct pzc_land *land, const struct pzc_object *building);
void pzc_land_build(struct pzc_land *land, const struct pzc_object *building);

static inline struct pzc_position pzc_land_position(const struct pzc_land *land,
                                                    struct pzc_square at, int level) {
	return (struct pzc_position){at.x + land->shift.x, at.y + land->shift.y,
	                             PZC_GROUND_FLOOR - level};
}

static inline const struct pzc_tile *pzc_land_tile(const struct pzc_land *land,
                                                   struct pzc_square at, int level) {
	return pzc_tile_at(&land->map, pzc_land_position(land, at, level));
}

/* A ground with one item on it, or with none if its id is 0. */
static inline void pzc_land_put(struct pzc_land *land, struct pzc_square at, int level,
                                uint32_t house, uint16_t ground, struct pzc_thing item) {
	const struct pzc_thing items[] = {{.id = ground}, item};
	pzc_tile_put(&land->map, pzc_land_position(land, at, level), house, items, item.id ? 2 : 1);
}

/* The piece of a wall or a fence that goes on to these sides, a bit for each pzc_side. */
static inline int pzc_role_for_links(unsigned links) {
	return PZC_ROLE_POLE + (links >> PZC_WEST & 1) + 2 * (links >> PZC_NORTH & 1);
}

/* 0 if they make a straight run from east to west, 1 from north to south, and otherwise -1. */
static inline int pzc_run_of_links(unsigned links) {
	enum { UPRIGHT = 1 << PZC_NORTH | 1 << PZC_SOUTH, LEVEL = 1 << PZC_WEST | 1 << PZC_EAST };
	return links == LEVEL ? 0 : links == UPRIGHT ? 1 : -1;
}
