#include "tibia/assets/check.h"

#include "tibia/assets/previews.h"
#include "tibia/assets/register.h"
#include "tibia/assets/render.h"

#include <stdio.h>

enum { LAYERS = 2 * PZC_ZOOMS, PADDING = 32 /* pixels that the game adds to some edge chunks */ };

bool pzc_is_assets_folder(const char *path) {
	struct pzc_arena arena = {0};
	const char *catalog = pzc_path_in(&arena, pzc_assets_folder(&arena, path), PZC_CATALOG_FILE);
	const bool found = pzc_path_kind(catalog) == PZC_PATH_FILE;
	pzc_arena_free(&arena);
	return found;
}

static const void *load(struct pzc_assets *assets, enum pzc_data type) {
	const char *name = pzc_catalog_file(&assets->catalog, type);
	size_t entries = 0;
	PZC_EACH (entry, &assets->catalog)
		entries += strcmp(entry->type, pzc_data_names[type]) == 0;
	if (entries != 1)
		pzc_note(entries ? &assets->faults : &assets->warnings, "%s has %zu entries of type %s",
		         PZC_CATALOG_FILE, entries, pzc_data_names[type]);
	if (!name)
		return NULL;
	struct pzc_error error;
	const void *message = NULL;
	if (pzc_name_is_data(name, type))
		message =
		    pzc_data_load(&assets->arena, type,
		                  pzc_path_in(&assets->arena, assets->catalog.folder, name), name, &error);
	else
		pzc_error_set(&error, "%s: \"%s\" is not named for its hash", PZC_CATALOG_FILE, name);
	if (!message)
		pzc_note(&assets->faults, "%s", error.message);
	return message;
}

static void check_frame(struct pzc_assets *assets, uint32_t house, const Tibia__Frame *frame) {
	bool masked = false, deep = false, invalid = false, blank = true;
	PZC_EACH_IN (cell, frame->contents->layer, cells) {
		masked |= (*cell)->has_mask;
		deep |= (*cell)->n_items > PZC_MOST_PREVIEWED;
		blank &= !(*cell)->n_items;
		PZC_EACH_IN (item, *cell, items)
			invalid |= !(*item)->id || (*item)->id >= PZC_ITEM_IDS;
	}
	if (!pzc_frame_is_whole(frame))
		pzc_note(&assets->faults,
		         "house %u: its frame of %u x %u x %u is off the map, or its skips do not fill it",
		         house, frame->size->x, frame->size->y, frame->size->z);
	if (masked || invalid)
		pzc_note(&assets->faults, "house %u: its preview has %s", house,
		         masked ? "an editor's house mask" : "an impossible item id");
	if (deep || blank)
		pzc_note(&assets->warnings, "house %u: its preview has %s", house,
		         blank ? "no items" : "more items on a tile than the game's own");
}

struct listing {
	uint32_t id;
	bool previewed;
};

static int by_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct listing *)a)->id, ((const struct listing *)b)->id);
}

static void check_houses(struct pzc_assets *assets) {
	PZC_LIST(struct listing) houses = {0};
	PZC_EACH_IN (record, assets->list, houses)
		pzc_push(&houses, (struct listing){(*record)->id, false});
	pzc_sort(&houses, by_id);
	PZC_EACH (house, &houses)
		if (house->id == (house == houses.items ? 0 : house[-1].id))
			pzc_note(&assets->faults, "house %u: its id is 0 or is used twice", house->id);
	PZC_EACH_IN (preview, assets->gallery, previews) {
		const uint32_t id = (*preview)->house;
		struct listing *house = pzc_search(&houses, &(struct listing){.id = id}, by_id);
		if (!house || house->previewed)
			pzc_note(&assets->faults, "house %u: it has two previews, or is not in the list", id);
		else
			house->previewed = true;
		check_frame(assets, id, (*preview)->frame);
	}
	PZC_EACH (house, &houses)
		if (!house->previewed)
			pzc_note(&assets->warnings, "house %u: it has no preview", house->id);
	pzc_note(&assets->summary, "%zu houses, %zu previews%s", houses.count,
	         assets->gallery->n_previews,
	         pzc_register_is_newer(assets->list) ? ", in the layout of newer clients" : "");
	free(houses.items);
}

/* -1 for a scale that the client does not have. */
static int zoom_of(const Tibia__Image *image) {
	int zoom = PZC_ZOOMS - 1;
	while (zoom >= 0 && image->scale != 1.0 / pzc_chunk_level(zoom))
		zoom--;
	return zoom;
}

/* -1 for a subarea, or an entry that describes no chunk. */
static int layer_of(const Tibia__Image *image) {
	const int zoom = zoom_of(image);
	const Tibia__Triple *at = image->origin;
	if ((image->view != PZC_SATELLITE && image->view != PZC_MINIMAP) || zoom < 0 || !at ||
	    at->x >= PZC_MAP_SIDE || at->y >= PZC_MAP_SIDE || at->z > PZC_GROUND_FLOOR)
		return -1;
	const uint32_t most = (uint32_t)pzc_chunk_tiles(zoom);
	const bool fits =
	    image->width && image->width <= most && image->height && image->height <= most;
	return fits ? 2 * zoom + (image->view == PZC_MINIMAP) : -1;
}

static struct pzc_box box_of(const Tibia__Image *chunk) {
	const int x = (int)chunk->origin->x, y = (int)chunk->origin->y;
	return (struct pzc_box){x, y, x + (int)chunk->width, y + (int)chunk->height};
}

/* What one image was found to be. Threads fill these in, to be reported in order. */
struct finding {
	const char *fault;
	bool partial; /* not of the full size, or off the grid of 32 */
};

struct inspection {
	const struct pzc_assets *assets;
	struct finding *findings;
};

static struct finding judge_chunk(const Tibia__Image *image, const struct pzc_bitmap *bitmap) {
	const int level = (int)(1 / image->scale);
	const Tibia__Triple *at = image->origin;
	char start[64];
	snprintf(start, sizeof start, "%s-%d-%04u-%04u-%02u-", pzc_view_names[image->view], level,
	         at->x / PZC_BLOCK, at->y / PZC_BLOCK, at->z);
	if (strstr(image->file, start) != image->file)
		return (struct finding){.fault =
		                            "its name gives another view, scale or place than the map"};
	const int wider = bitmap->width - ((int)image->width * 32 + level - 1) / level,
	          taller = bitmap->height - ((int)image->height * 32 + level - 1) / level;
	if (pzc_min(wider, taller) < 0 ||
	    pzc_max(wider, taller) > (image->view == PZC_MINIMAP ? PADDING : 0))
		return (struct finding){.fault = "its pixels do not match its size in tiles and its scale"};
	return (struct finding){.partial = at->x % PZC_BLOCK || at->y % PZC_BLOCK || wider || taller ||
	                                   bitmap->width != PZC_CHUNK_PIXELS ||
	                                   bitmap->height != PZC_CHUNK_PIXELS};
}

static struct finding judge(const Tibia__Image *image, const char *path,
                            struct pzc_bitmap *bitmap) {
	struct pzc_error ignored;
	if (image->view != PZC_SUBAREA && layer_of(image) < 0)
		return (struct finding){.fault =
		                            "the map gives it an impossible view, scale, size or place"};
	if (!pzc_name_is_plain(image->file) || pzc_path_kind(path) != PZC_PATH_FILE)
		return (struct finding){.fault = "the map names it, but it is missing"};
	if (!pzc_bitmap_load(bitmap, path, &ignored))
		return (struct finding){.fault = "it is damaged, and does not unpack to a BMP"};
	if (!strstr(image->file, pzc_digest_of(&bitmap->bmp).text))
		return (struct finding){.fault = "its BMP does not have the hash in its name"};
	if (image->view != PZC_SUBAREA)
		return judge_chunk(image, bitmap);
	const bool fits =
	    (uint32_t)bitmap->width == image->width && (uint32_t)bitmap->height == image->height;
	return (struct finding){.fault = fits ? NULL : "it does not have a pixel for each tile"};
}

static bool inspect(void *context, size_t index, int worker, struct pzc_error *error) {
	(void)worker, (void)error;
	const struct inspection *inspection = context;
	const Tibia__Image *image = inspection->assets->atlas->images[index];
	struct pzc_arena arena = {0};
	struct pzc_bitmap bitmap = {0};
	inspection->findings[index] =
	    judge(image, pzc_path_in(&arena, inspection->assets->catalog.folder, image->file), &bitmap);
	free(bitmap.bmp.items);
	pzc_arena_free(&arena);
	return true;
}

static void check_images(struct pzc_assets *assets, struct pzc_workers workers) {
	const size_t count = assets->atlas->n_images;
	struct inspection inspection = {assets,
	                                pzc_arena_alloc(&assets->arena, count, sizeof(struct finding))};
	pzc_parallel(workers, count, inspect, &inspection, &(struct pzc_error){0});
	size_t partial = 0;
	for (size_t i = 0; i < count; i++) {
		partial += inspection.findings[i].partial;
		if (inspection.findings[i].fault)
			pzc_note(&assets->faults, "%s: %s", assets->atlas->images[i]->file,
			         inspection.findings[i].fault);
	}
	if (partial)
		pzc_note(&assets->warnings,
		         "%zu chunks are not 512 pixels square on a grid of 32 tiles, as OTClient needs",
		         partial);
}

struct placed {
	struct pzc_box box;
	int z, layer;
	unsigned fellows; /* a bit for each layer that has a chunk overlapping this one */
	const char *file;
};

static int by_floor_and_row(const void *a, const void *b) {
	const struct placed *first = a, *second = b;
	const int order = first->z != second->z ? first->z - second->z : first->box.y0 - second->box.y0;
	return order ? order : strcmp(first->file, second->file);
}

static void check_layers(struct pzc_assets *assets) {
	const Tibia__Triple *least = assets->atlas->least, *most = assets->atlas->most;
	PZC_LIST(struct placed) chunks = {0};
	PZC_EACH_IN (image, assets->atlas, images)
		if (layer_of(*image) >= 0)
			pzc_push(&chunks, (struct placed){box_of(*image), (int)(*image)->origin->z,
			                                  layer_of(*image), 0, (*image)->file});
	pzc_sort(&chunks, by_floor_and_row);
	size_t lonely = 0;
	PZC_EACH (chunk, &chunks) {
		for (struct placed *other = chunk + 1;
		     other < chunks.items + chunks.count && other->z == chunk->z &&
		     other->box.y0 < chunk->box.y1;
		     other++)
			if (pzc_boxes_meet(chunk->box, other->box)) {
				chunk->fellows |= 1U << other->layer;
				other->fellows |= 1U << chunk->layer;
			}
		if (chunk->fellows >> chunk->layer & 1)
			pzc_note(&assets->faults, "%s: it overlaps a chunk of its own layer", chunk->file);
		if (!least || !most || (uint32_t)chunk->box.x1 <= least->x ||
		    (uint32_t)chunk->box.x0 > most->x || (uint32_t)chunk->box.y1 <= least->y ||
		    (uint32_t)chunk->box.y0 > most->y)
			pzc_note(&assets->faults, "%s: it lies outside the map's edges", chunk->file);
		lonely += (chunk->fellows | 1U << chunk->layer) != (1U << LAYERS) - 1;
	}
	if (lonely)
		pzc_note(&assets->warnings, "%zu chunks lie where a view or a scale is missing", lonely);
	if (!chunks.count)
		pzc_note(&assets->faults, "the map has no minimap or satellite chunk");
	pzc_note(&assets->summary, "%zu chunks, %zu other images", chunks.count,
	         assets->atlas->n_images - chunks.count);
	free(chunks.items);
}

static void check_strays(struct pzc_assets *assets) {
	struct pzc_names named = {0};
	PZC_EACH_IN (image, assets->atlas, images)
		pzc_push(&named, (*image)->file);
	pzc_sort(&named, pzc_by_text);
	const struct pzc_names files = pzc_folder_list(&assets->arena, assets->catalog.folder);
	PZC_EACH (file, &files)
		if (pzc_name_is_chunk(*file) && !pzc_search(&named, file, pzc_by_text))
			pzc_note(&assets->warnings, "%s: the map does not name it, but OTClient would load it",
			         *file);
	free(named.items);
}

bool pzc_assets_check(struct pzc_assets *assets, const char *folder, struct pzc_workers workers) {
	*assets = (struct pzc_assets){0};
	struct pzc_error error;
	if (!pzc_catalog_load(&assets->catalog, pzc_assets_folder(&assets->arena, folder),
	                      PZC_CATALOG_FILE, &error)) {
		pzc_note(&assets->faults, "%s", error.message);
		return false;
	}
	assets->list = load(assets, PZC_STATICDATA);
	assets->gallery = load(assets, PZC_STATICMAPDATA);
	assets->atlas = load(assets, PZC_MAPDATA);
	if (assets->list && assets->gallery)
		check_houses(assets);
	if (assets->atlas) {
		check_images(assets, workers);
		check_layers(assets);
		check_strays(assets);
	}
	if (!assets->summary.count && !assets->faults.count)
		pzc_note(&assets->faults, "%s: it has neither houses nor a map for the Cyclopedia", folder);
	return !assets->faults.count;
}

void pzc_assets_free(struct pzc_assets *assets) {
	pzc_notes_free(&assets->summary);
	pzc_notes_free(&assets->warnings);
	pzc_notes_free(&assets->faults);
	pzc_catalog_free(&assets->catalog);
	pzc_arena_free(&assets->arena);
}
