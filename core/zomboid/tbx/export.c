#include "zomboid/tbx/export.h"

#include "raster/raster.h"
#include "zomboid/tbx/tracing.h"
#include "zomboid/write/square.h"

const struct pzc_traced_square *pzc_traced_at(const struct pzc_tracing *tracing,
                                              struct pzc_square at, int floor) {
	static const struct pzc_traced_square empty;
	return floor < PZC_LEVELS && tracing->floors[floor] && pzc_box_holds(tracing->box, at)
	           ? &tracing->floors[floor][pzc_box_slot(tracing->box, at)]
	           : &empty;
}

struct pzc_wanted *pzc_tracing_find(const struct pzc_tracing *tracing, struct pzc_square at,
                                    int floor, pzc_tbx_tile tile) {
	PZC_EACH (wanted, pzc_traced_at(tracing, at, floor))
		if (wanted->tile == tile && !wanted->claimed)
			return wanted;
	return NULL;
}

pzc_tbx_tile pzc_tracing_tile(struct pzc_tracing *tracing, pzc_style_id style, int part,
                              size_t index) {
	const bool raw = style && strcmp(tracing->world->styles.items[style].class, "tile") == 0;
	const struct pzc_tiles tiles =
	    tracing->palette.styles[style].parts[raw ? PZC_PART_TILES : part];
	return index < tiles.count
	           ? pzc_tbx_tile_named(tracing->tbx, tracing->palette.names.items[tiles.items[index]])
	           : 0;
}

void pzc_tracing_member(struct pzc_tracing *tracing, struct pzc_tbx_set *set, const char *name,
                        pzc_tbx_tile tile) {
	if (tile)
		pzc_push(set, (struct pzc_tbx_member){.name = pzc_arena_text(&tracing->tbx->arena, name),
		                                      .tile = tile});
}

uint16_t pzc_tracing_set(struct pzc_tracing *tracing, struct pzc_tbx_set set) {
	struct pzc_tbx *tbx = tracing->tbx;
	if (!set.count)
		return 0;
	pzc_push(&tbx->sets, set);
	uint16_t number = 1;
	while (!pzc_tbx_same_sets(tbx, number, (uint16_t)tbx->sets.count))
		number++;
	if (number < tbx->sets.count)
		free(tbx->sets.items[--tbx->sets.count].items);
	return number;
}

static bool style_has(const struct pzc_palette *palette, pzc_style_id style, uint32_t tile) {
	for (int part = 0; part < PZC_PARTS; part++)
		PZC_EACH (each, &palette->styles[style].parts[part])
			if (*each == tile)
				return true;
	return false;
}

static uint8_t layer_for(const struct pzc_palette *palette, const struct pzc_cell *cell,
                         const struct pzc_piece *piece, uint32_t tile) {
	// clang-format off
	static const uint8_t layers[PZC_PIECE_KINDS] = {
		[PZC_PIECE_KERB] = PZC_TBX_FLOOR_OVERLAY, [PZC_PIECE_MARKING] = PZC_TBX_FLOOR_OVERLAY,
		[PZC_PIECE_RUG] = PZC_TBX_FLOOR_FURNITURE, [PZC_PIECE_WALL] = PZC_TBX_WALLS,
		[PZC_PIECE_POST] = PZC_TBX_WALLS, [PZC_PIECE_FENCE] = PZC_TBX_WALLS,
		[PZC_PIECE_FENCE_POST] = PZC_TBX_WALLS, [PZC_PIECE_GABLE] = PZC_TBX_ROOF_CAP,
		[PZC_PIECE_GABLE_TRIM] = PZC_TBX_ROOF_CAP, [PZC_PIECE_HUNG] = PZC_TBX_WALL_FURNITURE,
		[PZC_PIECE_FITTING] = PZC_TBX_DOORS, [PZC_PIECE_GATE] = PZC_TBX_DOORS,
		[PZC_PIECE_CURTAIN] = PZC_TBX_CURTAINS, [PZC_PIECE_STAIRS] = PZC_TBX_FURNITURE,
		[PZC_PIECE_STANDING] = PZC_TBX_FURNITURE, [PZC_PIECE_ON_TOP] = PZC_TBX_FURNITURE_2,
		[PZC_PIECE_HUNG_NEAR] = PZC_TBX_WALL_FURNITURE_3, [PZC_PIECE_ROOF] = PZC_TBX_ROOF,
		[PZC_PIECE_TRIM] = PZC_TBX_WALL_TRIM, [PZC_PIECE_FLOOR_WEAR] = PZC_TBX_FLOOR_OVERLAY,
		[PZC_PIECE_WALL_WEAR] = PZC_TBX_WALL_TRIM, [PZC_PIECE_WINDOW_WEAR] = PZC_TBX_CURTAINS,
	};
	// clang-format on
	for (; piece; piece = pzc_cell_next(cell, piece))
		if (pzc_piece_role(piece) != PZC_PIECE_FLOOR && style_has(palette, piece->style, tile))
			return layers[pzc_piece_role(piece)] ? layers[pzc_piece_role(piece)]
			                                     : PZC_TBX_FURNITURE;
	return PZC_TBX_WALL_TRIM;
}

static void copy_square(struct pzc_tracing *tracing, const struct pzc_cell *cell,
                        struct pzc_square in_world, int level) {
	const struct pzc_piece *first = pzc_cell_first(cell, in_world, level);
	const struct pzc_square at = {in_world.x - tracing->origin.x, in_world.y - tracing->origin.y};
	const int floor = level - tracing->tbx->lowest;
	if (!tracing->floors[floor])
		tracing->floors[floor] =
		    pzc_arena_alloc(&tracing->arena, pzc_box_area(tracing->box), sizeof **tracing->floors);
	struct pzc_traced_square *square = &tracing->floors[floor][pzc_box_slot(tracing->box, at)];
	for (const struct pzc_piece *piece = first; piece; piece = pzc_cell_next(cell, piece)) {
		pzc_push(&tracing->pieces, (struct pzc_placed){at, (int8_t)floor, *piece});
		if (piece->kind == PZC_PIECE_WALL)
			square->walls[piece->side] = piece->style;
	}
	struct pzc_stack stack;
	pzc_zomboid_square(&tracing->palette, cell, in_world, level, &stack);
	const bool floored = pzc_piece_role(first) == PZC_PIECE_FLOOR &&
	                     !(first->kind == PZC_PIECE_FLOOR && first->part == PZC_FLOOR_OPEN);
	square->items = pzc_arena_alloc(&tracing->arena, (size_t)stack.count, sizeof *square->items);
	for (int i = 0; i < stack.count; i++)
		square->items[square->count++] = (struct pzc_wanted){
		    .tile = pzc_tbx_tile_named(tracing->tbx, tracing->palette.names.items[stack.tiles[i]]),
		    .layer = floored && i == 0 ? PZC_TBX_FLOOR
		                               : layer_for(&tracing->palette, cell, first, stack.tiles[i])};
}

static bool copy_cell(void *context, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	struct pzc_tracing *tracing = context;
	const struct pzc_box box = pzc_box_overlap(tracing->building->box, cell->squares);
	for (int level = pzc_max(cell->lowest, tracing->tbx->lowest); level <= cell->highest; level++)
		PZC_EACH_SQUARE (at, box)
			if (pzc_cell_first(cell, at, level))
				copy_square(tracing, cell, at, level);
	return true;
}

static bool copy_shared_walls(void *context, const struct pzc_cell *cell, int worker,
                              struct pzc_error *error) {
	(void)worker, (void)error;
	struct pzc_plan *plan = context;
	PZC_EACH (wall, &plan->walls) {
		if (!wall->stands || !pzc_box_holds(cell->squares, wall->edge.at))
			continue;
		for (const struct pzc_piece *piece = pzc_cell_first(cell, wall->edge.at, wall->level);
		     piece; piece = pzc_cell_next(cell, piece))
			if (piece->kind == PZC_PIECE_WALL && piece->side == wall->edge.side)
				wall->style = piece->style;
	}
	return true;
}

/* A wall that the building shares may be its neighbour's on the map. So this copy of its plan lists
 * every outer wall, in the style that it has there. */
static bool plan_as_built(const struct pzc_tracing *tracing, struct pzc_plan *plan,
                          struct pzc_error *error) {
	const struct pzc_plan *own = tracing->building->plan;
	const struct pzc_box owners = pzc_box_corners(own->footprint.box);
	*plan = *own;
	memset(&plan->walls, 0, sizeof plan->walls);
	for (int level = own->lowest; level < own->storeys; level++)
		PZC_EACH_SQUARE (at, owners)
			for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++) {
				const struct pzc_wall *listed = pzc_plan_wall_at(own, edge, level);
				if (listed || !pzc_plan_number_at(own, at, level) !=
				                  !pzc_plan_number_at(own, pzc_across(edge), level))
					pzc_push(&plan->walls,
					         listed ? *listed : (struct pzc_wall){edge, level, true, 0});
			}
	return pzc_raster_within(tracing->world, owners, (struct pzc_workers){.jobs = 1},
	                         copy_shared_walls, plan, error);
}

/* In a world with no ground, no wear and no neighbours, every tile is the building's own. */
static bool paint_alone(struct pzc_tracing *tracing, struct pzc_error *error) {
	const struct pzc_world *world = tracing->world;
	struct pzc_object building = *tracing->building;
	struct pzc_plan plan = {0};
	struct pzc_section whole = {.cells = world->projection.cells};
	const struct pzc_world alone = {.seed = world->seed,
	                                .projection = world->projection,
	                                .styles = world->styles,
	                                .palette = world->palette,
	                                .background_land.layer = PZC_LAND,
	                                .background_zone = world->background_zone,
	                                .sections = {&whole, 1, 0},
	                                .objects = {&building, 1, 0}};
	building.intent.building.decay = 0;
	building.plan = building.plan ? &plan : NULL;
	const bool ok = (!building.plan || plan_as_built(tracing, &plan, error)) &&
	                pzc_raster_within(&alone, building.box, (struct pzc_workers){.jobs = 1},
	                                  copy_cell, tracing, error);
	free(plan.walls.items);
	return ok;
}

static bool add_floors(struct pzc_tracing *tracing, struct pzc_error *error) {
	int count = PZC_LEVELS;
	while (count > 1 && !tracing->floors[count - 1])
		count--;
	const struct pzc_plan *plan = tracing->building->plan;
	count = pzc_max(count, plan ? plan->storeys - plan->lowest : 0);
	while (tracing->tbx->floors.count < (size_t)count)
		pzc_tbx_add_floor(tracing->tbx);
	return count <= PZC_TBX_MOST_FLOORS ||
	       pzc_fail(error, "it has %d floors with its roof, and the editor takes at most %d", count,
	                PZC_TBX_MOST_FLOORS);
}

bool pzc_tbx_export(const struct pzc_world *world, const struct pzc_object *building,
                    struct pzc_tbx_export *result, struct pzc_error *error) {
	/* The editor drops furniture beyond its grid, so that takes in the south and east walls. */
	*result = (struct pzc_tbx_export){
	    .tbx = {.version = PZC_TBX_NEWEST,
	            .grid = {0, 0, pzc_box_width(building->box), pzc_box_height(building->box)},
	            .lowest = building->plan ? building->plan->lowest : 0,
	            .legend = building->intent.building.map_label},
	    .origin = pzc_box_first(building->box)};
	struct pzc_tbx *tbx = &result->tbx;
	if (pzc_max(tbx->grid.x1, tbx->grid.y1) > PZC_TBX_LONGEST_SIDE)
		return pzc_fail(error, "it is %d by %d squares, and the editor takes at most %d each way",
		                tbx->grid.x1, tbx->grid.y1, PZC_TBX_LONGEST_SIDE);
	struct pzc_tracing tracing = {.building = building,
	                              .world = world,
	                              .tbx = tbx,
	                              .origin = result->origin,
	                              .box = pzc_box_corners(tbx->grid)};
	pzc_tbx_tile_named(tbx, "");
	pzc_palette_init(&tracing.palette, world->palette, world->styles.count);
	const bool ok = paint_alone(&tracing, error) && add_floors(&tracing, error);
	if (ok) {
		if (building->plan)
			pzc_trace_rooms(&tracing);
		pzc_trace_furniture(&tracing);
		pzc_trace_roofs(&tracing);
		result->inexact = pzc_trace_the_rest(&tracing);
	}
	pzc_palette_free(&tracing.palette);
	free(tracing.pieces.items);
	pzc_arena_free(&tracing.arena);
	return ok;
}
