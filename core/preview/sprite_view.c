/* Sprites are laid out on a plane of 2x pixels, whose origin is the north corner of the framing's
 * first square. */
#include "preview/sprite_view.h"

#include "preview/mod_tiles.h"
#include "preview/sprite_canvas.h"

#include <math.h>

enum { METRE = PZC_FRAME_WIDTH / 2 }; /* pixels, as pzc_camera counts its scale */
enum { MOST_TILES = 4 << 20 };
enum { MARK_WIDTH = 32, MARK_HEIGHT = 16, MARK_COLOUR = 0xFF00FF };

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
};

static struct pzc_square on_plane(const struct pzc_framing *framing, struct pzc_vertex point) {
	const double x = point.x - framing->squares.x0, y = point.y - framing->squares.y0;
	return (struct pzc_square){(int)lround((x - y) * METRE),
	                           (int)lround(((x + y) / 2 - point.z) * METRE)};
}

static struct pzc_box window_of(const struct pzc_framing *framing) {
	const struct pzc_camera *camera = &framing->camera;
	const int across = (int)lround(camera->width * METRE / camera->scale / 2),
	          down = (int)lround(camera->height * METRE / camera->scale / 2);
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

/* A small diamond in the middle of the floor. The caller frees its texels. */
static struct pzc_artwork mark_new(void) {
	static const struct pzc_sprite sprite = {.on_page = {0, 0, MARK_WIDTH, MARK_HEIGHT}};
	const struct pzc_square corner = {-MARK_WIDTH / 2, (PZC_FLOOR_HEIGHT - MARK_HEIGHT) / 2};
	struct pzc_texel *texels = pzc_alloc(pzc_box_area(sprite.on_page), sizeof *texels);
	PZC_EACH_SQUARE (at, sprite.on_page)
		if (abs(2 * at.x + 1 - MARK_WIDTH) + 2 * abs(2 * at.y + 1 - MARK_HEIGHT) < MARK_WIDTH)
			texels[pzc_box_slot(sprite.on_page, at)] =
			    (struct pzc_texel){pzc_colour_of(MARK_COLOUR), UINT8_MAX};
	return (struct pzc_artwork){&sprite, 1, pzc_box_moved(sprite.on_page, corner),
	                            .texels = texels};
}

static struct pzc_picture draw(struct view *view) {
	const struct pzc_camera *camera = &view->framing->camera;
	const struct pzc_artwork mark = mark_new();
	struct pzc_sprite_canvas canvas = pzc_sprite_canvas_new(
	    view->window, camera->width, camera->height, pzc_colour_of(PZC_BACKDROP));
	pzc_sort(&view->tiles, compare_depths);
	PZC_EACH (tile, &view->tiles)
		pzc_sprite_canvas_lay(&canvas, tile->artwork ? tile->artwork : &mark, tile->corner);
	free(mark.texels);
	return pzc_sprite_canvas_finish(&canvas);
}

static void list_missing(const struct view *view, struct pzc_notes *missing) {
	struct pzc_names names = {0};
	PZC_EACH (tile, &view->tiles)
		if (!tile->artwork)
			pzc_push(&names, tile->name);
	pzc_sort(&names, pzc_by_text);
	pzc_unique(&names, pzc_by_text);
	PZC_EACH (name, &names)
		pzc_note(missing, "%s", *name);
	free(names.items);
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
	    pzc_atlas_load(atlas, error);
	if (ok) {
		*picture = draw(&view);
		list_missing(&view, missing);
	}
	pzc_atlas_unload(atlas);
	free(view.tiles.items);
	pzc_arena_free(&names);
	return ok;
}
