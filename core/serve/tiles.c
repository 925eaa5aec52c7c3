#include "serve/tiles.h"

#include "pipeline/output.h"
#include "preview/isometric.h"
#include "preview/sprite_view.h"
#include "raster/raster.h"
#include "world/file.h"

enum {
	BLEED = 4,        /* pixels drawn beyond a tile, whose shading depends on them */
	HIGHEST_TOP = 45, /* metres; anything taller may lose its top to the edge of a tile */
	MOST_CELLS = 16,  /* that one tile needs */
	KEPT_PATCHES = PZC_TILES_AT_ONCE * MOST_CELLS,
	KEPT_PICTURES = 1024,
};

/* A cell of an edition, with the part of the world that it is painted from. */
struct patch {
	int edition; /* 0 if the patch is unused */
	struct pzc_square position;
	uint64_t last_use;
	bool loaded;
	struct pzc_world world;
	struct pzc_cell *cell; /* NULL where the map has none */
};

struct drawing {
	struct pzc_tile *tile;
	struct pzc_box ground;
	struct patch *patches[MOST_CELLS];
	size_t count;
	uint64_t key; /* of its picture; 0 if that is not to be kept */
};

/* An edit leaves most of a view as it was. */
struct kept_picture {
	uint64_t key;
	struct pzc_buffer png;
};

struct pzc_tiler {
	const struct pzc_editions *editions;
	struct pzc_workers workers;
	struct patch patches[KEPT_PATCHES];
	uint64_t uses;
	PZC_LIST(struct patch *) missing;
	struct drawing drawings[PZC_TILES_AT_ONCE];
	struct kept_picture pictures[KEPT_PICTURES];

	struct pzc_atlas atlas;
	struct pzc_mod_info no_mod;
	int dressed; /* the edition that the atlas has the shapes and the palette of */
	struct pzc_arena arena;
};

static void clear_patch(struct patch *patch) {
	pzc_cell_free(patch->cell);
	pzc_world_free(&patch->world);
	*patch = (struct patch){0};
}

struct pzc_tiler *pzc_tiler_new(const struct pzc_editions *editions, const char *game, int jobs,
                                struct pzc_error *error) {
	struct pzc_tiler *tiler = pzc_alloc(1, sizeof *tiler);
	struct pzc_findings ignored = {0};
	tiler->editions = editions;
	tiler->workers.jobs = pzc_min(jobs, PZC_TILES_AT_ONCE);
	tiler->no_mod = pzc_mod_info_read(&tiler->arena, editions->folder);
	const bool ok = !game || pzc_atlas_open(&tiler->atlas, &tiler->no_mod, game, &ignored, error);
	pzc_findings_free(&ignored);
	if (ok)
		return tiler;
	pzc_tiler_free(tiler);
	return NULL;
}

void pzc_tiler_free(struct pzc_tiler *tiler) {
	if (!tiler)
		return;
	for (size_t i = 0; i < KEPT_PATCHES; i++)
		clear_patch(&tiler->patches[i]);
	for (size_t i = 0; i < KEPT_PICTURES; i++)
		free(tiler->pictures[i].png.items);
	free(tiler->missing.items);
	pzc_atlas_unload(&tiler->atlas);
	pzc_atlas_free(&tiler->atlas);
	pzc_arena_free(&tiler->arena);
	free(tiler);
}

/* A new one takes the place of that which has lain unused for longest. */
static struct patch *patch_of(struct pzc_tiler *tiler, int edition, struct pzc_square position) {
	struct patch *oldest = tiler->patches, *found = NULL;
	for (struct patch *patch = tiler->patches; patch < tiler->patches + KEPT_PATCHES; patch++) {
		if (patch->edition == edition && pzc_same_square(patch->position, position))
			found = patch;
		oldest = patch->last_use < oldest->last_use ? patch : oldest;
	}
	if (!found) {
		clear_patch(found = oldest);
		*found = (struct patch){.edition = edition, .position = position};
		pzc_push(&tiler->missing, found);
	}
	found->last_use = ++tiler->uses;
	return found;
}

static void paint_patch(void *context, size_t index, int worker) {
	(void)worker;
	const struct pzc_tiler *tiler = context;
	struct patch *patch = tiler->missing.items[index];
	const struct pzc_box squares = pzc_cell_squares(pzc_box_of(patch->position));
	struct pzc_arena arena = {0};
	patch->loaded = pzc_world_load_within(
	    &patch->world,
	    pzc_edition_file(&arena, tiler->editions->folder, patch->edition, PZC_WORLD_FILE),
	    pzc_box_grown(squares, PZC_RIM + PZC_BUILDING_REACH), &(struct pzc_error){0});
	pzc_arena_free(&arena);
	PZC_EACH (section, &patch->world.sections)
		if (patch->loaded && pzc_box_holds(section->cells, patch->position))
			patch->cell = pzc_cell_new(&patch->world, patch->position);
}

static struct pzc_point ground_at(const struct pzc_tile *tile, double right, double down) {
	return pzc_ground_under(tile->outlook, 1 << tile->zoom,
	                        (struct pzc_point){(tile->at.x + right) * PZC_TILE_PIXELS,
	                                           (tile->at.y + down) * PZC_TILE_PIXELS});
}

static struct drawing prepare(struct pzc_tiler *tiler, struct pzc_tile *tile) {
	struct pzc_extent ground = pzc_extent_none();
	for (int corner = 0; corner < 4; corner++)
		pzc_extent_add(&ground, ground_at(tile, corner & 1, corner >> 1));
	struct drawing drawing = {tile, .ground = pzc_extent_box(ground)};
	const struct pzc_edition *edition =
	    pzc_edition_for(tiler->editions, pzc_box_grown(drawing.ground, -1));
	const struct pzc_box cells =
	    pzc_cells_meeting(pzc_squares_in_sight(tile->outlook, drawing.ground, HIGHEST_TOP));
	PZC_EACH_SQUARE (position, cells)
		if (edition && drawing.count < MOST_CELLS)
			drawing.patches[drawing.count++] = patch_of(tiler, edition->number, position);
	return drawing;
}

/* In metres. The lower it is, the less there is to draw. */
static double top_of(const struct drawing *drawing, struct pzc_cell_list cells) {
	const struct pzc_box near =
	    pzc_squares_in_sight(drawing->tile->outlook, drawing->ground, HIGHEST_TOP);
	int top = PZC_TALLEST_PLANT;
	PZC_EACH (cell, &cells) {
		const struct pzc_box squares = pzc_box_overlap(near, (*cell)->squares);
		const int highest = pzc_min((*cell)->highest, drawing->tile->storey);
		for (int level = top / PZC_STOREY_METRES; level <= highest; level++)
			PZC_EACH_SQUARE (at, squares)
				if (pzc_cell_block_has_pieces(*cell, at, level))
					top = PZC_STOREY_METRES * (level + 1);
	}
	return pzc_min(top, HIGHEST_TOP);
}

static struct pzc_framing framing_of(const struct drawing *drawing, struct pzc_cell_list cells) {
	const struct pzc_tile *tile = drawing->tile;
	const struct pzc_point middle = ground_at(tile, 0.5, 0.5);
	const double top = top_of(drawing, cells);
	const int side = PZC_TILE_PIXELS + 2 * BLEED;
	return (struct pzc_framing){
	    {{middle.x, middle.y, 0}, 1 << tile->zoom, side, side, top, tile->outlook},
	    pzc_squares_in_sight(tile->outlook, drawing->ground, top),
	    .storey = tile->storey};
}

/* Each edition numbers its styles in its own way. */
static const struct pzc_palette *palette_of(struct pzc_tiler *tiler, int edition) {
	struct pzc_tile_shapes *shapes = &tiler->atlas.shapes;
	if (tiler->dressed != edition) {
		const char *game = shapes->game, *media = shapes->media;
		pzc_tile_shapes_free(shapes);
		pzc_tile_shapes_init(shapes, &tiler->no_mod, game, media);
		shapes->world_file =
		    pzc_edition_file(&shapes->arena, tiler->editions->folder, edition, PZC_WORLD_FILE);
		tiler->dressed = edition;
		/* Decoding a page of sprites is slow, so each gives all that the map may need at once. */
		PZC_EACH (name, &pzc_tile_shapes_palette(shapes)->names) {
			struct pzc_artwork *artwork = pzc_atlas_find(&tiler->atlas, *name);
			if (artwork)
				artwork->wanted = true;
		}
	}
	return pzc_tile_shapes_palette(shapes);
}

static bool recall(const struct pzc_tiler *tiler, struct drawing *drawing,
                   struct pzc_cell_list cells, const struct pzc_framing *framing) {
	struct pzc_tile *tile = drawing->tile;
	uint64_t key = pzc_hash_square(pzc_digest_of_view(cells, framing), tile->at.x, tile->at.y);
	key = pzc_hash_square(key, tile->zoom, (int)tile->outlook) | 1;
	const struct kept_picture *kept = &tiler->pictures[key / 2 % KEPT_PICTURES];
	if (kept->key == key)
		pzc_put(&tile->png, kept->png.items, kept->png.count);
	else
		drawing->key = key;
	return kept->key == key;
}

static void keep(struct pzc_tiler *tiler, const struct drawing *drawing) {
	struct kept_picture *kept = &tiler->pictures[drawing->key / 2 % KEPT_PICTURES];
	kept->key = drawing->key;
	kept->png.count = 0;
	pzc_put(&kept->png, drawing->tile->png.items, drawing->tile->png.count);
}

static void draw(struct pzc_tiler *tiler, struct drawing *drawing) {
	struct pzc_tile *tile = drawing->tile;
	const struct pzc_cell *painted[MOST_CELLS];
	struct pzc_cell_list cells = {painted, 0};
	for (size_t i = 0; i < drawing->count; i++)
		if (drawing->patches[i]->cell)
			painted[cells.count++] = drawing->patches[i]->cell;
	if (!cells.count)
		return;
	const struct pzc_framing framing = framing_of(drawing, cells);
	if (!tile->sprites && recall(tiler, drawing, cells, &framing))
		return;
	struct pzc_picture picture = {0};
	if (tile->sprites)
		pzc_sprite_view_of_cells(cells, palette_of(tiler, drawing->patches[0]->edition),
		                         &tiler->atlas, &framing, &picture, &tile->error);
	else
		picture = pzc_view_of_cells(cells, &framing);
	tile->failed = !picture.pixels;
	if (picture.pixels)
		pzc_picture_encode_tile(&picture, BLEED, BLEED, PZC_TILE_PIXELS, &tile->png);
	free(picture.pixels);
}

static void draw_with_models(void *context, size_t index, int worker) {
	(void)worker;
	struct pzc_tiler *tiler = context;
	if (!tiler->drawings[index].tile->sprites)
		draw(tiler, &tiler->drawings[index]);
}

void pzc_tiler_draw(struct pzc_tiler *tiler, struct pzc_tile *tiles, size_t count) {
	tiler->missing.count = 0;
	for (size_t i = 0; i < count; i++)
		tiler->drawings[i] = prepare(tiler, &tiles[i]);
	pzc_parallel_always(tiler->workers, tiler->missing.count, paint_patch, tiler);
	pzc_parallel_always(tiler->workers, count, draw_with_models, tiler);
	for (size_t i = 0; i < count; i++)
		if (tiles[i].sprites) /* one at a time, since they share the atlas */
			draw(tiler, &tiler->drawings[i]);
		else if (tiler->drawings[i].key && !tiles[i].failed)
			keep(tiler, &tiler->drawings[i]);
}
