/* The module "pzc.catalogue.prefab_loader": makes designs for lua/pzc/catalogue/prefabs.lua. */
#include "script/state.h"

int pzc_script_open_prefab_loader(lua_State *lua) {
	lua_newtable(lua);
	return 1;
}
