#include "tibia/assets/stamps.h"

enum { SPRITE_TILE = 32, SHRINK = SPRITE_TILE / PZC_TILE_PIXELS, SHEET_TYPES = 4 };

/* A stamp that waits for its sprite. */
struct order {
	uint32_t sprite;
	const struct pzc_item_type *type;
	struct pzc_stamp *stamp;
};

struct sheet {
	const struct pzc_catalog_entry *entry;
	const char *path;
	const struct order *items;
	size_t count;
};

struct maker {
	struct pzc_stamps *stamps;
	PZC_LIST(struct order) orders;
	PZC_LIST(struct sheet) sheets;
	size_t unknown; /* kinds of item */
};

static size_t sprite_count(const struct pzc_item_type *type) {
	return type->sprites ? (size_t)type->columns * type->rows * type->depths : 1;
}

static struct pzc_stamp plain_stamp(const struct pzc_item_types *types,
                                    const struct pzc_item_type *type) {
	const int cover = type->cover ? type->cover : type->minimap ? 100 : 0;
	const struct pzc_colour colour =
	    pzc_colour_lit(type->cover ? type->colour : types->terrain[type->minimap], cover);
	struct pzc_stamp stamp = {.first = cover ? PZC_STAMP - PZC_TILE_PIXELS : PZC_STAMP};
	const struct pzc_box own = {stamp.first, stamp.first, PZC_STAMP, PZC_STAMP};
	PZC_EACH_SQUARE (at, own)
		stamp.pixels[at.y][at.x] = (struct pzc_bgra){colour.blue, colour.green, colour.red,
		                                             pzc_channel_lit(UINT8_MAX, cover)};
	return stamp;
}

static void order_stamps(struct maker *maker, uint16_t id) {
	struct pzc_stamps *stamps = maker->stamps;
	const struct pzc_item_type *type = &stamps->types->of[id];
	maker->unknown += type->stacking == PZC_STACK_UNKNOWN;
	stamps->of[id] = pzc_arena_alloc(&stamps->arena, sprite_count(type), sizeof *stamps->of[id]);
	for (size_t i = 0; i < sprite_count(type); i++) {
		stamps->of[id][i] = plain_stamp(stamps->types, type);
		if (type->sprites)
			pzc_push(&maker->orders, (struct order){type->sprites[i], type, &stamps->of[id][i]});
	}
}

/* Averages the sprite in `cell`, whose south-east corner lies on the tile's but for the shift. */
static void shrink(const struct pzc_bitmap *sheet, struct pzc_box cell, const struct order *order) {
	struct {
		unsigned blue, green, red, alpha;
	} sums[PZC_STAMP][PZC_STAMP] = {0};
	const int left = PZC_STAMP * SHRINK - cell.x1 - pzc_min(order->type->shift_x, SPRITE_TILE),
	          top = PZC_STAMP * SHRINK - cell.y1 - pzc_min(order->type->shift_y, SPRITE_TILE);
	PZC_EACH_SQUARE (at, cell) {
		const struct pzc_bgra pixel = pzc_bitmap_row(sheet, at.y)[at.x];
		__typeof__(**sums) *sum = &sums[(top + at.y) / SHRINK][(left + at.x) / SHRINK];
		sum->blue += pixel.blue * pixel.alpha;
		sum->green += pixel.green * pixel.alpha;
		sum->red += pixel.red * pixel.alpha;
		sum->alpha += UINT8_MAX * pixel.alpha;
	}
	enum { WHOLE = SHRINK * SHRINK * UINT8_MAX };
	const struct pzc_box all = {0, 0, PZC_STAMP, PZC_STAMP};
	order->stamp->first = PZC_STAMP;
	PZC_EACH_SQUARE (at, all) {
		const __typeof__(**sums) sum = sums[at.y][at.x];
		order->stamp->pixels[at.y][at.x] =
		    (struct pzc_bgra){(sum.blue + WHOLE / 2) / WHOLE, (sum.green + WHOLE / 2) / WHOLE,
		                      (sum.red + WHOLE / 2) / WHOLE, (sum.alpha + WHOLE / 2) / WHOLE};
		if (sum.alpha)
			order->stamp->first = (uint8_t)pzc_min(order->stamp->first, pzc_min(at.x, at.y));
	}
}

static bool cut_sheet(void *context, size_t index, int worker, struct pzc_error *error) {
	(void)worker;
	const struct sheet *sheet = &((const struct maker *)context)->sheets.items[index];
	const int width = SPRITE_TILE << (sheet->entry->sprite_type / 2),
	          height = SPRITE_TILE << (sheet->entry->sprite_type % 2);
	struct pzc_bitmap bitmap = {0};
	struct pzc_error cause;
	const bool ok = pzc_bitmap_load(&bitmap, sheet->path, &cause);
	const int columns = bitmap.width / width, cells = ok ? columns * (bitmap.height / height) : 0;
	PZC_EACH (order, sheet) {
		const int64_t number = order->sprite - sheet->entry->first_sprite;
		if (number >= cells)
			break;
		const int x = (int)number % columns * width, y = (int)number / columns * height;
		shrink(&bitmap, (struct pzc_box){x, y, x + width, y + height}, order);
	}
	free(bitmap.bmp.items);
	return ok || pzc_fail(error, "%s; put back the client's own", cause.message);
}

static int by_sprite(const void *a, const void *b) {
	return PZC_ORDER(((const struct order *)a)->sprite, ((const struct order *)b)->sprite);
}

static int by_first_sprite(const void *a, const void *b) {
	const struct pzc_catalog_entry *first = ((const struct sheet *)a)->entry,
	                               *second = ((const struct sheet *)b)->entry;
	const int order = PZC_ORDER(first->first_sprite, second->first_sprite);
	return order ? order : PZC_ORDER(first, second);
}

/* Gives each order to one sheet, and keeps the sheets that have work. Returns the orders served. */
static size_t assign_sheets(struct maker *maker, const struct pzc_catalog *client) {
	PZC_EACH (entry, client)
		if (strcmp(entry->type, "sprite") == 0 && pzc_name_is_plain(entry->file) &&
		    (uint64_t)entry->sprite_type < SHEET_TYPES && entry->first_sprite >= 0)
			pzc_push(&maker->sheets, (struct sheet){.entry = entry});
	pzc_sort(&maker->sheets, by_first_sprite);
	pzc_sort(&maker->orders, by_sprite);
	const struct order *orders = maker->orders.items;
	size_t next = 0, kept = 0, served = 0;
	PZC_EACH (sheet, &maker->sheets) {
		while (next < maker->orders.count && orders[next].sprite < sheet->entry->first_sprite)
			next++;
		for (; next < maker->orders.count && orders[next].sprite <= sheet->entry->last_sprite;
		     next++)
			sheet->count++;
		sheet->path = pzc_path_in(&maker->stamps->arena, client->folder, sheet->entry->file);
		if (!sheet->count || pzc_path_kind(sheet->path) == PZC_PATH_MISSING)
			continue;
		sheet->items = &orders[next - sheet->count];
		served += sheet->count;
		maker->sheets.items[kept++] = *sheet;
	}
	maker->sheets.count = kept;
	return served;
}

static void note_gaps(const struct maker *maker, size_t served, struct pzc_notes *notes) {
	if (maker->unknown && maker->stamps->types->complete)
		pzc_note(notes,
		         "the client does not know %zu of the map's kinds of item; if the map has a "
		         "server's ids, give its items.otb with --items",
		         maker->unknown);
	else if (maker->unknown)
		pzc_note(notes,
		         "%zu kinds of item are not drawn, as only a client knows their colours; name one "
		         "with --client",
		         maker->unknown);
	if (served < maker->orders.count)
		pzc_note(notes, "the client has no sheet for %zu of %zu sprites, so plain colours stand in",
		         maker->orders.count - served, maker->orders.count);
}

struct pzc_stamps *pzc_stamps_make(const struct pzc_item_types *types,
                                   const struct pzc_map_blocks *blocks,
                                   const struct pzc_catalog *client, struct pzc_workers workers,
                                   struct pzc_notes *notes, struct pzc_error *error) {
	struct maker maker = {.stamps = pzc_alloc(1, sizeof *maker.stamps)};
	maker.stamps->types = types;
	PZC_EACH (block, blocks)
		PZC_EACH (tile, &(*block)->distinct)
			PZC_EACH (item, tile)
				if (!maker.stamps->of[item->id])
					order_stamps(&maker, item->id);
	note_gaps(&maker, assign_sheets(&maker, client), notes);
	const bool ok = pzc_parallel(workers, maker.sheets.count, cut_sheet, &maker, error);
	free(maker.orders.items);
	free(maker.sheets.items);
	if (!ok)
		pzc_stamps_free(maker.stamps);
	return ok ? maker.stamps : NULL;
}

void pzc_stamps_free(struct pzc_stamps *stamps) {
	if (stamps)
		pzc_arena_free(&stamps->arena);
	free(stamps);
}

static size_t heap_picture(int count) {
	return count < 5 ? (size_t)pzc_max(count - 1, 0)
	                 : 4U + (count >= 10) + (count >= 25) + (count >= 50);
}

static size_t hook_column(const struct pzc_item_types *types, const struct pzc_tile *tile,
                          int columns) {
	PZC_EACH (item, tile)
		if (types->of[item->id].hook && types->of[item->id].hook < columns)
			return types->of[item->id].hook;
	return 0;
}

const struct pzc_stamp *pzc_stamp_of(const struct pzc_stamps *stamps, const struct pzc_tile *tile,
                                     const struct pzc_thing *item, struct pzc_position at) {
	const struct pzc_item_type *type = &stamps->types->of[item->id];
	const struct pzc_stamp *all = stamps->of[item->id];
	if (!type->sprites)
		return all;
	switch (type->pattern) {
	case PZC_BY_COUNT:
		return all + heap_picture(item->count) % sprite_count(type);
	case PZC_BY_FLUID:
		return all + item->count % sprite_count(type);
	case PZC_BY_HOOK:
		return all + hook_column(stamps->types, tile, type->columns);
	default:
		return all + (at.z % type->depths * type->rows + at.y % type->rows) * type->columns +
		       at.x % type->columns;
	}
}
