/* The C side of lua/pzc/catalogue/tilesets.lua and extras.lua. */
#pragma once

#include "model/extras.h"
#include "script/script.h"

/* Call it once all rules have run. */
bool pzc_script_extras(struct pzc_script *script, struct pzc_extras *extras,
                       struct pzc_error *error);

struct lua_State;

/* Opens the module "pzc.catalogue.artwork". */
int pzc_script_open_artwork(struct lua_State *lua);
