/* Reads what lua/pzc/rules/puts.lua has gathered. The library has already checked every value. */
#include "script/state.h"

static void read_thing(struct pzc_script *script, struct pzc_put *put) {
	struct pzc_intent intent = {0};
	lua_getfield(script->lua, -1, "intent");
	pzc_script_read_layer(script, &intent);
	pzc_script_read_fields(script, &intent);
	put->intent = intent.put;
	pzc_push(&script->tags, (struct pzc_tag){"pz:added", put->place});
	put->tags = pzc_script_tags(script, "tags");
	lua_pop(script->lua, 1);
}

static void read_put(struct pzc_script *script, struct pzc_put *put) {
	put->id = pzc_arena_format(&script->arena, "geo-%s", pzc_script_text(script, "id"));
	put->place = pzc_script_text(script, "place");
	put->skip = pzc_script_text(script, "skip");
	put->parent = (size_t)pzc_script_integer(script, "parent") - 1; /* 0 becomes PZC_NO_FEATURE */
	put->quiet = pzc_script_flag(script, "quiet");
	put->from = pzc_script_text(script, "from");
	read_thing(script, put);
	put->intent.order = pzc_script_integer(script, "order");
	lua_getfield(script->lua, -1, "at");
	put->in_degrees = pzc_script_flag(script, "in_degrees");
	put->at = pzc_script_point(script);
	lua_pop(script->lua, 1);
}

static void read_puts(struct pzc_script *script, void *list) {
	struct pzc_puts *puts = list;
	pzc_limits_trust(script->lua);
	pzc_script_call_in(script, "pzc.rules.puts", "take");
	for (lua_Integer i = 1; lua_rawgeti(script->lua, -1, i) == LUA_TTABLE; i++) {
		struct pzc_put put;
		read_put(script, &put);
		pzc_push(puts, put);
		lua_pop(script->lua, 1);
	}
}

bool pzc_script_puts(struct pzc_script *script, struct pzc_puts *puts, struct pzc_error *error) {
	return pzc_script_run(script, read_puts, puts, error);
}
