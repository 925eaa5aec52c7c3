#include "viewer/page.h"

#include "base/os.h"
#include "viewer/data.h"

static bool put_file(struct pzc_buffer *text, const char *home, const char *name,
                     struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const bool ok =
	    pzc_file_read(pzc_arena_format(&arena, "%s/viewer/%s", home, name), SIZE_MAX, text, error);
	pzc_arena_free(&arena);
	return ok;
}

static bool write_page(const char *markup, const struct pzc_layout *layout,
                       const struct pzc_offers *offers, const char *code, const char *path,
                       struct pzc_error *error) {
	FILE *file = pzc_file_create(path, error);
	if (!file)
		return false;
	fprintf(file, "%s<script type=\"application/json\" id=\"scene\">", markup);
	pzc_viewer_print_data(layout, offers, file);
	fprintf(file, "</script>\n<script>\n\"use strict\";\n%s</script>\n", code);
	return pzc_file_close(file, path, error);
}

bool pzc_viewer_write(const struct pzc_layout *layout, const char *home, const char *path,
                      struct pzc_error *error) {
	static const char *const scripts[] = {"scene.js", "draw.js", "panel.js", "map.js"};
	struct pzc_buffer markup = {0}, code = {0};
	struct pzc_offers offers;
	bool ok = pzc_offers_find(&offers, layout, home, error) &&
	          put_file(&markup, home, "page.html", error);
	for (size_t i = 0; ok && i < PZC_COUNT(scripts); i++)
		ok = put_file(&code, home, scripts[i], error);
	ok = ok &&
	     write_page(pzc_buffer_text(&markup), layout, &offers, pzc_buffer_text(&code), path, error);
	pzc_arena_free(&offers.arena);
	free(markup.items);
	free(code.items);
	return ok;
}
