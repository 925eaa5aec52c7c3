#include "viewer/page.h"

#include "base/os.h"
#include "viewer/scene.h"

static bool put_file(struct pzc_buffer *page, const char *home, const char *name,
                     struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const bool ok =
	    pzc_file_read(pzc_arena_format(&arena, "%s/viewer/%s", home, name), SIZE_MAX, page, error);
	pzc_arena_free(&arena);
	return ok;
}

/* Nothing but a "<" can end a script element, and JSON has one only within strings. */
static void put_scene(struct pzc_buffer *page, const struct pzc_layout *layout) {
	struct pzc_buffer json = {0};
	pzc_scene_json(layout, &json);
	pzc_put_text(page, "<script type=\"application/json\" id=\"scene\">");
	const char *text = pzc_buffer_text(&json);
	for (const char *bracket; (bracket = strchr(text, '<')); text = bracket + 1) {
		pzc_put(page, text, (size_t)(bracket - text));
		pzc_put_text(page, "\\u003c");
	}
	pzc_put_text(page, text);
	pzc_put_text(page, "</script>\n");
	free(json.items);
}

bool pzc_viewer_write(const struct pzc_layout *layout, const char *home, const char *path,
                      struct pzc_error *error) {
	static const char *const scripts[] = {"scene.js", "draw.js", "panel.js", "map.js"};
	struct pzc_buffer page = {0};
	bool ok = put_file(&page, home, "page.html", error);
	put_scene(&page, layout);
	pzc_put_text(&page, "<script>\n\"use strict\";\n");
	for (size_t i = 0; ok && i < PZC_COUNT(scripts); i++)
		ok = put_file(&page, home, scripts[i], error);
	pzc_put_text(&page, "</script>\n");
	ok = ok && pzc_file_write(path, &page, error);
	free(page.items);
	return ok;
}
