/* What lies on each square and each edge, for the steps of layout that come after fitting. It is
 * painted in patches as they are first asked for, so it costs nothing where nothing is placed. */
#pragma once

#include "geo/index.h"
#include "model/world.h"

enum pzc_barrier { PZC_NO_BARRIER, PZC_FENCED, PZC_GATED };

struct pzc_terrain_square {
	uint8_t cover : 3;
	uint8_t north : 2, west : 2; /* pzc_barrier */
	uint8_t taken : 1;           /* something stands here, or must be able to pass */
	uint8_t leads_out : 1;       /* it is known to reach a road without climbing */
	uint8_t blocked : 1;         /* something was put here that nobody can walk through */
	uint8_t floored : 1;         /* a floor or a ground was put here, on some level */
	uint8_t in_plot : 1;         /* an earlier generator gave it to a house */
	uint8_t marked : 1;          /* a crossing or a stop line keeps other lines off it */
	uint8_t under_deck : 1, is_ramp : 1;
	uint8_t on_path : 1; /* it leads out, and is paved all the way */
};

enum { PZC_PATCH = 32 };

struct pzc_terrain {
	const struct pzc_world *world;
	struct pzc_index index; /* of the objects that it shows */
	struct pzc_box squares, patches;
	struct pzc_terrain_square **contents; /* by patch; NULL until painted */
	struct pzc_terrain_square off_map;
	struct pzc_found found;
	struct pzc_scan scan;
	struct pzc_arena arena;
};

void pzc_terrain_init(struct pzc_terrain *terrain, const struct pzc_world *world);
void pzc_terrain_free(struct pzc_terrain *terrain);
struct pzc_terrain_square *pzc_terrain_paint(struct pzc_terrain *terrain, struct pzc_square patch);

static inline struct pzc_terrain_square *pzc_terrain_at(struct pzc_terrain *terrain,
                                                        struct pzc_square at) {
	if (!pzc_box_holds(terrain->squares, at)) {
		terrain->off_map = (struct pzc_terrain_square){.cover = PZC_OFF_MAP};
		return &terrain->off_map;
	}
	const unsigned x = (unsigned)at.x, y = (unsigned)at.y;
	const struct pzc_square patch = {(int)(x / PZC_PATCH), (int)(y / PZC_PATCH)};
	struct pzc_terrain_square *squares = terrain->contents[pzc_box_slot(terrain->patches, patch)];
	return (squares ? squares : pzc_terrain_paint(terrain, patch)) + y % PZC_PATCH * PZC_PATCH +
	       x % PZC_PATCH;
}

static inline enum pzc_cover pzc_cover_at(struct pzc_terrain *terrain, struct pzc_square at) {
	return pzc_terrain_at(terrain, at)->cover;
}

static inline bool pzc_is_road(enum pzc_cover cover) {
	return cover >= PZC_ON_PATH && cover <= PZC_ON_STREET;
}

static inline enum pzc_barrier pzc_barrier_at(struct pzc_terrain *terrain, struct pzc_edge edge) {
	edge = pzc_edge_owned(edge);
	const struct pzc_terrain_square *square = pzc_terrain_at(terrain, edge.at);
	return edge.side == PZC_NORTH ? square->north : square->west;
}

void pzc_terrain_set_barrier(struct pzc_terrain *terrain, struct pzc_edge edge,
                             enum pzc_barrier barrier);

/* A copy of the squares in a box, row by row, which is quicker to go over many times. */
const struct pzc_terrain_square *pzc_terrain_copy(struct pzc_terrain *terrain, struct pzc_box box,
                                                  struct pzc_arena *arena);

/* Shows an object that has been placed since. It covers only what would be painted under it. */
void pzc_terrain_add(struct pzc_terrain *terrain, const struct pzc_object *object);
void pzc_terrain_add_plot(struct pzc_terrain *terrain, struct pzc_box plot);

/* Whether nothing stands on any square of a box, and none has a worse cover than `worst`. */
bool pzc_terrain_is_free(struct pzc_terrain *terrain, struct pzc_box box, enum pzc_cover worst);
void pzc_terrain_take(struct pzc_terrain *terrain, struct pzc_box box);
