#include "source/tile_sheet.h"

#include "base/os.h"

#include <spng.h>

enum { MOST_FILE_BYTES = 32 << 20, MOST_METADATA_BYTES = 16 << 20 };

static bool starts_with(const struct pzc_buffer *bytes, const char *mark) {
	return bytes->count >= strlen(mark) && memcmp(bytes->items, mark, strlen(mark)) == 0;
}

static bool check_is_png(const struct pzc_buffer *bytes, struct pzc_error *error) {
	return starts_with(bytes, "\x89PNG") ||
	       pzc_fail(
	           error,
	           "this is %s; open it in a paint program and export it as a PNG, because renaming "
	           "it is not enough",
	           starts_with(bytes, "\xFF\xD8\xFF") ? "a JPEG" : "not a PNG");
}

static uint32_t rounded_up(uint32_t pixels, uint32_t step) {
	return (pixels + step - 1) / step * step;
}

static bool check_size(uint32_t width, uint32_t height, struct pzc_error *error) {
	const uint32_t wide = rounded_up(width, PZC_FRAME_WIDTH),
	               high = rounded_up(height, PZC_FRAME_HEIGHT);
	if ((uint64_t)wide * high / PZC_FRAME_WIDTH / PZC_FRAME_HEIGHT > PZC_MOST_FRAMES)
		return pzc_fail(
		    error,
		    "the picture is %u x %u pixels, which is more than the %d tiles that a sheet "
		    "may have; divide it into several sheets",
		    width, height, PZC_MOST_FRAMES);
	return (width == wide && height == high) ||
	       pzc_fail(error,
	                "the picture is %u x %u pixels, but must be a grid of tiles that are each %d "
	                "wide and %d high; change the size of its canvas, for example to %u x %u",
	                width, height, PZC_FRAME_WIDTH, PZC_FRAME_HEIGHT, wide, high);
}

static bool check_whole(int status, struct pzc_error *error) {
	return !status ||
	       pzc_fail(error, "the picture is damaged (%s); export it again from your paint program",
	                spng_strerror(status));
}

static bool decode(struct pzc_tile_sheet *sheet, spng_ctx *png, const struct pzc_buffer *bytes,
                   struct pzc_error *error) {
	struct spng_ihdr header;
	spng_set_chunk_limits(png, MOST_METADATA_BYTES, MOST_METADATA_BYTES);
	spng_set_png_buffer(png, bytes->items, bytes->count);
	if (!check_whole(spng_get_ihdr(png, &header), error) ||
	    !check_size(header.width, header.height, error))
		return false;
	sheet->box = (struct pzc_box){0, 0, (int)header.width, (int)header.height};
	sheet->columns = sheet->box.x1 / PZC_FRAME_WIDTH;
	sheet->rows = sheet->box.y1 / PZC_FRAME_HEIGHT;
	const size_t size = pzc_box_area(sheet->box) * sizeof *sheet->texels;
	sheet->texels = pzc_alloc(1, size);
	return check_whole(
	    spng_decode_image(png, sheet->texels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS), error);
}

/* Paint programs leave any colour under what was erased, and none of it should be published. */
static void clear_transparent(struct pzc_tile_sheet *sheet, int transparent) {
	const struct pzc_texel *end = sheet->texels + pzc_box_area(sheet->box);
	for (struct pzc_texel *texel = sheet->texels; texel < end; texel++)
		if (!texel->alpha || pzc_colour_rgb(texel->colour) == transparent)
			*texel = (struct pzc_texel){0};
}

bool pzc_tile_sheet_read(struct pzc_tile_sheet *sheet, const char *path, int transparent,
                         struct pzc_error *error) {
	*sheet = (struct pzc_tile_sheet){0};
	if (pzc_path_kind(path) != PZC_PATH_FILE)
		return pzc_fail(error, "%s: this is not an ordinary file; name a PNG picture", path);
	struct pzc_buffer bytes = {0};
	spng_ctx *png = pzc_allocated(spng_ctx_new(0));
	const bool ok = pzc_file_read(path, MOST_FILE_BYTES, &bytes, error) &&
	                ((check_is_png(&bytes, error) && decode(sheet, png, &bytes, error)) ||
	                 pzc_fail_in(error, "%s", path));
	spng_ctx_free(png);
	free(bytes.items);
	if (ok)
		clear_transparent(sheet, transparent);
	return ok;
}

struct pzc_box pzc_tile_sheet_frame(const struct pzc_tile_sheet *sheet, int index) {
	const int x = index % sheet->columns * PZC_FRAME_WIDTH,
	          y = index / sheet->columns * PZC_FRAME_HEIGHT;
	return (struct pzc_box){x, y, x + PZC_FRAME_WIDTH, y + PZC_FRAME_HEIGHT};
}

struct pzc_drawing pzc_tile_sheet_measure(const struct pzc_tile_sheet *sheet, int index) {
	const struct pzc_box frame = pzc_tile_sheet_frame(sheet, index);
	struct pzc_drawing drawing = {0};
	uint64_t red = 0, green = 0, blue = 0, weight = 0;
	PZC_EACH_SQUARE (at, frame) {
		const struct pzc_texel texel = sheet->texels[pzc_box_slot(sheet->box, at)];
		const uint64_t alpha = texel.alpha;
		if (alpha && !pzc_box_holds(drawing.box, at))
			drawing.box = pzc_box_union(drawing.box, pzc_box_of(at));
		red += alpha * texel.colour.red;
		green += alpha * texel.colour.green;
		blue += alpha * texel.colour.blue;
		weight += alpha;
	}
	if (weight)
		drawing.colour = (struct pzc_colour){(uint8_t)(red / weight), (uint8_t)(green / weight),
		                                     (uint8_t)(blue / weight)};
	drawing.fills_frame = weight == pzc_box_area(frame) * UINT8_MAX;
	return drawing;
}
