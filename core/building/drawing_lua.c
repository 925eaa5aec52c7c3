/* The module "pzc.catalogue.drawing_loader": makes designs for lua/pzc/catalogue/drawings.lua. */
#include "script/state.h"

int pzc_script_open_drawing_loader(lua_State *lua) {
	lua_newtable(lua);
	return 1;
}
