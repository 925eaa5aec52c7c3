#include "tibia/compile/target.h"

#include "raster/raster.h"
#include "tibia/assets/export.h"
#include "tibia/compile/land.h"
#include "tibia/map/otbm.h"

/* Half of the blocks that a map may have, leaving the rest for the upper floors. */
enum { MOST_CELLS = PZC_MOST_BLOCKS / 2 / PZC_AREA_BLOCKS / PZC_AREA_BLOCKS, TOWN = 1 };

_Static_assert((int)PZC_CELL == (int)PZC_AREA, "a thread that lays a cell keeps to one area");

struct pzc_tibia {
	struct pzc_land land;
	PZC_LIST(struct pzc_fence_corners) fences; /* by worker */
};

static bool place_on_map(struct pzc_land *land, struct pzc_error *error) {
	const struct pzc_box cells = land->world->projection.cells;
	const struct pzc_square origin = land->palette.origin;
	land->shift =
	    (struct pzc_square){(origin.x - cells.x0) * PZC_CELL, (origin.y - cells.y0) * PZC_CELL};
	if (pzc_raster_cell_count(land->world) > MOST_CELLS)
		return pzc_fail(error,
		                "the map has %zu cells, and the limit for Tibia is %d; choose smaller "
		                "bounds or a larger metres_per_tile",
		                pzc_raster_cell_count(land->world), MOST_CELLS);
	return pzc_max(origin.x + pzc_box_width(cells), origin.y + pzc_box_height(cells)) <
	           PZC_MAP_AREAS ||
	       pzc_fail(error,
	                "from the Tibia origin %d,%d the map runs past tile %d; lower it with tibia = "
	                "{ origin = { X, Y } }",
	                origin.x, origin.y, PZC_MAP_SIDE - 1);
}

struct pzc_tibia *pzc_tibia_begin(const struct pzc_world *world, struct pzc_script *script,
                                  int jobs, struct pzc_error *error) {
	struct pzc_tibia *tibia = pzc_alloc(1, sizeof *tibia);
	struct pzc_land *land = &tibia->land;
	land->world = world;
	if (!pzc_tibia_palette_load(&land->palette, script, &world->styles, error) ||
	    !place_on_map(land, error)) {
		pzc_tibia_free(tibia);
		return NULL;
	}
	pzc_tibia_map_init(&land->map, land->palette.types);
	land->map.compiled = true;
	land->built.box = pzc_box_corners(pzc_map_squares(&world->projection));
	land->built.squares = pzc_alloc(pzc_box_area(land->built.box), 1);
	tibia->fences.count = (size_t)jobs;
	tibia->fences.items = pzc_alloc(tibia->fences.count, sizeof *tibia->fences.items);
	return tibia;
}

void pzc_tibia_add_cell(struct pzc_tibia *tibia, const struct pzc_cell *cell, int worker) {
	pzc_land_lay_cell(&tibia->land, cell, &tibia->fences.items[worker]);
}

static void raise_everything(struct pzc_tibia *tibia) {
	struct pzc_land *land = &tibia->land;
	PZC_EACH (object, &land->world->objects)
		if (object->plan)
			pzc_land_cover(land, object);
	for (size_t worker = 1; worker < tibia->fences.count; worker++)
		PZC_EACH (corner, &tibia->fences.items[worker])
			pzc_push(&tibia->fences.items[0], *corner);
	pzc_land_raise_fences(land, &tibia->fences.items[0]);
	PZC_EACH (object, &land->world->objects)
		if (object->plan)
			pzc_land_build(land, object);
}

static void note_count(struct pzc_notes *notes, size_t count, const char *what) {
	if (count)
		pzc_note_quietly(notes, "Tibia: %zu %s", count, what);
}

/* These come of Tibia's own limits, so they are only for the record. */
static void note_losses(const struct pzc_land *land, struct pzc_notes *notes) {
	size_t cut_short = 0, beds = 0, prefabs = 0;
	PZC_EACH (object, &land->world->objects) {
		cut_short += object->plan && object->plan->storeys > PZC_GROUND_FLOOR;
		prefabs += object->plan && object->plan->tiles.count;
	}
	if (prefabs)
		pzc_note(notes,
		         "Tibia: of %zu prefab%s, only the walls, floors, doors, windows and stairs are "
		         "built; furniture, porches and the shape of the roof are Project Zomboid's tiles, "
		         "and are left out",
		         prefabs, pzc_plural(prefabs));
	PZC_EACH (house, &land->map.houses)
		beds += house->beds;
	note_count(notes, cut_short, "buildings are cut to its 7 storeys");
	note_count(notes, land->shut_buildings,
	           "buildings are shut in by others or by water, and cannot be houses");
	note_count(notes, land->shut_tiles, "floor tiles cannot be reached from any outer door");
	note_count(notes, land->lost_doors,
	           "doors are left as open doorways, since a house can have only 255");
	note_count(notes, beds,
	           "beds stand in houses; the previews show them, but Canary discards them when it "
	           "loads the map");
}

static int by_name(const void *a, const void *b) {
	const struct pzc_house *first = a, *second = b;
	const int order = strcmp(first->name, second->name);
	return order ? order : PZC_ORDER(first->id, second->id);
}

static int by_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct pzc_house *)a)->id, ((const struct pzc_house *)b)->id);
}

/* Players ask for a house by name, so those that share an address are numbered. */
static void let_houses(struct pzc_land *land) {
	struct pzc_tibia_map *map = &land->map;
	PZC_EACH (house, &map->houses) {
		house->town = TOWN;
		const uint64_t rent = (uint64_t)house->size * (uint64_t)land->palette.rent;
		house->rent = rent < INT32_MAX ? (uint32_t)rent : INT32_MAX;
	}
	pzc_sort(&map->houses, by_name);
	const char *address = "";
	int sharing = 0;
	PZC_EACH (house, &map->houses) {
		sharing = strcmp(house->name, address) == 0 ? sharing + 1 : 1;
		address = house->name;
		if (sharing > 1)
			house->name = pzc_arena_format(&map->arena, "%s (%d)", address, sharing);
	}
	pzc_sort(&map->houses, by_id);
}

/* The ground nearest to the middle of the town from which one can walk away; on an islet, any. */
static struct pzc_square find_temple(struct pzc_land *land) {
	const struct pzc_box map = pzc_map_squares(&land->world->projection);
	const struct pzc_square middle = pzc_box_middle(pzc_world_focus(land->world));
	int tries = 1000;
	for (struct pzc_box inner = pzc_box_of(middle); !pzc_box_covers(inner, map);
	     inner = pzc_box_grown(inner, 1))
		for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
			const struct pzc_box row = pzc_box_beside(inner, side);
			PZC_EACH_SQUARE (at, row)
				if (pzc_land_is_open_air(land, at) && (pzc_land_open_way(land, at) || !--tries))
					return at;
		}
	return middle;
}

bool pzc_tibia_finish(struct pzc_tibia *tibia, const char *folder, struct pzc_workers workers,
                      struct pzc_notes *notes, struct pzc_error *error) {
	struct pzc_land *land = &tibia->land;
	struct pzc_tibia_map *map = &land->map;
	const struct pzc_world *world = land->world;
	raise_everything(tibia);
	note_losses(land, notes);
	let_houses(land);
	const struct pzc_town town = {TOWN, world->name, pzc_land_position(land, find_temple(land), 0)};
	pzc_push(&map->towns, town);
	struct pzc_export export = {.workers = workers, .notes = notes};
	const bool ok =
	    pzc_otbm_write(map, pzc_path_in(&map->arena, folder, "world"), world->id,
	                   pzc_arena_format(&map->arena, "%s %s", PZC_OTBM_SIGNATURE, world->credit),
	                   error) &&
	    pzc_export_open(&export, pzc_path_in(&map->arena, folder, "assets"), NULL, error) &&
	    pzc_export_run(&export, map, error) && pzc_export_pictures(&export, folder, error);
	pzc_export_close(&export);
	return ok;
}

void pzc_tibia_free(struct pzc_tibia *tibia) {
	if (!tibia)
		return;
	PZC_EACH (corners, &tibia->fences)
		free(corners->items);
	free(tibia->fences.items);
	free(tibia->land.built.squares);
	pzc_tibia_map_free(&tibia->land.map);
	pzc_tibia_palette_free(&tibia->land.palette);
	free(tibia);
}
