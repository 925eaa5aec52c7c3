/* Asks a target's palette what each style is made of. */
#include "script/state.h"

struct request {
	const char *target;
	const struct pzc_styles *styles;
	struct pzc_palette_entry *entries;
};

static void read_part(struct pzc_script *script, void *item) {
	struct pzc_palette_part *part = item;
	part->name = pzc_script_text(script, "name");
	part->number = pzc_script_integer(script, "number");
	pzc_script_list(script, "tiles", part, pzc_script_read_text);
}

static void read_entries(struct pzc_script *script, void *argument) {
	const struct request *request = argument;
	for (size_t id = 1; id < request->styles->count; id++) {
		lua_pushstring(script->lua, request->target);
		lua_pushstring(script->lua, request->styles->items[id].class);
		lua_pushstring(script->lua, request->styles->items[id].name);
		pzc_script_call(script, "palette_entry", 3);
		pzc_script_list(script, NULL, &request->entries[id], read_part);
		lua_pop(script->lua, 1);
	}
}

struct pzc_palette_entry *pzc_script_palette(struct pzc_script *script, const char *target,
                                             const struct pzc_styles *styles,
                                             struct pzc_error *error) {
	struct pzc_palette_entry *entries =
	    pzc_arena_alloc(&script->arena, styles->count, sizeof *entries);
	const bool ok =
	    pzc_script_run(script, read_entries, &(struct request){target, styles, entries}, error);
	return ok ? entries : NULL;
}

static void read_choices(struct pzc_script *script, void *text) {
	pzc_script_call(script, "choices", 0);
	pzc_script_read_text(script, text);
}

const char *pzc_script_choices(struct pzc_script *script, struct pzc_error *error) {
	const char *text;
	return pzc_script_run(script, read_choices, &text, error) ? text : NULL;
}
