/* What follows from the painted ground itself: wedges that turn its steps into diagonals, kerbs
 * where a pavement meets a road, and railings where a bridge meets water. */
#include "model/slant.h"
#include "raster/steps.h"

enum { UNKNOWN_RANK = -1 };

struct edger {
	struct pzc_cell *cell;
	PZC_LIST(struct pzc_square) rim; /* the paved squares that differ from a neighbour */
	uint8_t *slanted;                /* by slot: a bit for each side that a diagonal replaces */
	int *ranks;                      /* by style */
};

static enum pzc_height height_at(const struct pzc_cell *cell, struct pzc_square at) {
	return pzc_cell_height(cell, pzc_cell_slot(cell, at));
}

static bool is_on_rim(const struct pzc_cell *cell, size_t slot) {
	const size_t others[] = {slot - PZC_PAINTED, slot - 1, slot + PZC_PAINTED, slot + 1};
	for (size_t i = 0; i < PZC_COUNT(others); i++)
		if (cell->ground[others[i]] != cell->ground[slot] ||
		    pzc_cell_height(cell, others[i]) != cell->heights[slot])
			return true;
	return false;
}

static void find_rim(struct edger *edger) {
	const struct pzc_cell *cell = edger->cell;
	const struct pzc_box box = pzc_box_grown(cell->painted, -1);
	PZC_EACH_SQUARE (at, box) {
		const size_t slot = pzc_cell_slot(cell, at);
		if (pzc_cell_is_unbuilt(cell, slot))
			at.x += PZC_UNBUILT_RUN - 1;
		else if (pzc_is_paved(cell->uses[slot]) && is_on_rim(cell, slot))
			pzc_push(&edger->rim, at);
	}
}

/* ---- Diagonals ---- */

static int rank_at(const struct edger *edger, struct pzc_square at) {
	const pzc_style_id ground = edger->cell->ground[pzc_cell_slot(edger->cell, at)];
	if (edger->ranks[ground] == UNKNOWN_RANK)
		edger->ranks[ground] = pzc_palette_number(edger->cell->world, ground, "rank");
	return edger->ranks[ground];
}

/* A ground of rank 0 is laid in slabs, or is water. It covers no other, and any may cover it. */
static bool covers(const struct edger *edger, struct pzc_square at, int own_rank) {
	const int rank = rank_at(edger, at);
	return rank && (!own_rank || rank < own_rank) &&
	       edger->cell->uses[pzc_cell_slot(edger->cell, at)] != PZC_USE_BUILDING;
}

/* How the edge on one side of a corner goes on: 1 if it steps at once, and 2 if it runs further.
 * 0 if the paving ends there. */
static int run_from(const struct edger *edger, struct pzc_edge edge, enum pzc_side way, int rank) {
	const struct pzc_square next = pzc_step(edge.at, way);
	if (covers(edger, next, rank) ||
	    !pzc_is_paved(edger->cell->uses[pzc_cell_slot(edger->cell, next)]))
		return 0;
	return 1 + covers(edger, pzc_step(next, edge.side), rank);
}

static void add_kerb(struct pzc_cell *cell, struct pzc_square at, pzc_style_id style,
                     enum pzc_kerb_form form, int part) {
	pzc_cell_add(
	    cell, at, 0,
	    (struct pzc_piece){
	        .style = style, .kind = PZC_PIECE_KERB, .part = (uint8_t)part, .side = (uint8_t)form});
}

static void add_slanted_kerb(struct pzc_cell *cell, struct pzc_box block, enum pzc_slope slope,
                             bool south_east, pzc_style_id style) {
	static const struct pzc_square tips[PZC_SLOPES] = {{0, -1}, {1, -1}, {-1, 1}};
	const int first = south_east ? PZC_STROKES : 0;
	int part = first + (int)pzc_first_stroke(slope);
	PZC_EACH_SQUARE (at, block)
		add_kerb(cell, at, style, PZC_KERB_SLANTED, part++);
	const struct pzc_square tip =
	    slope == PZC_EVEN_SLOPE && !south_east ? (struct pzc_square){0, 1} : tips[slope];
	add_kerb(cell, pzc_box_first(pzc_box_moved(block, tip)), style, PZC_KERB_TIP,
	         first + (int)slope);
}

/* `corner` is a wedge's, and `outside` is a square of the ground that it is made of. */
static void kerb_wedge(struct pzc_cell *cell, struct pzc_edge corner, struct pzc_square outside,
                       struct pzc_box block, enum pzc_slope slope) {
	const enum pzc_height own = height_at(cell, corner.at), other = height_at(cell, outside);
	const bool raised = own == PZC_RAISED;
	if (corner.side % 2 == PZC_NORTH && (raised ? other : own) == PZC_CARRIAGEWAY &&
	    (raised || other == PZC_RAISED))
		add_slanted_kerb(cell, block, slope, (corner.side == PZC_NORTH) == raised,
		                 cell->kerbs[pzc_cell_slot(cell, raised ? corner.at : outside)]);
}

/* A floor or a ramp hides the ground. */
static void lay_wedge(struct pzc_cell *cell, struct pzc_square at, struct pzc_piece wedge) {
	const struct pzc_piece *first =
	    pzc_box_holds(cell->squares, at) ? pzc_cell_first(cell, at, 0) : NULL;
	if (!first || (first->kind != PZC_PIECE_RAMP && pzc_piece_role(first) != PZC_PIECE_FLOOR))
		pzc_cell_add(cell, at, 0, wedge);
}

static void add_wedge(struct edger *edger, struct pzc_edge corner) {
	struct pzc_cell *cell = edger->cell;
	const enum pzc_side next = pzc_turn(corner.side);
	const struct pzc_edge level = {corner.at, corner.side % 2 ? next : corner.side},
	                      upright = {corner.at, corner.side % 2 ? corner.side : next};
	const int rank = rank_at(edger, corner.at);
	if (!covers(edger, pzc_across(level), rank) || !covers(edger, pzc_across(upright), rank))
		return;
	const int across = run_from(edger, level, pzc_opposite(upright.side), rank),
	          down = run_from(edger, upright, pzc_opposite(level.side), rank);
	if (across * down != 1 && across * down != 2)
		return;
	const enum pzc_slope slope = across == 2 ? PZC_WIDE_SLOPE
	                             : down == 2 ? PZC_TALL_SLOPE
	                                         : PZC_EVEN_SLOPE;
	const struct pzc_edge along = down == 2 ? upright : level;
	const struct pzc_square second = pzc_steps(
	    corner.at, pzc_opposite(down == 2 ? level.side : upright.side), slope != PZC_EVEN_SLOPE);
	struct pzc_piece wedge = {.style = cell->ground[pzc_cell_slot(cell, pzc_across(along))],
	                          .kind = PZC_PIECE_WEDGE,
	                          .part = (uint8_t)pzc_first_stroke(slope),
	                          .side = (uint8_t)corner.side};
	lay_wedge(cell, corner.at, wedge);
	wedge.part++;
	if (slope != PZC_EVEN_SLOPE)
		lay_wedge(cell, second, wedge);
	edger->slanted[pzc_cell_slot(cell, corner.at)] |= 1U << level.side | 1U << upright.side;
	edger->slanted[pzc_cell_slot(cell, second)] |= 1U << along.side;
	kerb_wedge(cell, corner, pzc_across(along),
	           pzc_box_union(pzc_box_of(corner.at), pzc_box_of(second)), slope);
}

/* ---- Kerbs along the grid ---- */

static bool is_slanted(const struct edger *edger, struct pzc_edge edge) {
	const struct pzc_cell *cell = edger->cell;
	return edger->slanted[pzc_cell_slot(cell, edge.at)] >> edge.side & 1 ||
	       edger->slanted[pzc_cell_slot(cell, pzc_across(edge))] >> pzc_opposite(edge.side) & 1;
}

/* Whether a square of this height has a carriageway on one side, and no diagonal there. */
static bool faces_road(const struct edger *edger, struct pzc_edge edge, enum pzc_height height) {
	return height_at(edger->cell, edge.at) == height &&
	       height_at(edger->cell, pzc_across(edge)) == PZC_CARRIAGEWAY && !is_slanted(edger, edge);
}

static bool has_kerb(const struct edger *edger, struct pzc_edge edge) {
	return faces_road(edger, edge, PZC_RAISED) ||
	       faces_road(edger, pzc_edge_flipped(edge), PZC_RAISED);
}

/* A square draws the kerbs on its east and its south side, and the corner where they meet. Returns
 * a pzc_corner bit for each square of its block that counts as raised. */
static unsigned kerb_of(const struct edger *edger, struct pzc_square at) {
	const struct pzc_square last = {at.x + 1, at.y + 1};
	const bool east = has_kerb(edger, (struct pzc_edge){at, PZC_EAST}),
	           south = has_kerb(edger, (struct pzc_edge){at, PZC_SOUTH});
	const bool lower = has_kerb(edger, (struct pzc_edge){last, PZC_WEST}),
	           further = has_kerb(edger, (struct pzc_edge){last, PZC_NORTH});
	unsigned unlike = 0; /* the squares whose height is not this one's */
	if (east && south)
		unlike = PZC_CORNER_NE | PZC_CORNER_SW | PZC_CORNER_SE;
	else if (east)
		unlike = PZC_CORNER_NE | (further ? 0 : PZC_CORNER_SE);
	else if (south)
		unlike = PZC_CORNER_SW | (lower ? 0 : PZC_CORNER_SE);
	else if (lower && further)
		unlike = PZC_CORNER_SE;
	return unlike && height_at(edger->cell, at) != PZC_CARRIAGEWAY ? 2 * PZC_CORNER_SE - 1 - unlike
	                                                               : unlike;
}

static void add_square_kerbs(const struct edger *edger, struct pzc_square raised) {
	struct pzc_cell *cell = edger->cell;
	PZC_EACH_SQUARE (at,
	                 pzc_box_overlap(pzc_block_at((struct pzc_square){raised.x - 1, raised.y - 1}),
	                                 cell->squares)) {
		const unsigned corners = kerb_of(edger, at);
		const uint8_t use = cell->uses[pzc_cell_slot(cell, at)];
		if (corners && use != PZC_USE_BUILDING && use != PZC_USE_WATER)
			add_kerb(cell, at, cell->kerbs[pzc_cell_slot(cell, raised)], PZC_KERB_SQUARE,
			         (int)corners);
	}
}

static void add_dropped_kerb(const struct edger *edger, struct pzc_square at) {
	struct pzc_cell *cell = edger->cell;
	PZC_EACH_SIDE (edge, at)
		if (faces_road(edger, edge, PZC_DROPPED)) {
			const enum pzc_side along = pzc_along(edge.side);
			const int place = height_at(cell, pzc_steps(at, along, -1)) == PZC_RAISED ? 0
			                  : height_at(cell, pzc_step(at, along)) == PZC_RAISED    ? 2
			                                                                          : 1;
			add_kerb(cell, at, cell->kerbs[pzc_cell_slot(cell, at)], PZC_KERB_DROPPED,
			         3 * (int)edge.side + place);
		}
}

/* ---- Railings ---- */

static void rail_bridge(struct pzc_cell *cell, const struct pzc_object *road) {
	const struct pzc_road_intent *intent = &road->intent.road;
	const struct pzc_piece railing = {.style = intent->railing, .kind = PZC_PIECE_FENCE};
	if (intent->area || !intent->bridge)
		return;
	pzc_road_scan(cell->world, road, true, pzc_box_grown(cell->squares, 1), &cell->scan);
	PZC_EACH (span, &cell->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span))
			PZC_EACH_SIDE (edge, at)
				if (cell->uses[pzc_cell_slot(cell, at)] == PZC_USE_BRIDGE &&
				    cell->uses[pzc_cell_slot(cell, pzc_across(edge))] == PZC_USE_WATER)
					pzc_cell_add_on_edge(cell, edge, 0, railing);
}

static void trim_rim(struct edger *edger) {
	struct pzc_cell *cell = edger->cell;
	const size_t styles = cell->world->styles.count;
	edger->slanted = pzc_alloc(PZC_COUNT(cell->uses), 1);
	edger->ranks = memset(pzc_alloc(styles, sizeof(int)), UNKNOWN_RANK, styles * sizeof(int));
	PZC_EACH (at, &edger->rim)
		PZC_EACH_SIDE (corner, *at)
			add_wedge(edger, corner);
	PZC_EACH (at, &edger->rim)
		if (height_at(cell, *at) == PZC_RAISED)
			add_square_kerbs(edger, *at);
		else if (height_at(cell, *at) == PZC_DROPPED && pzc_box_holds(cell->squares, *at))
			add_dropped_kerb(edger, *at);
	free(edger->slanted);
	free(edger->ranks);
}

void pzc_paint_edges(struct pzc_cell *cell) {
	struct edger edger = {.cell = cell};
	find_rim(&edger);
	if (edger.rim.count)
		trim_rim(&edger);
	free(edger.rim.items);
	pzc_paint_each(cell, PZC_ROAD, rail_bridge);
}
