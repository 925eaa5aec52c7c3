#include "repl/assets.h"

#include "base/os.h"
#include "repl/world.h"
#include "tibia/assets/check.h"

static void set_number(lua_State *lua, const char *key, uint32_t value) {
	lua_pushinteger(lua, value);
	lua_setfield(lua, -2, key);
}

static void set_text(lua_State *lua, const char *key, const char *value) {
	lua_pushstring(lua, value);
	lua_setfield(lua, -2, key);
}

static void set_place(lua_State *lua, const Tibia__Triple *place) {
	if (!place)
		return;
	set_number(lua, "x", place->x);
	set_number(lua, "y", place->y);
	set_number(lua, "floor", place->z);
}

static void push_houses(lua_State *lua, const Tibia__Register *list) {
	lua_newtable(lua);
	for (size_t i = 0; list && i < list->n_houses; i++) {
		const Tibia__House *house = list->houses[i];
		lua_newtable(lua);
		set_number(lua, "id", house->id);
		set_text(lua, "name", house->name);
		set_text(lua, "town", house->town);
		set_number(lua, "rent", house->rent);
		set_number(lua, "beds", house->beds);
		set_number(lua, "size", house->size);
		set_place(lua, house->anchor);
		pzc_lua_append(lua);
	}
}

static void push_chunks(lua_State *lua, const Tibia__Atlas *atlas) {
	lua_newtable(lua);
	for (size_t i = 0; atlas && i < atlas->n_images; i++) {
		const Tibia__Image *image = atlas->images[i];
		lua_newtable(lua);
		set_text(lua, "file", image->file);
		set_number(lua, "width", image->width);
		set_number(lua, "height", image->height);
		set_place(lua, image->origin);
		lua_pushnumber(lua, image->scale);
		lua_setfield(lua, -2, "scale");
		pzc_lua_append(lua);
	}
}

static int free_assets(lua_State *lua) {
	pzc_assets_free(lua_touserdata(lua, 1));
	return 0;
}

int pzc_lua_assets_read(lua_State *lua) {
	const char *folder = luaL_checkstring(lua, 1);
	if (!pzc_is_assets_folder(folder))
		return pzc_lua_raise(
		    lua, lua_pushfstring(lua, "%s has no catalog-content.json; name a Tibia assets folder",
		                         folder));
	/* Lua errors jump, so the collector frees it. */
	struct pzc_assets *assets = lua_newuserdatauv(lua, sizeof *assets, 0);
	*assets = (struct pzc_assets){0};
	lua_newtable(lua);
	lua_pushcfunction(lua, free_assets);
	lua_setfield(lua, -2, "__gc");
	lua_setmetatable(lua, -2);

	pzc_assets_check(assets, folder, (struct pzc_workers){pzc_job_count(0), NULL});
	push_houses(lua, assets->list);
	push_chunks(lua, assets->atlas);
	lua_newtable(lua);
	PZC_EACH (fault, &assets->faults) {
		lua_pushstring(lua, *fault);
		pzc_lua_append(lua);
	}
	return 3;
}
