#include "zomboid/write/workshop.h"

#include "base/files.h"
#include "base/png.h"
#include "base/quote.h"
#include "zomboid/read/info.h"

enum { PREVIEW_PIXELS = 256, MOST_TEXT_BYTES = 1 << 20 };

/* Empty if none of them has the key. */
static const char *earlier_value(struct pzc_arena *arena, struct pzc_names earlier,
                                 const char *key) {
	const char *value = NULL;
	for (size_t i = 0; i < earlier.count && !(value && *value); i++) {
		struct pzc_buffer bytes = {0};
		pzc_file_read(pzc_path_in(arena, earlier.items[i], PZC_WORKSHOP_FILE), MOST_TEXT_BYTES,
		              &bytes, &(struct pzc_error){0});
		value = pzc_info_next(arena, &(const char *){pzc_buffer_text(&bytes)}, key);
		free(bytes.items);
	}
	return value ? value : "";
}

static void put_line(struct pzc_buffer *out, const char *key, const char *text) {
	pzc_put_format(out, "%s=", key);
	pzc_quote_line(out, text, "");
	pzc_put_u8(out, '\n');
}

static void put_description(struct pzc_arena *arena, struct pzc_buffer *out, const char *text) {
	while (text && *text) {
		const int length = (int)strcspn(text, "\n");
		put_line(out, "description", pzc_arena_format(arena, "%.*s", length, text));
		text += length + (text[length] == '\n');
	}
}

/* The rule file wins, then what the user chose in the game, and then the usual. */
static void put_choice(struct pzc_arena *arena, struct pzc_buffer *out, struct pzc_names earlier,
                       const char *key, const char *given, const char *usual) {
	const char *chosen = given ? given : earlier_value(arena, earlier, key);
	put_line(out, key, *chosen ? chosen : usual);
}

static bool write_text(struct pzc_arena *arena, const struct pzc_world *world, const char *folder,
                       struct pzc_names earlier, struct pzc_error *error) {
	const struct pzc_listing *listing = &world->listing;
	struct pzc_buffer text = {0};
	put_line(&text, "version", "1");
	put_choice(arena, &text, earlier, "id", listing->workshop_id, "");
	put_line(&text, "title", world->name);
	put_description(arena, &text, world->description);
	put_description(arena, &text, world->credit);
	put_choice(arena, &text, earlier, "tags", listing->tags, "Build 42;Map");
	put_choice(arena, &text, earlier, "visibility", listing->visibility, "private");
	const bool ok = pzc_file_write(pzc_path_in(arena, folder, PZC_WORKSHOP_FILE), &text, error);
	free(text.items);
	return ok;
}

static bool write_preview(const char *poster_file, const char *path, struct pzc_error *error) {
	struct pzc_buffer png = {0};
	struct pzc_picture poster = {0}, preview = {0};
	bool ok = pzc_file_read(poster_file, SIZE_MAX, &png, error) &&
	          (pzc_picture_decode(&poster, pzc_blob_of(&png)) ||
	           pzc_fail(error, "the map's poster is damaged; build it again from its rule file"));
	if (ok) {
		preview = pzc_picture_squared(&poster, PREVIEW_PIXELS);
		ok = pzc_picture_write(&preview, path, error);
	}
	free(preview.pixels);
	free(poster.pixels);
	free(png.items);
	return ok;
}

bool pzc_workshop_write(const struct pzc_world *world, const char *mod, const char *folder,
                        struct pzc_names earlier, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const bool ok =
	    pzc_files_copy(mod, pzc_arena_format(&arena, "%s/Contents/mods/%s", folder, world->id),
	                   error) &&
	    write_text(&arena, world, folder, earlier, error) &&
	    write_preview(pzc_path_in(&arena, mod, "42/poster.png"),
	                  pzc_path_in(&arena, folder, "preview.png"), error);
	pzc_arena_free(&arena);
	return ok;
}
