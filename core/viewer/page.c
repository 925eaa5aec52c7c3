#include "viewer/page.h"

#include "base/os.h"
#include "viewer/data.h"

/* From the file that embed.py makes. */
extern const char pzc_leaflet_script[], pzc_leaflet_style[];

/* The scripts of a page share one scope, and the last of them starts it. */
static const char *const shared_scripts[] = {
    "dom.js",    "things.js",  "scene.js", "outlook.js", "draw.js", "layers.js",
    "search.js", "address.js", "panel.js", "viewer.js",  NULL,
};
static const char *const offline_scripts[] = {"offline.js", NULL};
static const char *const live_scripts[] = {
    "live/server.js",
    "live/lua.js",
    "live/edits.js",
    "live/tiles.js",
    "live/fields.js",
    "live/painter.js",
    "live/tools.js",
    "live/finish.js",
    "live/project.js",
    "live/main.js",
    NULL,
};

static bool put_files(struct pzc_buffer *page, const char *home, const char *const *names,
                      struct pzc_error *error) {
	struct pzc_arena arena = {0};
	bool ok = true;
	for (; ok && *names; names++)
		ok = pzc_file_read(pzc_arena_format(&arena, "%s/viewer/%s", home, *names), SIZE_MAX, page,
		                   error);
	pzc_arena_free(&arena);
	return ok;
}

static bool put_markup(struct pzc_buffer *page, const char *home, struct pzc_error *error) {
	pzc_put_text(page, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<style>\n");
	pzc_put_text(page, pzc_leaflet_style);
	if (!put_files(page, home, (const char *const[]){"page.css", NULL}, error))
		return false;
	pzc_put_text(page, "</style>\n");
	return put_files(page, home, (const char *const[]){"page.html", NULL}, error);
}

static bool put_code(struct pzc_buffer *page, const char *home, const char *const *own_scripts,
                     struct pzc_error *error) {
	pzc_put_text(page, "<script>\n");
	pzc_put_text(page, pzc_leaflet_script);
	pzc_put_text(page, "\n</script>\n<script>\n\"use strict\";\n");
	const bool ok =
	    put_files(page, home, shared_scripts, error) && put_files(page, home, own_scripts, error);
	pzc_put_text(page, "</script>\n");
	return ok;
}

bool pzc_viewer_live_page(const char *home, struct pzc_buffer *page, struct pzc_error *error) {
	return put_markup(page, home, error) && put_code(page, home, live_scripts, error);
}

/* Nothing but a "<" can end a script element, and JSON has one only within strings. */
static bool embed_piece(void *file, const char *name, const struct pzc_buffer *json,
                        struct pzc_error *error) {
	(void)error;
	const uint8_t *text = json->items, *end = text + json->count;
	fprintf(file, "<script type=\"application/json\" id=\"piece-%s\">", name);
	for (const uint8_t *bracket; (bracket = memchr(text, '<', (size_t)(end - text)));
	     text = bracket + 1) {
		fwrite(text, 1, (size_t)(bracket - text), file);
		fputs("\\u003c", file);
	}
	fwrite(text, 1, (size_t)(end - text), file);
	fputs("</script>\n", file);
	return true;
}

bool pzc_viewer_write(const struct pzc_layout *layout, const char *home, const char *path,
                      struct pzc_error *error) {
	struct pzc_buffer markup = {0}, code = {0};
	FILE *file = put_markup(&markup, home, error) && put_code(&code, home, offline_scripts, error)
	                 ? pzc_file_create(path, error)
	                 : NULL;
	bool ok = file;
	if (file) {
		fputs(pzc_buffer_text(&markup), file);
		ok = pzc_viewer_describe(layout, home, embed_piece, file, error);
		fputs(pzc_buffer_text(&code), file);
		ok = pzc_file_close(file, path, error) && ok;
	}
	free(markup.items);
	free(code.items);
	return ok;
}
