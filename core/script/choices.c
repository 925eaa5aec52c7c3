/* The module "pzc.rules.choices". Thousands of features get the same value from the same line, so a
 * value is read from Lua only once, and a rule's result is a list of such choices. */
#include "model/layer.h"
#include "script/state.h"

struct choice {
	uint32_t origin;
	uint16_t offset, size; /* of its member in an intent; no size if only Lua reads the field */
	unsigned char bytes[];
};

static const char *text_argument(lua_State *lua, int argument) {
	return pzc_arena_text(&pzc_script_of(lua)->arena, lua_tostring(lua, argument));
}

static int add_origin(lua_State *lua) {
	struct pzc_rule_results *results = &pzc_script_of(lua)->rule_results;
	pzc_push(&results->origins,
	         (struct pzc_field_origin){text_argument(lua, 1), text_argument(lua, 2),
	                                   text_argument(lua, 3), text_argument(lua, 4)});
	lua_pushinteger(lua, (lua_Integer)results->origins.count);
	return 1;
}

static struct pzc_field field_named(const struct pzc_intent *intent, const char *name) {
	PZC_EACH (field, pzc_layer_of(intent))
		if (name && strcmp(pzc_field_name(field), name) == 0)
			return *field;
	return (struct pzc_field){0};
}

static int new_choice(lua_State *lua) {
	struct pzc_script *script = pzc_script_of(lua);
	struct pzc_intent intent = {0};
	lua_settop(lua, 3);
	pzc_script_read_layer(script, &intent);
	const struct pzc_field field = field_named(&intent, lua_tostring(lua, 2));
	if (field.size)
		pzc_script_read_field(script, &field, pzc_field_in(&intent, &field));
	struct choice *choice = lua_newuserdatauv(lua, sizeof *choice + field.size, 0);
	*choice = (struct choice){(uint32_t)luaL_checkinteger(lua, 1) - 1, (uint16_t)field.offset,
	                          (uint16_t)field.size};
	memcpy(choice->bytes, pzc_field_in(&intent, &field), field.size);
	return 1;
}

int pzc_script_open_choices(lua_State *lua) {
	static const luaL_Reg functions[] = {{"origin", add_origin}, {"new", new_choice}, {NULL, NULL}};
	luaL_newlib(lua, functions);
	return 1;
}

struct pzc_rule_result pzc_script_rule_result(struct pzc_script *script) {
	lua_State *lua = script->lua;
	const int top = lua_gettop(lua), count = (int)lua_rawlen(lua, top);
	uint32_t *origins = pzc_arena_alloc(&script->arena, (size_t)count, sizeof *origins);
	struct pzc_intent *intent = pzc_arena_alloc(&script->rule_results.intents, 1, sizeof *intent);
	pzc_script_read_layer(script, intent);
	luaL_checkstack(lua, count + LUA_MINSTACK, "fields");
	for (int i = 0; i < count; i++) {
		lua_rawgeti(lua, top, i + 1);
		const struct choice *choice = lua_touserdata(lua, -1);
		memcpy((char *)intent + choice->offset, choice->bytes, choice->size);
		origins[i] = choice->origin;
	}
	if (lua_getfield(lua, top, "details") == LUA_TTABLE)
		pzc_script_read_fields(script, intent);
	lua_settop(lua, top);
	return (struct pzc_rule_result){
	    .layer = intent->layer,
	    .intent = intent,
	    .address = intent->layer == PZC_BUILDING ? intent->building.address : NULL,
	    .skip = pzc_script_text(script, "skip"),
	    .origins = origins,
	    .origin_count = (size_t)count,
	};
}
