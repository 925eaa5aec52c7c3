#include "zomboid/read/pack.h"

#include "base/os.h"
#include "zomboid/read/cursor.h"

#include <ctype.h>
#include <errno.h>
#include <spng.h>
#include <stdio.h>

/* Meant to be far beyond any real pack. They bound the memory that a damaged one can claim. */
enum { MOST_PAGES = 1 << 16, MOST_SPRITES = 1 << 20, LONGEST_NAME = 255 };
enum { FURTHEST_PIXEL = 1 << 15, LONGEST_PAGE_SIDE = 8192, MOST_METADATA_BYTES = 16 << 20 };

#define REMEDY "reinstall the game or the mod that it came with"

/* Like a cursor, but on a file: once a read fails, every later one gives zeroes. */
struct reader {
	FILE *file;
	long at, size;
	const char *problem;
	bool old_layout;
	uint8_t latest[LONGEST_NAME];
};

static bool expect(struct reader *in, bool condition, const char *problem) {
	if (!condition && !in->problem)
		in->problem = problem;
	return !in->problem;
}

static bool has(struct reader *in, uint64_t count) {
	return expect(in, count <= (uint64_t)(in->size - in->at), "the file ends too soon");
}

static void seek(struct reader *in, long to) {
	if (expect(in, fseek(in->file, to, SEEK_SET) == 0, "it cannot be read"))
		in->at = to;
}

static void skip(struct reader *in, uint64_t count) {
	if (has(in, count))
		seek(in, in->at + (long)count);
}

/* At most LONGEST_NAME bytes, which last until the next read. */
static const uint8_t *take(struct reader *in, size_t count) {
	if (has(in, count) &&
	    expect(in, fread(in->latest, 1, count, in->file) == count, "it cannot be read"))
		in->at += (long)count;
	else
		memset(in->latest, 0, sizeof in->latest);
	return in->latest;
}

static bool take_mark(struct reader *in, const char *mark) {
	return memcmp(take(in, strlen(mark)), mark, strlen(mark)) == 0;
}

static uint32_t take_number(struct reader *in) {
	const uint8_t *bytes = take(in, 4);
	return pzc_cursor_unsigned(&(struct pzc_cursor){bytes, bytes, bytes + 4, NULL}, 4);
}

static size_t take_count(struct reader *in, size_t most, const char *problem) {
	const size_t count = take_number(in);
	return expect(in, count <= most, problem) ? count : 0;
}

static int take_pixels(struct reader *in, int least) {
	const int32_t pixels = (int32_t)take_number(in);
	return expect(in, pixels >= least && pixels <= FURTHEST_PIXEL,
	              "a sprite has an impossible size or place")
	           ? pixels
	           : 0;
}

static const char *take_name(struct reader *in, struct pzc_arena *arena) {
	const size_t length = take_count(in, LONGEST_NAME, "a name is over 255 bytes long");
	return memcpy(pzc_arena_alloc(arena, length + 1, 1), take(in, length), length);
}

static struct pzc_sprite take_sprite(struct reader *in, struct pzc_arena *arena,
                                     const struct pzc_pack_page *page) {
	struct pzc_sprite sprite = {.name = take_name(in, arena), .page = page};
	sprite.on_page.x0 = take_pixels(in, 0);
	sprite.on_page.y0 = take_pixels(in, 0);
	sprite.on_page.x1 = sprite.on_page.x0 + take_pixels(in, 0);
	sprite.on_page.y1 = sprite.on_page.y0 + take_pixels(in, 0);
	sprite.in_frame.x = take_pixels(in, -FURTHEST_PIXEL);
	sprite.in_frame.y = take_pixels(in, -FURTHEST_PIXEL);
	sprite.frame_width = take_pixels(in, 0);
	sprite.frame_height = take_pixels(in, 0);
	return sprite;
}

/* The old layout does not say how long a PNG is, so only its chunks lead to its end. */
static void skip_unmeasured_png(struct reader *in) {
	enum { CHECKSUM_BYTES = 4 };
	expect(in, take_mark(in, "\x89PNG\r\n\x1A\n"), "a page is not a PNG");
	for (bool last = false; !last && !in->problem;) {
		const uint64_t length = __builtin_bswap32(take_number(in));
		last = take_mark(in, "IEND");
		expect(in, isalpha(in->latest[0]), "a page's PNG is damaged");
		skip(in, length + CHECKSUM_BYTES);
	}
	expect(in, take_mark(in, "\xEF\xBE\xAD\xDE"), "a page lacks its closing mark");
}

/* Returns where it starts. */
static long skip_png(struct reader *in) {
	const uint32_t length = in->old_layout ? 0 : take_number(in);
	const long start = in->at;
	if (in->old_layout)
		skip_unmeasured_png(in);
	else
		skip(in, length);
	return start;
}

static void take_page(struct reader *in, const char *path, struct pzc_arena *arena,
                      struct pzc_sprites *sprites) {
	struct pzc_pack_page *page = pzc_arena_alloc(arena, 1, sizeof *page);
	take_name(in, arena);
	size_t left = take_count(in, MOST_SPRITES - sprites->count,
	                         "it would bring the sprites to over a million");
	take_number(in); /* whether it has alpha, which the PNG says too */
	for (; left && !in->problem; left--)
		pzc_push(sprites, take_sprite(in, arena, page));
	*page = (struct pzc_pack_page){path, skip_png(in)};
}

/* Returns the number of pages, with which the old layout begins. */
static size_t take_heading(struct reader *in) {
	in->old_layout = !take_mark(in, "PZPK");
	if (in->old_layout)
		seek(in, 0);
	else
		expect(in, take_number(in) == 1, "its version is unknown");
	return take_count(in, MOST_PAGES, "it is no texture pack, or has over 65536 pages");
}

static bool open_pack(struct reader *in, const char *path, struct pzc_error *error) {
	if (pzc_path_kind(path) != PZC_PATH_FILE)
		return pzc_fail(error, "%s: not an ordinary file; " REMEDY, path);
	*in = (struct reader){.file = fopen(path, "rb")};
	if (!in->file)
		return pzc_fail(error, "%s: cannot read it: %s", path, strerror(errno));
	in->size = fseek(in->file, 0, SEEK_END) == 0 ? ftell(in->file) : -1;
	expect(in, in->size >= 0, "it cannot be read");
	seek(in, 0);
	return true;
}

static bool close_pack(struct reader *in, const char *path, struct pzc_error *error) {
	fclose(in->file);
	return !in->problem || pzc_fail(error, "%s: byte %ld: %s; " REMEDY, path, in->at, in->problem);
}

bool pzc_pack_index(const char *path, struct pzc_arena *arena, struct pzc_sprites *sprites,
                    struct pzc_error *error) {
	const size_t before = sprites->count;
	struct reader in;
	if (!open_pack(&in, path, error))
		return false;
	for (size_t left = take_heading(&in); left && !in.problem; left--)
		take_page(&in, path, arena, sprites);
	if (!expect(&in, in.at == in.size, "there is more after the end"))
		sprites->count = before;
	return close_pack(&in, path, error);
}

static void decode_png(struct reader *in, spng_ctx *png, struct pzc_texture *texture) {
	static const char damaged[] = "a page's PNG is damaged";
	struct spng_ihdr header = {0};
	spng_set_chunk_limits(png, MOST_METADATA_BYTES, MOST_METADATA_BYTES);
	expect(in, !spng_set_png_file(png, in->file) && !spng_get_ihdr(png, &header), damaged);
	if (!expect(in, header.width <= LONGEST_PAGE_SIDE && header.height <= LONGEST_PAGE_SIDE,
	            "a page is over 8192 pixels wide or high"))
		return;
	texture->box = (struct pzc_box){0, 0, (int)header.width, (int)header.height};
	const size_t size = pzc_box_area(texture->box) * sizeof *texture->texels;
	texture->texels = pzc_alloc(1, size);
	expect(in, !spng_decode_image(png, texture->texels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS),
	       damaged);
}

bool pzc_pack_page_decode(const struct pzc_pack_page *page, struct pzc_texture *texture,
                          struct pzc_error *error) {
	*texture = (struct pzc_texture){0};
	struct reader in;
	if (!open_pack(&in, page->path, error))
		return false;
	seek(&in, page->start);
	spng_ctx *png = pzc_allocated(spng_ctx_new(0));
	decode_png(&in, png, texture);
	spng_ctx_free(png);
	return close_pack(&in, page->path, error);
}

struct pzc_texel *pzc_sprite_cut(const struct pzc_sprite *sprite, const struct pzc_texture *page,
                                 struct pzc_error *error) {
	const struct pzc_box box = sprite->on_page;
	if (!pzc_box_covers(page->box, box)) {
		pzc_error_set(error, "%s: byte %ld: the sprite %s lies outside its page; " REMEDY,
		              sprite->page->path, sprite->page->start, sprite->name);
		return NULL;
	}
	struct pzc_texel *texels = pzc_alloc(pzc_box_area(box), sizeof *texels);
	PZC_EACH_SQUARE (at, box)
		texels[pzc_box_slot(box, at)] = page->texels[pzc_box_slot(page->box, at)];
	return texels;
}
