/* The layers' fields, between C and Lua: tells the library what they are, and reads their values.
 */
#include "model/layer.h"
#include "script/state.h"

static void set_text(lua_State *lua, const char *name, const char *text) {
	lua_pushstring(lua, text);
	lua_setfield(lua, -2, name);
}

static void set_number(lua_State *lua, const char *name, double number) {
	lua_pushnumber(lua, number);
	lua_setfield(lua, -2, name);
}

static void set_trait(lua_State *lua, const char *name, bool has) {
	lua_pushboolean(lua, has);
	lua_setfield(lua, -2, name);
}

static void push_declaration(lua_State *lua, const struct pzc_field *field) {
	static const char *const types[] = {
	    [PZC_FIELD_NUMBER] = "number",       [PZC_FIELD_INTEGER] = "integer",
	    [PZC_FIELD_OPTION] = "option",       [PZC_FIELD_FLAG] = "flag",
	    [PZC_FIELD_TEXT] = "text",           [PZC_FIELD_WORD] = "word",
	    [PZC_FIELD_STYLE] = "style",         [PZC_FIELD_PROGRAMME] = "programme",
	    [PZC_FIELD_ROOM] = "room",           [PZC_FIELD_FINISHES] = "finishes",
	    [PZC_FIELD_GATE] = "gate",           [PZC_FIELD_GATES] = "gates",
	    [PZC_FIELD_FURNITURE] = "furniture", [PZC_FIELD_DESIGNS] = "designs",
	    [PZC_FIELD_PROPS] = "props",
	};
	lua_newtable(lua);
	set_text(lua, "name", pzc_field_name(field));
	set_text(lua, "type", types[field->type]);
	set_text(lua, "subject", field->subject);
	set_number(lua, "least", field->least);
	set_number(lua, "most", field->most);
	set_trait(lua, "required", field->traits & PZC_FIELD_REQUIRED);
	set_trait(lua, "optional", field->traits & PZC_FIELD_OPTIONAL);
	lua_newtable(lua);
	for (lua_Integer i = 0; field->options && field->options[i]; i++) {
		lua_pushstring(lua, field->options[i]);
		lua_rawseti(lua, -2, i + 1);
	}
	lua_setfield(lua, -2, "options");
}

int pzc_script_open_declarations(lua_State *lua) {
	lua_newtable(lua);
	for (enum pzc_layer layer = 0; layer < PZC_LAYERS; layer++) {
		lua_newtable(lua);
		PZC_EACH (field, &pzc_layers[layer])
			if (!(field->traits & PZC_FIELD_DERIVED)) {
				push_declaration(lua, field);
				lua_rawseti(lua, -2, luaL_len(lua, -2) + 1);
			}
		lua_setfield(lua, -2, pzc_layers[layer].name);
	}
	return 1;
}

static struct pzc_gate_design read_gate_design(struct pzc_script *script, const char *name) {
	struct pzc_gate_design design = {0};
	if (lua_getfield(script->lua, -1, name) == LUA_TTABLE)
		design = (struct pzc_gate_design){(pzc_style_id)pzc_script_integer(script, "style"),
		                                  pzc_script_integer(script, "width"),
		                                  pzc_script_flag(script, "rigid")};
	lua_pop(script->lua, 1);
	return design;
}

static void read_gate_request(struct pzc_script *script, void *item) {
	*(struct pzc_gate_request *)item = (struct pzc_gate_request){
	    pzc_script_number(script, "at"), read_gate_design(script, "design"),
	    pzc_script_flag(script, "left"), pzc_script_flag(script, "open")};
}

static void read_design_pointer(struct pzc_script *script, void *item) {
	*(const struct pzc_design **)item = lua_touserdata(script->lua, -1);
}

static void read_designs(struct pzc_script *script, const char *name, struct pzc_designs *designs) {
	if (lua_getfield(script->lua, -1, name) == LUA_TTABLE) {
		designs->items =
		    pzc_script_items(script, NULL, sizeof(void *), read_design_pointer, &designs->count);
		designs->is_pool = pzc_script_flag(script, "pool");
	}
	lua_pop(script->lua, 1);
}

void pzc_script_read_field(struct pzc_script *script, const struct pzc_field *field, void *member) {
	const char *name = pzc_field_name(field);
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		*(double *)member = pzc_script_number(script, name);
		break;
	case PZC_FIELD_INTEGER:
	case PZC_FIELD_PROGRAMME:
	case PZC_FIELD_ROOM:
	case PZC_FIELD_FINISHES:
	case PZC_FIELD_PROPS:
		*(int *)member = pzc_script_integer(script, name);
		break;
	case PZC_FIELD_OPTION:
		*(int *)member = pzc_script_option(script, name, field->options);
		break;
	case PZC_FIELD_FLAG:
		*(bool *)member = pzc_script_flag(script, name);
		break;
	case PZC_FIELD_TEXT:
	case PZC_FIELD_WORD:
		*(const char **)member = pzc_script_text(script, name);
		break;
	case PZC_FIELD_STYLE:
		*(pzc_style_id *)member = (pzc_style_id)pzc_script_integer(script, name);
		break;
	case PZC_FIELD_GATE:
		*(struct pzc_gate_design *)member = read_gate_design(script, name);
		break;
	case PZC_FIELD_GATES:
		pzc_script_list(script, name, (struct pzc_gate_requests *)member, read_gate_request);
		break;
	case PZC_FIELD_DESIGNS:
		read_designs(script, name, member);
		break;
	case PZC_FIELD_FURNITURE:
		if (lua_getfield(script->lua, -1, name) == LUA_TTABLE)
			pzc_script_read_furniture(script, member);
		lua_pop(script->lua, 1);
		break;
	}
}

void pzc_script_read_layer(struct pzc_script *script, struct pzc_intent *intent) {
	lua_getfield(script->lua, -1, "layer");
	if (!pzc_layer_named(lua_tostring(script->lua, -1), &intent->layer))
		luaL_error(script->lua, PZC_LIBRARY_MISMATCH);
	lua_pop(script->lua, 1);
}

void pzc_script_read_fields(struct pzc_script *script, struct pzc_intent *intent) {
	PZC_EACH (field, pzc_layer_of(intent)) {
		const bool given = lua_getfield(script->lua, -1, pzc_field_name(field)) != LUA_TNIL;
		lua_pop(script->lua, 1);
		if (given)
			pzc_script_read_field(script, field, pzc_field_in(intent, field));
	}
}
