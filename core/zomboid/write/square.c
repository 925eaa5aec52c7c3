#include "zomboid/write/square.h"

#include "model/slant.h"

struct composer {
	const struct pzc_palette *palette;
	const struct pzc_cell *cell;
	struct pzc_square at;
	unsigned random_bits;
	struct pzc_stack *stack;
	const struct pzc_piece *walls[2]; /* north and west */
};

static inline void push(const struct composer *composer, struct pzc_tiles tiles, size_t index) {
	struct pzc_stack *stack = composer->stack;
	if (index < tiles.count && stack->count < PZC_MOST_TILES &&
	    tiles.items[index] != tiles.items[tiles.count])
		stack->tiles[stack->count++] = tiles.items[index];
}

static inline struct pzc_tiles tiles_of(const struct composer *composer, pzc_style_id style,
                                        int part) {
	return composer->palette->styles[style].parts[part];
}

/* Any one of a part's tiles; nothing if the style has no such part. */
static inline void push_any(const struct composer *composer, pzc_style_id style, int part) {
	const struct pzc_tiles tiles = tiles_of(composer, style, part);
	push(composer, tiles, pzc_variant(tiles, composer->random_bits));
}

/* A corner mask for each two adjacent sides that have the material; a side mask for the rest. */
static void push_masks(const struct composer *composer, pzc_style_id material,
                       const pzc_style_id *around) {
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		if (around[side] != material)
			continue;
		if (around[pzc_turn(side)] == material)
			push_any(composer, material, PZC_PART_CORNER + (int)side);
		else if (around[pzc_opposite(pzc_turn(side))] != material)
			push_any(composer, material, PZC_PART_SIDE + (int)side);
	}
}

/* The game blends nothing itself. The material that spreads most is drawn last, on top. */
static void push_blends(const struct composer *composer, pzc_style_id own, pzc_style_id *around) {
	const struct pzc_tileset *styles = composer->palette->styles;
	for (;;) {
		pzc_style_id next = 0;
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			if (around[side] && styles[around[side]].rank < styles[own].rank &&
			    (!next || styles[around[side]].rank > styles[next].rank))
				next = around[side];
		if (!next)
			return;
		push_masks(composer, next, around);
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			around[side] = around[side] == next ? 0 : around[side];
	}
}

static inline void push_ground(const struct composer *composer, size_t slot) {
	const pzc_style_id *ground = &composer->cell->ground[slot], own = *ground;
	pzc_style_id around[PZC_SIDES] = {ground[-PZC_PAINTED], ground[-1], ground[PZC_PAINTED],
	                                  ground[1]};
	push_any(composer, own, PZC_PART_TILES);
	composer->stack->flags = composer->palette->styles[own].water ? PZC_NAV_WATER : 0;
	const bool edged =
	    (around[0] ^ own) | (around[1] ^ own) | (around[2] ^ own) | (around[3] ^ own);
	/* A bridge is above the water, which must not lap onto its deck. */
	if (edged && composer->cell->uses[slot] != PZC_USE_BRIDGE)
		push_blends(composer, own, around);
}

/* A ground that has no long wedges makes do with its corner mask, unless blending has laid that. */
static void push_wedge(const struct composer *composer, const struct pzc_piece *wedge) {
	const struct pzc_cell *cell = composer->cell;
	const struct pzc_tiles tiles = tiles_of(composer, wedge->style, PZC_PART_WEDGE + wedge->side);
	const bool has_corner = wedge->part != PZC_WIDE_SECOND && wedge->part != PZC_TALL_SECOND;
	const size_t slot = pzc_cell_slot(cell, composer->at);
	const bool blended =
	    composer->palette->styles[cell->ground[slot]].rank && cell->uses[slot] != PZC_USE_BRIDGE;
	if (wedge->part != PZC_EVEN_STROKE && tiles.count)
		push(composer, tiles, wedge->part - 1U);
	else if (has_corner && !blended)
		push_any(composer, wedge->style, PZC_PART_CORNER + wedge->side);
}

static const int wall_parts[] = {[PZC_WALL_PLAIN] = PZC_PART_SIDE,
                                 [PZC_WALL_WINDOW] = PZC_PART_WINDOW_WALL,
                                 [PZC_WALL_DOOR] = PZC_PART_DOOR_WALL};

static void push_wall(const struct composer *composer, const struct pzc_piece *wall) {
	if (!wall)
		return;
	if (wall->part != PZC_WALL_GAP)
		push_any(composer, wall->style, wall_parts[wall->part] + wall->side);
	push_any(composer, wall->trim, PZC_PART_SIDE + wall->side);
	composer->stack->flags |= wall->side == PZC_NORTH ? PZC_NAV_NORTH : PZC_NAV_WEST;
}

/* NULL also for a plain wall on an edge that a prefab has walled before it. */
static const struct pzc_piece *wall_to_draw(const struct composer *composer, int side,
                                            const struct pzc_piece *rest) {
	const struct pzc_piece *wall = composer->walls[side];
	for (; wall && wall->part == PZC_WALL_PLAIN && rest; rest = pzc_cell_next(composer->cell, rest))
		if (rest->kind == PZC_PIECE_TILE && rest < wall && rest->part == PZC_PIECE_WALL &&
		    composer->palette->styles[rest->style].facts.edges[side] == PZC_EDGE_WALL)
			return NULL;
	return wall;
}

/* Two plain walls of one style are one corner tile. Otherwise the plain one goes first. */
static void push_walls(const struct composer *composer, const struct pzc_piece *rest) {
	const struct pzc_piece *north = wall_to_draw(composer, PZC_NORTH, rest),
	                       *west = wall_to_draw(composer, PZC_WEST, rest);
	const bool west_is_plain = west && west->part == PZC_WALL_PLAIN;
	if (north && west_is_plain && north->part == PZC_WALL_PLAIN && north->style == west->style) {
		push_any(composer, north->style, PZC_PART_CORNER + PZC_NORTH);
		push_any(composer, north->trim, PZC_PART_SIDE + PZC_NORTH);
		push_any(composer, west->trim, PZC_PART_SIDE + PZC_WEST);
		composer->stack->flags |= PZC_NAV_NORTH | PZC_NAV_WEST;
		return;
	}
	const bool west_first = north && west_is_plain && north->part != PZC_WALL_PLAIN;
	push_wall(composer, west_first ? west : north);
	push_wall(composer, west_first ? north : west);
}

/* A wall that has no gable of its own borrows the roof's. */
static void push_gable(const struct composer *composer, const struct pzc_piece *gable) {
	const int form = 2 * gable->part + gable->side;
	struct pzc_tiles tiles = tiles_of(composer, gable->style, PZC_PART_GABLE + form);
	const struct pzc_piece *trim = gable;
	while (trim && (trim->kind != PZC_PIECE_GABLE_TRIM || trim->side != gable->side))
		trim = pzc_cell_next(composer->cell, trim);
	if (composer->walls[gable->side])
		return;
	const pzc_style_id roof = trim ? trim->style : 0;
	push(composer, tiles.count ? tiles : tiles_of(composer, roof, PZC_PART_GABLE + form),
	     gable->step);
	push(composer, tiles_of(composer, roof, PZC_PART_GABLE_TRIM + form), gable->step);
}

/* Some wall sets have the glass in their window piece. */
static void push_fitting(const struct composer *composer, const struct pzc_piece *fitting) {
	const struct pzc_piece *wall = composer->walls[fitting->side];
	if (wall->part == PZC_WALL_WINDOW && composer->palette->styles[wall->style].glazed)
		return;
	push_any(composer, fitting->style, PZC_PART_FRAME + fitting->side);
	push(composer, tiles_of(composer, fitting->style, PZC_PART_SIDE + fitting->side),
	     fitting->part);
}

static bool is_plain_fence(const struct pzc_piece *piece) {
	return piece && piece->kind == PZC_PIECE_FENCE && piece->part == PZC_FENCE_PLAIN;
}

/* Two plain fences of one style are one corner tile, if the style has it. A style that comes in two
 * halves takes them by position, whichever way its line was drawn. Returns the last piece used. */
static const struct pzc_piece *push_fence(const struct composer *composer,
                                          const struct pzc_piece *fence) {
	const struct pzc_tileset *style = &composer->palette->styles[fence->style];
	const struct pzc_piece *next = pzc_cell_next(composer->cell, fence);
	const struct pzc_tiles corner = style->parts[PZC_PART_CORNER + PZC_NORTH];
	if (fence->part == PZC_FENCE_GATEWAY) {
		push_any(composer, fence->style, PZC_PART_FRAME + fence->side);
		return fence;
	}
	if (is_plain_fence(fence) && is_plain_fence(next) && next->style == fence->style &&
	    corner.count) {
		push(composer, corner, 0);
		composer->stack->flags |= style->passable ? 0 : PZC_NAV_NORTH | PZC_NAV_WEST;
		return next;
	}
	const int position = fence->side == PZC_NORTH ? composer->at.x : composer->at.y;
	const struct pzc_tiles tiles = style->parts[PZC_PART_SIDE + fence->side];
	push(composer, tiles,
	     tiles.count < 2 ? 0 : (size_t)(style->paired ? position % 2 : fence->part));
	composer->stack->flags |= style->passable            ? 0
	                          : fence->side == PZC_NORTH ? PZC_NAV_NORTH
	                                                     : PZC_NAV_WEST;
	return fence;
}

static void push_gate(const struct composer *composer, const struct pzc_piece *gate) {
	const struct pzc_tiles open = tiles_of(composer, gate->style, PZC_PART_OPEN + gate->side);
	push(composer,
	     gate->step && open.count ? open
	                              : tiles_of(composer, gate->style, PZC_PART_SIDE + gate->side),
	     gate->part);
}

static void push_item(const struct composer *composer, const struct pzc_piece *item) {
	const int part = item->step ? PZC_PART_TILES : PZC_PART_SIDE + item->side;
	push(composer, tiles_of(composer, item->style, part), item->part);
	if (composer->palette->styles[item->style].solid)
		composer->stack->flags |= PZC_NAV_SOLID;
}

static void push_wear(const struct composer *composer, const struct pzc_piece *wear, int part) {
	const struct pzc_tiles tiles = tiles_of(composer, wear->style, part);
	push(composer, tiles, pzc_variant(tiles, wear->step));
}

/* A prefab's plain wall, on an edge that a neighbour has walled before it. */
static bool repeats_wall(const struct composer *composer, const struct pzc_piece *tile) {
	const uint8_t *edges = composer->palette->styles[tile->style].facts.edges;
	const struct pzc_piece *wall = composer->walls[tile->side % 2];
	return wall && wall < tile && tile->step && edges[tile->side % 2] == PZC_EDGE_WALL &&
	       !edges[!(tile->side % 2)];
}

/* As in the game's own maps, a later tile can open an edge or a square that an earlier one closed.
 */
static void push_raw_tile(const struct composer *composer, const struct pzc_piece *tile) {
	static const uint8_t edge_flags[] = {PZC_NAV_NORTH, PZC_NAV_WEST};
	const struct pzc_tile_facts *facts = &composer->palette->styles[tile->style].facts;
	uint8_t *flags = &composer->stack->flags;
	if (repeats_wall(composer, tile))
		return;
	push(composer, tiles_of(composer, tile->style, PZC_PART_TILES), 0);
	for (int side = PZC_NORTH; side <= PZC_WEST; side++)
		if (facts->bars[side])
			*flags |= edge_flags[side];
		else if (facts->edges[side] == PZC_EDGE_LOW_FENCE || facts->edges[side] == PZC_EDGE_GATE)
			*flags &= (uint8_t)~edge_flags[side];
	*flags |= (facts->solid ? PZC_NAV_SOLID : 0) | (facts->water ? PZC_NAV_WATER : 0);
	if (facts->water || facts->tree)
		*flags &= (uint8_t)~PZC_NAV_SOLID;
}

/* Returns the last piece used. */
static const struct pzc_piece *push_piece(const struct composer *composer,
                                          const struct pzc_piece *piece) {
	switch ((enum pzc_piece_kind)piece->kind) {
	case PZC_PIECE_FLOOR:
		if (piece->part != PZC_FLOOR_OPEN)
			push_any(composer, piece->style,
			         piece->part == PZC_FLOOR_CEILING ? PZC_PART_CEILING : PZC_PART_TILES);
		break;
	case PZC_PIECE_POST:
		if (!composer->walls[PZC_NORTH] && !composer->walls[PZC_WEST])
			push_any(composer, piece->style, PZC_PART_CORNER + PZC_SOUTH);
		break;
	case PZC_PIECE_FENCE:
		return push_fence(composer, piece);
	case PZC_PIECE_FENCE_POST:
		push_any(composer, piece->style, PZC_PART_CORNER + PZC_SOUTH);
		break;
	case PZC_PIECE_GATE:
		push_gate(composer, piece);
		break;
	case PZC_PIECE_KERB:
		if (piece->side == PZC_KERB_SQUARE)
			push(composer, tiles_of(composer, piece->style, PZC_PART_TILES), piece->part - 1U);
		else
			push_item(composer, piece);
		break;
	case PZC_PIECE_WEDGE:
		push_wedge(composer, piece);
		break;
	case PZC_PIECE_GABLE:
		push_gable(composer, piece);
		break;
	case PZC_PIECE_GABLE_TRIM:
		break;
	case PZC_PIECE_FITTING:
		push_fitting(composer, piece);
		break;
	case PZC_PIECE_ROOF:
		push(composer, tiles_of(composer, piece->style, PZC_PART_ROOF + piece->part), piece->step);
		break;
	case PZC_PIECE_TILE:
		push_raw_tile(composer, piece);
		break;
	case PZC_PIECE_FLOOR_WEAR:
		push_wear(composer, piece, piece->part ? PZC_PART_SIDE + piece->side : PZC_PART_TILES);
		break;
	case PZC_PIECE_WALL_WEAR:
	case PZC_PIECE_WINDOW_WEAR:
		push_wear(composer, piece, wall_parts[piece->part] + piece->side);
		break;
	default:
		push_item(composer, piece);
		break;
	}
	return piece;
}

static void push_pieces(struct composer *composer, const struct pzc_piece *piece) {
	for (; piece && pzc_piece_is_flat(piece); piece = pzc_cell_next(composer->cell, piece))
		push_piece(composer, piece);
	for (; piece && piece->kind == PZC_PIECE_WALL; piece = pzc_cell_next(composer->cell, piece))
		composer->walls[piece->side] = piece;
	push_walls(composer, piece);
	for (; piece; piece = pzc_cell_next(composer->cell, piece))
		piece = push_piece(composer, piece);
}

void pzc_zomboid_square(const struct pzc_palette *palette, const struct pzc_cell *cell,
                        struct pzc_square at, int level, struct pzc_stack *stack) {
	const struct pzc_piece *first = pzc_cell_first(cell, at, level);
	stack->count = stack->flags = 0;
	if (level != 0 && !first)
		return;
	const size_t slot = pzc_cell_slot(cell, at);
	struct composer composer = {palette, cell, at, cell->random_bits[slot], stack, {NULL, NULL}};
	const bool bare =
	    level == 0 &&
	    (!first || (pzc_piece_role(first) != PZC_PIECE_FLOOR && first->kind != PZC_PIECE_RAMP));
	if (bare)
		push_ground(&composer, slot);
	if (first)
		push_pieces(&composer, first);
	/* The game deletes, with an error, a tree on anything but soil. */
	composer.random_bits >>= 8;
	if (bare && palette->styles[cell->ground[slot]].soil)
		push_any(&composer, cell->plants[slot], PZC_PART_TILES);
	if (level == 0 && cell->uses[slot] == PZC_USE_BUILDING)
		stack->flags |= PZC_NAV_ROOM;
}
