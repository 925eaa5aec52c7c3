/* Sprites are laid out on a plane of 2x pixels, whose origin is the north corner of the framing's
 * first square. */
#include "preview/sprite_view.h"

#include "preview/mod_tiles.h"
#include "preview/sprite_canvas.h"
#include "preview/stand_in.h"
#include "zomboid/write/square.h"

#include <math.h>

enum { MOST_TILES = 4 << 20 };

struct placed {
	const struct pzc_artwork *artwork; /* NULL if the tile has none */
	const char *name;
	struct pzc_square corner;
	int level, order;
};

struct view {
	const struct pzc_framing *framing;
	struct pzc_atlas *atlas;
	struct pzc_box window;
	PZC_LIST(struct placed) tiles;
	struct pzc_names missing; /* sorted, each once */
};

static struct pzc_square on_plane(const struct pzc_framing *framing, struct pzc_vertex point) {
	const double x = point.x - framing->squares.x0, y = point.y - framing->squares.y0;
	return (struct pzc_square){(int)lround((x - y) * PZC_METRE_PIXELS),
	                           (int)lround(((x + y) / 2 - point.z) * PZC_METRE_PIXELS)};
}

static struct pzc_box window_of(const struct pzc_framing *framing) {
	const struct pzc_camera *camera = &framing->camera;
	const int across = (int)lround(camera->width * PZC_METRE_PIXELS / camera->scale / 2),
	          down = (int)lround(camera->height * PZC_METRE_PIXELS / camera->scale / 2);
	return pzc_box_moved((struct pzc_box){-across, -down, across, down},
	                     on_plane(framing, camera->target));
}

/* A building's south and east walls stand on squares outside it. Further out, only the ground
 * shows, which is a square's first tile. */
static bool belongs(const struct pzc_mask *footprint, struct pzc_lot_tile tile) {
	return (tile.level == 0 && tile.place == 0) ||
	       pzc_mask_meets(footprint,
	                      pzc_block_at((struct pzc_square){tile.at.x - 1, tile.at.y - 1}));
}

static bool is_shown(const struct pzc_framing *framing, struct pzc_lot_tile tile) {
	return tile.level >= pzc_min(0, framing->storey) && tile.level <= framing->storey &&
	       (!framing->only || belongs(framing->only, tile));
}

static void place(void *context, struct pzc_lot_tile tile) {
	static const struct pzc_box frame = {-PZC_FRAME_WIDTH / 2, PZC_FLOOR_HEIGHT - PZC_FRAME_HEIGHT,
	                                     PZC_FRAME_WIDTH / 2, PZC_FLOOR_HEIGHT};
	struct view *view = context;
	if (!is_shown(view->framing, tile) || view->tiles.count > MOST_TILES)
		return;
	struct pzc_artwork *artwork = pzc_atlas_find(view->atlas, tile.name);
	const struct pzc_square corner = on_plane(
	    view->framing, (struct pzc_vertex){tile.at.x, tile.at.y, tile.level * PZC_STOREY_METRES});
	if (!pzc_boxes_meet(view->window, pzc_box_moved(artwork ? artwork->box : frame, corner)))
		return;
	if (artwork)
		artwork->wanted = true;
	const int order = (int)view->tiles.count;
	pzc_push(&view->tiles, (struct placed){artwork, tile.name, corner, tile.level, order});
}

/* Level by level, from far to near, and within a square as its cell lists them. */
static int compare_depths(const void *first, const void *second) {
	const struct placed *a = first, *b = second;
	const int by_level = PZC_ORDER(a->level, b->level),
	          by_row = PZC_ORDER(a->corner.y, b->corner.y);
	return by_level ? by_level : by_row ? by_row : PZC_ORDER(a->order, b->order);
}

/* The game has tiles that are meant to be invisible, but a palette has none. */
static void find_missing(struct view *view) {
	PZC_EACH (tile, &view->tiles) {
		if (tile->artwork && tile->artwork->blank &&
		    pzc_tile_shapes_have_style(&view->atlas->shapes, tile->name))
			tile->artwork = NULL;
		if (!tile->artwork)
			pzc_push(&view->missing, tile->name);
	}
	pzc_sort(&view->missing, pzc_by_text);
	pzc_unique(&view->missing, pzc_by_text);
}

/* One for each missing name. The caller frees them and their texels. */
static struct pzc_artwork *give_stand_ins(struct view *view) {
	struct pzc_artwork *stand_ins = pzc_alloc(view->missing.count, sizeof *stand_ins);
	PZC_EACH (name, &view->missing)
		stand_ins[name - view->missing.items] =
		    pzc_stand_in(pzc_tile_shape(&view->atlas->shapes, *name));
	PZC_EACH (tile, &view->tiles)
		if (!tile->artwork) {
			const char **name = pzc_search(&view->missing, &tile->name, pzc_by_text);
			tile->artwork = &stand_ins[name - view->missing.items];
		}
	return stand_ins;
}

static struct pzc_picture draw(struct view *view) {
	const struct pzc_camera *camera = &view->framing->camera;
	struct pzc_artwork *stand_ins = give_stand_ins(view);
	struct pzc_sprite_canvas canvas = pzc_sprite_canvas_new(
	    view->window, camera->width, camera->height, pzc_colour_of(PZC_BACKDROP));
	pzc_sort(&view->tiles, compare_depths);
	PZC_EACH (tile, &view->tiles)
		pzc_sprite_canvas_lay(&canvas, tile->artwork, tile->corner);
	for (size_t i = 0; i < view->missing.count; i++)
		free(stand_ins[i].texels);
	free(stand_ins);
	return pzc_sprite_canvas_finish(&canvas);
}

/* Draws what has been placed. */
static bool finish(struct view *view, struct pzc_picture *picture, struct pzc_notes *missing,
                   struct pzc_error *error) {
	const bool ok = pzc_atlas_load(view->atlas, error);
	if (ok) {
		find_missing(view);
		*picture = draw(view);
		PZC_EACH (name, &view->missing)
			pzc_note(missing, "%s", *name);
	}
	free(view->missing.items);
	return ok;
}

bool pzc_sprite_view(const struct pzc_mod_info *mod, struct pzc_atlas *atlas,
                     const struct pzc_framing *framing, struct pzc_picture *picture,
                     struct pzc_notes *missing, struct pzc_error *error) {
	struct view view = {framing, atlas, .window = window_of(framing)};
	struct pzc_arena names = {0};
	const bool ok =
	    pzc_mod_tiles_visit(mod, framing->squares, &names, place, &view, error) &&
	    (view.tiles.count <= MOST_TILES ||
	     pzc_fail(error, "%s: over four million tiles are in view; try a smaller --size",
	              mod->folder)) &&
	    finish(&view, picture, missing, error);
	pzc_atlas_unload(atlas);
	free(view.tiles.items);
	pzc_arena_free(&names);
	return ok;
}

static void place_cell(struct view *view, const struct pzc_cell *cell,
                       const struct pzc_palette *palette) {
	const struct pzc_box squares = pzc_box_overlap(view->framing->squares, cell->squares);
	struct pzc_stack stack;
	for (int level = cell->lowest; level <= cell->highest; level++)
		PZC_EACH_SQUARE (at, squares) {
			pzc_zomboid_square(palette, cell, at, level, &stack);
			for (int i = 0; i < stack.count; i++)
				place(view,
				      (struct pzc_lot_tile){palette->names.items[stack.tiles[i]], at, level, i});
		}
}

bool pzc_sprite_view_of_cells(struct pzc_cell_list cells, const struct pzc_palette *palette,
                              struct pzc_atlas *atlas, const struct pzc_framing *framing,
                              struct pzc_picture *picture, struct pzc_error *error) {
	struct view view = {framing, atlas, .window = window_of(framing)};
	struct pzc_notes missing = {0};
	PZC_EACH (cell, &cells)
		place_cell(&view, *cell, palette);
	const bool ok = finish(&view, picture, &missing, error);
	if (!ok)
		pzc_atlas_unload(atlas);
	pzc_notes_free(&missing);
	free(view.tiles.items);
	return ok;
}
