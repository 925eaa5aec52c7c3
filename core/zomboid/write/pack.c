#include "zomboid/write/pack.h"

/* As the game's editor has them. The gap keeps a sprite's neighbours out of it when it is scaled.
 */
enum { PAGE_SIDE = 1024, GAP = 2 };

enum { VERSION = 1, PAGE_COUNT_AT = 8, HAS_ALPHA = 1 };

/* Sprites are laid in rows, each below all that came before it. */
struct pzc_pack_draft {
	struct pzc_square next;
	struct pzc_box used;
	int sprites;
	struct pzc_buffer entries;
	struct pzc_texel texels[PAGE_SIDE * PAGE_SIDE];
};

static const struct pzc_box whole_page = {0, 0, PAGE_SIDE, PAGE_SIDE};

static void put_name(struct pzc_buffer *out, const char *name) {
	pzc_put_i32(out, (int32_t)strlen(name));
	pzc_put_text(out, name);
}

/* The two may be one block, if the texels move towards its start. */
static void move_texels(struct pzc_texel *to, int to_width, const struct pzc_texel *from,
                        int from_width, struct pzc_box size) {
	for (int row = 0; row < pzc_box_height(size); row++, to += to_width, from += from_width)
		memmove(to, from, (size_t)pzc_box_width(size) * sizeof *to);
}

static void discard_page(struct pzc_pack_writer *pack) {
	if (pack->page)
		free(pack->page->entries.items);
	free(pack->page);
	pack->page = NULL;
}

static void put_page(struct pzc_pack_writer *pack, const struct pzc_buffer *png) {
	struct pzc_buffer *out = &pack->bytes, name = {0};
	if (!pack->pages) {
		pzc_put_text(out, "PZPK");
		pzc_put_i32(out, VERSION);
		pzc_put_i32(out, 0);
	}
	pzc_put_format(&name, "%s%d", pack->name, pack->pages++);
	put_name(out, pzc_buffer_text(&name));
	pzc_put_i32(out, pack->page->sprites);
	pzc_put_i32(out, HAS_ALPHA);
	pzc_put(out, pack->page->entries.items, pack->page->entries.count);
	pzc_put_i32(out, (int32_t)png->count);
	pzc_put(out, png->items, png->count);
	pzc_store_i32(out->items + PAGE_COUNT_AT, pack->pages);
	free(name.items);
}

void pzc_pack_writer_flush(struct pzc_pack_writer *pack) {
	struct pzc_pack_draft *page = pack->page;
	if (!page)
		return;
	struct pzc_buffer png = {0};
	move_texels(page->texels, page->used.x1, page->texels, PAGE_SIDE, page->used);
	pzc_texels_encode(page->texels, page->used.x1, page->used.y1, &png);
	put_page(pack, &png);
	free(png.items);
	discard_page(pack);
}

/* Where a drawing goes next, which may be past the foot of the page. */
static struct pzc_box room_for(const struct pzc_pack_draft *page, struct pzc_box drawing) {
	const struct pzc_box size = {0, 0, pzc_box_width(drawing), pzc_box_height(drawing)};
	if (!page)
		return size;
	const bool in_row = page->next.x + size.x1 <= PAGE_SIDE;
	return pzc_box_moved(size, in_row ? page->next : (struct pzc_square){0, page->used.y1 + GAP});
}

static void put_entry(struct pzc_buffer *out, const char *name, struct pzc_box on_page,
                      struct pzc_square in_frame) {
	const int numbers[] = {
	    on_page.x0, on_page.y0, pzc_box_width(on_page), pzc_box_height(on_page),
	    in_frame.x, in_frame.y, PZC_FRAME_WIDTH,        PZC_FRAME_HEIGHT,
	};
	put_name(out, name);
	for (size_t i = 0; i < PZC_COUNT(numbers); i++)
		pzc_put_i32(out, numbers[i]);
}

void pzc_pack_writer_add(struct pzc_pack_writer *pack, const char *name,
                         const struct pzc_tile_sheet *sheet, int index) {
	const struct pzc_box frame = pzc_tile_sheet_frame(sheet, index),
	                     drawing = pzc_tile_sheet_measure(sheet, index).box;
	if (pzc_box_empty(drawing))
		return;
	if (room_for(pack->page, drawing).y1 > PAGE_SIDE)
		pzc_pack_writer_flush(pack);
	const struct pzc_box room = room_for(pack->page, drawing);
	if (!pack->page)
		pack->page = pzc_alloc(1, sizeof *pack->page);
	struct pzc_pack_draft *page = pack->page;
	move_texels(&page->texels[pzc_box_slot(whole_page, pzc_box_first(room))], PAGE_SIDE,
	            &sheet->texels[pzc_box_slot(sheet->box, pzc_box_first(drawing))], sheet->box.x1,
	            drawing);
	put_entry(&page->entries, name, room,
	          (struct pzc_square){drawing.x0 - frame.x0, drawing.y0 - frame.y0});
	page->sprites++;
	page->used = pzc_box_union(page->used, room);
	page->next = (struct pzc_square){room.x1 + GAP, room.y0};
}

void pzc_pack_writer_free(struct pzc_pack_writer *pack) {
	discard_page(pack);
	free(pack->bytes.items);
}
