#include "preview/mod_tiles.h"

#include "base/findings.h"

/* A visit to one cell. */
struct visit {
	struct pzc_box squares;
	pzc_tile_visitor *visit;
	void *context;
	struct pzc_square cell;
};

static struct pzc_square cell_of(int x, int y) {
	return (struct pzc_square){pzc_floor_divide(x, PZC_CELL), pzc_floor_divide(y, PZC_CELL)};
}

static const char *header_in(struct pzc_arena *arena, const char *map, struct pzc_square cell) {
	return pzc_arena_format(arena, "%s/%d_%d.lotheader", map, cell.x, cell.y);
}

/* The folder that has a cell, or NULL. */
static const char *map_with(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                            struct pzc_square cell) {
	if (pzc_path_kind(header_in(arena, mod->folder, cell)) == PZC_PATH_FILE)
		return mod->folder;
	PZC_EACH (name, &mod->maps) {
		const char *map = pzc_arena_format(arena, "%s/common/media/maps/%s", mod->folder, *name);
		if (pzc_path_kind(header_in(arena, map, cell)) == PZC_PATH_FILE)
			return map;
	}
	return NULL;
}

bool pzc_mod_has_square(const struct pzc_mod_info *mod, struct pzc_square at) {
	const struct pzc_square cell = cell_of(at.x, at.y);
	struct pzc_arena arena = {0};
	const bool has = pzc_max(cell.x, cell.y) < PZC_FURTHEST_CELL && map_with(&arena, mod, cell);
	pzc_arena_free(&arena);
	return has;
}

static void pass_on(void *context, struct pzc_lot_tile tile) {
	const struct visit *visit = context;
	tile.at.x += visit->cell.x * PZC_CELL;
	tile.at.y += visit->cell.y * PZC_CELL;
	if (pzc_box_holds(visit->squares, tile.at))
		visit->visit(visit->context, tile);
}

static bool visit_cell(struct visit *visit, const char *map, struct pzc_arena *arena,
                       struct pzc_error *error) {
	const char *header_file = header_in(arena, map, visit->cell);
	const char *squares_file =
	    pzc_arena_format(arena, "%s/world_%d_%d.lotpack", map, visit->cell.x, visit->cell.y);
	struct pzc_buffer bytes = {0};
	struct pzc_lot_header header;
	const bool ok = pzc_game_file_read(header_file, &bytes, error) &&
	                (pzc_lot_header_decode(&bytes, arena, &header, error) ||
	                 pzc_fail_in(error, "%s", header_file)) &&
	                pzc_game_file_read(squares_file, &bytes, error) &&
	                (pzc_lotpack_visit(&bytes, &header, pass_on, visit, error) ||
	                 pzc_fail_in(error, "%s", squares_file));
	free(bytes.items);
	return ok;
}

bool pzc_mod_tiles_visit(const struct pzc_mod_info *mod, struct pzc_box squares,
                         struct pzc_arena *arena, pzc_tile_visitor *visit, void *context,
                         struct pzc_error *error) {
	const struct pzc_box cells = pzc_cells_meeting(squares);
	PZC_EACH_SQUARE (cell, cells) {
		const char *map = map_with(arena, mod, cell);
		if (map && !visit_cell(&(struct visit){squares, visit, context, cell}, map, arena, error))
			return pzc_fail_advising(error, "pzc check lists all that is wrong with the mod");
	}
	return true;
}
