#include "pipeline/request.h"

#include "base/files.h"

bool pzc_overrides_any(const struct pzc_overrides *overrides) {
	return overrides->sources.count || overrides->has_bounds || overrides->has_rotation ||
	       overrides->has_origin || overrides->has_metres_per_tile || overrides->has_seed ||
	       overrides->has_straighten || overrides->has_decay || overrides->section_size;
}

static void apply(const struct pzc_overrides *overrides, struct pzc_settings *settings) {
	if (overrides->sources.count)
		settings->sources = overrides->sources;
	if (overrides->has_bounds) {
		settings->reference.bounds = overrides->reference.bounds;
		settings->bounds_location = "--bounds";
	}
	if (overrides->has_rotation) {
		settings->reference.rotation = overrides->reference.rotation;
		settings->auto_rotation = overrides->auto_rotation;
	}
	if (overrides->has_origin) {
		settings->reference.origin = overrides->reference.origin;
		settings->game_road.places_map = false;
	}
	if (overrides->has_metres_per_tile)
		settings->reference.metres_per_tile = overrides->reference.metres_per_tile;
	if (overrides->has_straighten)
		settings->straighten = overrides->straighten;
	if (overrides->has_decay)
		settings->decay = overrides->decay;
	if (overrides->has_seed)
		settings->seed = overrides->seed;
	if (overrides->section_size)
		settings->section_size = overrides->section_size;
	if (settings->bounds_location)
		settings->sources.bounds = &settings->reference.bounds;
}

/* It is binary, or it starts as XML or JSON does and Lua cannot. A download may have any name. */
static bool looks_like_data(const char *path) {
	struct pzc_buffer head = {0};
	if (pzc_path_kind(path) == PZC_PATH_FILE && !pzc_name_ends(path, ".lua"))
		pzc_file_read(path, 0, &head, &(struct pzc_error){0}); /* it gives up after one block */
	const char *text = pzc_buffer_text(&head);
	const char first = text[strspn(text, "\uFEFF \t\r\n")];
	const bool data = strlen(text) < head.count || (first && strchr("<{[\x1E", first));
	free(head.items);
	return data;
}

static void explain_data(const struct pzc_request *request, struct pzc_error *error) {
	const char *path = request->rule_file;
	struct pzc_arena arena = {0};
	const char *home = pzc_path_resolve(&arena, request->home);
	if (strstr(path, ".otbm"))
		pzc_error_set(error, "%s: this is a Tibia map, not a rule file; see pzc cyclopedia --help",
		              path);
	else
		pzc_error_set(error,
		              "%s: this is not a rule file; map data goes after --source, as in: pzc "
		              "%s/rules/default.lua --source %s",
		              path, home ? home : request->home, path);
	pzc_arena_free(&arena);
}

bool pzc_request_load_rules(const struct pzc_request *request, struct pzc_script *script,
                            bool own_sources, struct pzc_settings *settings,
                            struct pzc_error *error) {
	if (!pzc_script_load(script, request->rule_file, own_sources, settings, error)) {
		if (looks_like_data(request->rule_file))
			explain_data(request, error);
		return false;
	}
	apply(&request->overrides, settings);
	return pzc_script_try(script, request->trial, error) &&
	       pzc_script_edits(script, &settings->sources.edits, error);
}
