#include "script/state.h"

struct loading {
	const char *path;
	bool own_sources;
	struct pzc_settings *settings;
};

static void read_section(struct pzc_script *script, void *item) {
	struct pzc_section_request *section = item;
	const int x = pzc_script_integer(script, "x"), y = pzc_script_integer(script, "y");
	section->cells = (struct pzc_box){x, y, x + pzc_script_integer(script, "width") / PZC_CELL,
	                                  y + pzc_script_integer(script, "height") / PZC_CELL};
	section->location = pzc_script_text(script, "location");
}

static void read_reference(struct pzc_script *script, struct pzc_settings *settings) {
	struct pzc_reference *reference = &settings->reference;
	reference->metres_per_tile = pzc_script_number(script, "metres_per_tile");
	reference->rotation = pzc_script_number(script, "rotation");
	reference->origin.x = pzc_script_integer(script, "origin_x");
	reference->origin.y = pzc_script_integer(script, "origin_y");
	reference->bounds.least.x = pzc_script_number(script, "west");
	reference->bounds.least.y = pzc_script_number(script, "south");
	reference->bounds.most.x = pzc_script_number(script, "east");
	reference->bounds.most.y = pzc_script_number(script, "north");
	settings->auto_rotation = pzc_script_flag(script, "auto_rotation");
	settings->bounds_location = pzc_script_text(script, "bounds_location");
}

static void read_listing(struct pzc_script *script, struct pzc_listing *listing) {
	lua_getfield(script->lua, -1, "listing");
#define READ(key) listing->key = pzc_script_text(script, #key);
	PZC_LISTING_KEYS(READ)
#undef READ
	lua_pop(script->lua, 1);
}

static void read_game_road(struct pzc_script *script, struct pzc_settings *settings) {
	if (lua_getfield(script->lua, -1, "game_road") == LUA_TTABLE) {
		settings->game_road.location = pzc_script_text(script, "location");
		settings->game_road.end =
		    (struct pzc_square){pzc_script_integer(script, "x"), pzc_script_integer(script, "y")};
		settings->game_road.heads_south = pzc_script_flag(script, "heads_south");
		settings->game_road.places_map = pzc_script_flag(script, "places_map");
	}
	lua_pop(script->lua, 1);
}

static void load(struct pzc_script *script, void *argument) {
	const struct loading *loading = argument;
	struct pzc_settings *settings = loading->settings;
	lua_pushstring(script->lua, loading->path);
	lua_pushboolean(script->lua, loading->own_sources);
	pzc_script_call(script, "load", 2);
	settings->name = pzc_script_text(script, "name");
	settings->id = pzc_script_text(script, "id");
	settings->description = pzc_script_text(script, "description");
	settings->credit = pzc_script_text(script, "credit");
	settings->seed = (int64_t)pzc_script_number(script, "seed");
	settings->straighten = pzc_script_number(script, "straighten");
	settings->decay = pzc_script_number(script, "decay");
	settings->section_size = pzc_script_integer(script, "section_size");
	settings->skip_empty_sections = pzc_script_flag(script, "skip_empty_sections");
	pzc_script_list(script, "sources", &settings->sources, pzc_script_read_text);
	pzc_script_list(script, "sections", &settings->sections, read_section);
	read_reference(script, settings);
	read_listing(script, &settings->listing);
	read_game_road(script, settings);
}

bool pzc_script_load(struct pzc_script *script, const char *path, bool own_sources,
                     struct pzc_settings *settings, struct pzc_error *error) {
	*settings = (struct pzc_settings){0};
	script->limits.rule_file = path;
	return pzc_script_run(script, load, &(struct loading){path, own_sources, settings}, error);
}

static void find_first_source(struct pzc_script *script, void *path) {
	pzc_script_call_in(script, "pzc.rules.settings", "first_source");
	pzc_script_read_text(script, path);
}

const char *pzc_script_first_source(struct pzc_script *script, struct pzc_error *error) {
	const char *path = NULL;
	return pzc_script_run(script, find_first_source, &path, error) ? path : NULL;
}

static void try_rules(struct pzc_script *script, void *rules) {
	lua_pushstring(script->lua, *(const char **)rules);
	pzc_script_call(script, "try", 1);
}

bool pzc_script_try(struct pzc_script *script, const char *rules, struct pzc_error *error) {
	return !rules || pzc_script_run(script, try_rules, (void *)&rules, error);
}

void pzc_script_keep_journal(struct pzc_script *script, FILE *journal) {
	script->journal = journal;
}
