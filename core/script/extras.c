#include "script/extras.h"

#include "script/state.h"
#include "source/tile_sheet.h"

/* Lua's errors jump, so the picture is freed before any of this is pushed. */
struct measures {
	int count, corner;
	bool opaque;
	int colours[PZC_MOST_FRAMES];
};

static void measure_all(const struct pzc_tile_sheet *sheet, struct measures *measures) {
	*measures = (struct measures){.count = sheet->columns * sheet->rows,
	                              .corner = pzc_colour_rgb(sheet->texels[0].colour),
	                              .opaque = true};
	for (int i = 0; i < measures->count; i++) {
		const struct pzc_drawing drawing = pzc_tile_sheet_measure(sheet, i);
		measures->colours[i] =
		    pzc_box_empty(drawing.box) ? PZC_NO_COLOUR : pzc_colour_rgb(drawing.colour);
		measures->opaque &= drawing.fills_frame;
	}
}

static void push_measures(lua_State *lua, const struct measures *measures) {
	lua_newtable(lua);
	lua_pushinteger(lua, measures->count);
	lua_setfield(lua, -2, "count");
	if (measures->opaque) {
		lua_pushinteger(lua, measures->corner);
		lua_setfield(lua, -2, "background");
	}
	lua_newtable(lua);
	for (int i = 0; i < measures->count; i++)
		if (measures->colours[i] != PZC_NO_COLOUR) {
			lua_pushinteger(lua, measures->colours[i]);
			lua_rawseti(lua, -2, i);
		}
	lua_setfield(lua, -2, "colours");
}

/* Decoding is not the rules' doing. They get time for each frame, of which a map has only so many.
 */
static void allow_time(lua_State *lua, int frames) {
	static const double seconds_per_frame = 0.01;
	struct pzc_limits *limits = &pzc_script_of(lua)->limits;
	limits->deadline = limits->deadline + frames * seconds_per_frame;
}

static int artwork_measure(lua_State *lua) {
	const char *path = luaL_checkstring(lua, 1);
	const int transparent = (int)luaL_optinteger(lua, 2, PZC_NO_COLOUR);
	struct pzc_tile_sheet sheet;
	struct measures measures = {0};
	struct pzc_error error;
	allow_time(lua, PZC_MOST_FRAMES);
	const bool ok = pzc_tile_sheet_read(&sheet, path, transparent, &error);
	if (ok)
		measure_all(&sheet, &measures);
	free(sheet.texels);
	allow_time(lua, measures.count - PZC_MOST_FRAMES);
	if (ok) {
		push_measures(lua, &measures);
		return 1;
	}
	lua_pushnil(lua);
	lua_pushstring(lua, error.message);
	return 2;
}

int pzc_script_open_artwork(lua_State *lua) {
	static const luaL_Reg functions[] = {{"measure", artwork_measure}, {NULL, NULL}};
	luaL_newlib(lua, functions);
	return 1;
}

static void read_property(struct pzc_script *script, void *item) {
	*(struct pzc_tile_property *)item = (struct pzc_tile_property){
	    pzc_script_text(script, "name"), pzc_script_text(script, "value")};
}

static void read_tile(struct pzc_script *script, void *item) {
	struct pzc_own_tile *tile = item;
	tile->floor = pzc_script_flag(script, "floor");
	pzc_script_list(script, NULL, tile, read_property);
}

static void read_tileset(struct pzc_script *script, void *item) {
	struct pzc_own_sheet *tileset = item;
	tileset->name = pzc_script_text(script, "name");
	tileset->image = pzc_script_text(script, "image");
	tileset->location = pzc_script_text(script, "location");
	tileset->number = pzc_script_integer(script, "number");
	tileset->transparent = pzc_script_integer(script, "transparent");
	pzc_script_list(script, "tiles", tileset, read_tile);
}

static struct pzc_own_picture read_picture(struct pzc_script *script, const char *name) {
	struct pzc_own_picture picture = {0};
	if (lua_getfield(script->lua, -1, name) == LUA_TTABLE)
		picture = (struct pzc_own_picture){pzc_script_text(script, "path"),
		                                   pzc_script_text(script, "location")};
	lua_pop(script->lua, 1);
	return picture;
}

static void read_extras(struct pzc_script *script, void *argument) {
	struct pzc_extras *extras = argument;
	pzc_script_call_in(script, "pzc.catalogue.extras", "all");
	extras->tiledef = pzc_script_integer(script, "tiledef");
	extras->folder = pzc_script_text(script, "folder");
	extras->folder_location = pzc_script_text(script, "folder_location");
	extras->poster = read_picture(script, "poster");
	extras->icon = read_picture(script, "icon");
	pzc_script_list(script, "tilesets", &extras->tilesets, read_tileset);
}

bool pzc_script_extras(struct pzc_script *script, struct pzc_extras *extras,
                       struct pzc_error *error) {
	return pzc_script_run(script, read_extras, extras, error);
}
