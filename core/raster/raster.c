#include "raster/raster.h"

#include "raster/steps.h"

#include <string.h>

struct raster {
	const struct pzc_world *world;
	struct pzc_wears wears;
	struct pzc_index index;
	PZC_LIST(struct pzc_square) positions;
	struct pzc_cell *cells; /* one for each worker */
	pzc_cell_consumer *consume;
	void *context;
};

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

static void move_to(struct pzc_cell *cell, struct pzc_square position) {
	cell->position = position;
	cell->squares = pzc_cell_squares(pzc_box_of(position));
	cell->painted = pzc_box_grown(cell->squares, PZC_RIM);
}

/* It has its place and its objects. */
static void paint(struct pzc_cell *cell) {
	clear_pieces(cell);
	pzc_paint_ground(cell);
	pzc_paint_roads(cell);
	pzc_paint_each(cell, PZC_BUILDING, pzc_clear_site);
	pzc_paint_each(cell, PZC_BUILDING, pzc_paint_building);
	PZC_EACH (index, &cell->objects)
		if (pzc_cell_object(cell, *index)->intent.layer != PZC_PUT)
			pzc_paint_placed(cell, pzc_cell_object(cell, *index));
	pzc_paint_edges(cell);
	pzc_paint_plants(cell);
	pzc_paint_wear(cell);
	pzc_paint_each(cell, PZC_PUT, pzc_paint_put);
}

static bool paint_cell(void *context, size_t number, int worker, struct pzc_error *error) {
	const struct raster *raster = context;
	struct pzc_cell *cell = &raster->cells[worker];
	cell->world = raster->world;
	cell->wears = &raster->wears;
	move_to(cell, raster->positions.items[number]);
	pzc_index_find(&raster->index, cell->painted, &cell->objects);
	paint(cell);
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

struct pzc_cell *pzc_cell_new(const struct pzc_world *world, struct pzc_square position) {
	struct pzc_cell *cell = pzc_alloc(1, sizeof *cell);
	struct pzc_wears wears;
	pzc_wears_init(&wears, world);
	cell->world = world;
	cell->wears = &wears;
	move_to(cell, position);
	for (size_t i = 0; i < world->objects.count; i++)
		if (pzc_boxes_meet(pzc_object_reach(&world->objects.items[i]), cell->painted))
			pzc_push(&cell->objects, i);
	paint(cell);
	cell->wears = NULL;
	pzc_wears_free(&wears);
	return cell;
}

void pzc_cell_free(struct pzc_cell *cell) {
	if (cell)
		free_cell(cell);
	free(cell);
}

void pzc_raster_narrow(struct pzc_world *part, const struct pzc_world *whole,
                       const struct pzc_section *section) {
	*part = (struct pzc_world){
	    .name = whole->name,
	    .id = whole->id,
	    .description = whole->description,
	    .credit = whole->credit,
	    .listing = whole->listing,
	    .seed = whole->seed,
	    .projection = whole->projection,
	    .styles = whole->styles,
	    .palette = whole->palette,
	    .background_land = whole->background_land,
	    .background_zone = whole->background_zone,
	};
	part->projection.cells = section->cells;
	PZC_EACH (file, &whole->extra_files)
		pzc_push(&part->extra_files, *file);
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
	pzc_wears_init(&raster.wears, world);
	raster.cells = pzc_alloc((size_t)workers.jobs, sizeof *raster.cells);
	const bool ok = pzc_parallel(workers, raster.positions.count, paint_cell, &raster, error);
	for (int i = 0; i < workers.jobs; i++)
		free_cell(&raster.cells[i]);
	free(raster.cells);
	free(raster.positions.items);
	pzc_wears_free(&raster.wears);
	pzc_index_free(&raster.index);
	return ok;
}
