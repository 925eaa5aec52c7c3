#include "raster/cell.h"

#include <string.h>

struct raster {
	const struct pzc_world *world;
	struct pzc_index index;
	PZC_LIST(struct pzc_square) positions;
	struct pzc_cell *cells; /* one for each worker */
	pzc_cell_consumer *consume;
	void *context;
};

static bool takes_place_of(const struct pzc_piece *earlier, const struct pzc_piece *piece) {
	const enum pzc_piece_stacking stacking = pzc_piece_kinds[piece->kind].stacking;
	return earlier->kind == piece->kind && earlier->side == piece->side &&
	       (stacking == PZC_FIRST_STAYS ||
	        (stacking == PZC_EACH_STYLE && earlier->style == piece->style));
}

void pzc_cell_add(struct pzc_cell *cell, struct pzc_square at, int level, struct pzc_piece piece) {
	if (!piece.style || !pzc_box_holds(cell->squares, at) || level > PZC_HIGHEST_LEVEL)
		return;
	uint32_t **firsts = &cell->firsts[level - PZC_LOWEST_LEVEL];
	if (!*firsts)
		*firsts = pzc_alloc(PZC_CELL_SQUARES, sizeof **firsts);
	pzc_list_reserve(&cell->pieces, cell->pieces.count + 1);
	uint32_t *link = &(*firsts)[pzc_box_slot(cell->squares, at)];
	const int depth = pzc_piece_depth(&piece);
	for (; *link && pzc_piece_depth(&cell->pieces.items[*link]) <= depth;
	     link = &cell->pieces.items[*link].next)
		if (takes_place_of(&cell->pieces.items[*link], &piece))
			return;
	piece.next = *link;
	*link = (uint32_t)cell->pieces.count;
	cell->pieces.items[cell->pieces.count++] = piece;
	cell->blocks[level - PZC_LOWEST_LEVEL][(at.y - cell->squares.y0) / PZC_PIECE_BLOCK] |=
	    1U << (at.x - cell->squares.x0) / PZC_PIECE_BLOCK;
	cell->lowest = pzc_min(cell->lowest, level);
	cell->highest = pzc_max(cell->highest, level);
}

void pzc_cell_add_on_edge(struct pzc_cell *cell, struct pzc_edge edge, int level,
                          struct pzc_piece piece) {
	edge = pzc_edge_owned(edge);
	piece.side = (uint8_t)edge.side;
	pzc_cell_add(cell, edge.at, level, piece);
}

void pzc_cell_add_item(struct pzc_cell *cell, const struct pzc_item *item) {
	static const uint8_t kinds[] = {
	    [PZC_MOUNT_RUG] = PZC_PIECE_RUG,         [PZC_MOUNT_STANDING] = PZC_PIECE_STANDING,
	    [PZC_MOUNT_ON_TOP] = PZC_PIECE_ON_TOP,   [PZC_MOUNT_HUNG] = PZC_PIECE_HUNG,
	    [PZC_MOUNT_CURTAIN] = PZC_PIECE_CURTAIN,
	};
	const bool near = item->mount >= PZC_MOUNT_HUNG && item->back >= PZC_SOUTH;
	struct pzc_piece piece = {.style = item->style,
	                          .kind = near ? PZC_PIECE_HUNG_NEAR : kinds[item->mount],
	                          .side = item->back};
	const struct pzc_box box = pzc_item_box(item);
	PZC_EACH_SQUARE (at, box) {
		pzc_cell_add(cell, at, item->level, piece);
		piece.part++;
	}
}

static void clear_pieces(struct pzc_cell *cell) {
	for (int level = cell->lowest; level <= cell->highest && cell->pieces.count > 1; level++) {
		uint32_t *firsts = cell->firsts[level - PZC_LOWEST_LEVEL];
		if (firsts)
			memset(firsts, 0, PZC_CELL_SQUARES * sizeof *firsts);
	}
	memset(cell->blocks, 0, sizeof cell->blocks);
	cell->lowest = cell->highest = 0;
	cell->pieces.count = 1; /* piece 0 means none */
}

static bool paint_cell(void *context, size_t number, int worker, struct pzc_error *error) {
	const struct raster *raster = context;
	struct pzc_cell *cell = &raster->cells[worker];
	cell->world = raster->world;
	cell->position = raster->positions.items[number];
	cell->squares = pzc_cell_squares(pzc_box_of(cell->position));
	cell->painted = pzc_box_grown(cell->squares, PZC_RIM);
	pzc_index_find(&raster->index, cell->painted, &cell->objects);
	clear_pieces(cell);
	pzc_paint_ground(cell);
	PZC_EACH (index, &cell->objects)
		if (pzc_cell_object(cell, *index)->plan)
			pzc_paint_building(cell, pzc_cell_object(cell, *index));
	PZC_EACH (index, &cell->objects)
		pzc_paint_placed(cell, pzc_cell_object(cell, *index));
	PZC_EACH (index, &cell->objects)
		if (pzc_cell_object(cell, *index)->intent.layer == PZC_ROAD)
			pzc_paint_street(cell, pzc_cell_object(cell, *index));
	pzc_paint_plants(cell);
	return raster->consume(raster->context, cell, worker, error);
}

static void free_cell(struct pzc_cell *cell) {
	for (int level = 0; level < PZC_LEVELS; level++)
		free(cell->firsts[level]);
	free(cell->pieces.items);
	free(cell->land_runs.items);
	free(cell->objects.items);
	pzc_scan_free(&cell->scan);
}

void pzc_raster_narrow(struct pzc_world *part, const struct pzc_world *whole,
                       const struct pzc_section *section) {
	*part = (struct pzc_world){
	    .name = whole->name,
	    .id = whole->id,
	    .description = whole->description,
	    .credit = whole->credit,
	    .seed = whole->seed,
	    .projection = whole->projection,
	    .styles = whole->styles,
	    .palette = whole->palette,
	    .background_land = whole->background_land,
	    .background_zone = whole->background_zone,
	};
	part->projection.cells = section->cells;
	pzc_push(&part->sections, *section);
	const struct pzc_box painted = pzc_box_grown(pzc_cell_squares(section->cells), PZC_RIM);
	PZC_EACH (object, &whole->objects)
		if (pzc_boxes_meet(pzc_object_reach(object), painted))
			pzc_push(&part->objects, *object);
}

struct pzc_mask pzc_raster_cells(const struct pzc_world *world, struct pzc_arena *arena) {
	struct pzc_mask cells = pzc_mask_new(arena, world->projection.cells);
	PZC_EACH (section, &world->sections)
		pzc_mask_fill(&cells, section->cells, true);
	return cells;
}

size_t pzc_raster_cell_count(const struct pzc_world *world) {
	size_t count = 0;
	PZC_EACH (section, &world->sections)
		count += pzc_box_area(section->cells);
	return count;
}

bool pzc_raster(const struct pzc_world *world, struct pzc_workers workers,
                pzc_cell_consumer *consume, void *context, struct pzc_error *error) {
	return pzc_raster_within(world, pzc_map_squares(&world->projection), workers, consume, context,
	                         error);
}

bool pzc_raster_within(const struct pzc_world *world, struct pzc_box squares,
                       struct pzc_workers workers, pzc_cell_consumer *consume, void *context,
                       struct pzc_error *error) {
	struct pzc_arena arena = {0};
	struct pzc_mask cells = pzc_raster_cells(world, &arena);
	PZC_EACH_SQUARE (position, cells.box)
		if (!pzc_boxes_meet(pzc_cell_squares(pzc_box_of(position)), squares))
			pzc_mask_set(&cells, position, false);
	const bool ok = pzc_raster_chosen(world, &cells, workers, consume, context, error);
	pzc_arena_free(&arena);
	return ok;
}

bool pzc_raster_chosen(const struct pzc_world *world, const struct pzc_mask *cells,
                       struct pzc_workers workers, pzc_cell_consumer *consume, void *context,
                       struct pzc_error *error) {
	struct raster raster = {.world = world, .consume = consume, .context = context};
	pzc_index_init(&raster.index, pzc_box_grown(pzc_map_squares(&world->projection), PZC_RIM),
	               PZC_CELL);
	PZC_EACH (object, &world->objects)
		pzc_index_add(&raster.index, pzc_object_reach(object),
		              (size_t)(object - world->objects.items));
	PZC_EACH (section, &world->sections)
		PZC_EACH_SQUARE (position, section->cells)
			if (pzc_mask_has(cells, position))
				pzc_push(&raster.positions, position);
	raster.cells = pzc_alloc((size_t)workers.jobs, sizeof *raster.cells);
	const bool ok = pzc_parallel(workers, raster.positions.count, paint_cell, &raster, error);
	for (int i = 0; i < workers.jobs; i++)
		free_cell(&raster.cells[i]);
	free(raster.cells);
	free(raster.positions.items);
	pzc_index_free(&raster.index);
	return ok;
}
