/* The module "pzc.catalogue.drawing_loader": makes designs for lua/pzc/catalogue/drawings.lua,
 * which has already checked every value that needs no geometry. */
#include "building/drawing.h"
#include "script/state.h"

static void read_letter(struct pzc_script *script, void *item) {
	static const char *const accesses[] = {"hall", "through", "private", "end", NULL};
	*(struct pzc_letter *)item =
	    (struct pzc_letter){pzc_script_integer(script, "type"),
	                        (enum pzc_access)pzc_script_option(script, "access", accesses)};
}

static void read_floor(struct pzc_script *script, void *item) {
	struct pzc_drawn_floor *floor = item;
	floor->only_own_doors = pzc_script_flag(script, "only_own_doors");
	floor->only_own_windows = pzc_script_flag(script, "only_own_windows");
	floor->only_own_furniture = pzc_script_flag(script, "only_own_furniture");
	pzc_script_list(script, "rows", &floor->rows, pzc_script_read_text);
}

static void read_style(struct pzc_script *script, void *item) {
	*(pzc_style_id *)item = (pzc_style_id)lua_tointeger(script->lua, -1);
}

static void read_mark(struct pzc_script *script, void *item) {
	static const char *const kinds[] = {"open", "doors", "windows", "stairs", "furniture", NULL};
	static const char *const sides[] = {"N", "W", "S", "E", "any", NULL};
	static const char *const mounts[] = {"rug", "standing", "on_top", "hung", NULL};
	struct pzc_mark *mark = item;
	*mark = (struct pzc_mark){
	    .kind = (enum pzc_mark_kind)pzc_script_option(script, "list", kinds),
	    .level = pzc_script_integer(script, "level"),
	    .edge = {{pzc_script_integer(script, "column") - 1, pzc_script_integer(script, "row") - 1},
	             (enum pzc_side)pzc_script_option(script, "side", sides)},
	    .style = (pzc_style_id)pzc_script_integer(script, "style"),
	    .width = pzc_script_integer(script, "width"),
	    .mount = (enum pzc_mount)pzc_script_option(script, "mount", mounts),
	    .walkable = pzc_script_flag(script, "walkable"),
	    .doorway = pzc_script_flag(script, "doorway"),
	    .flat = pzc_script_flag(script, "flat"),
	};
	if (mark->kind == PZC_MARK_PIECE)
		pzc_script_read_furniture(script, &mark->piece);
	pzc_script_list(script, "replaces", &mark->replaces, read_style);
}

static int settle(lua_State *lua) {
	struct pzc_script *script = pzc_script_of(lua);
	struct pzc_drawing *drawing = pzc_arena_alloc(&script->arena, 1, sizeof *drawing);
	drawing->design.name = pzc_script_text(script, "name");
	drawing->design.shift = (struct pzc_square){pzc_script_integer(script, "east"),
	                                            pzc_script_integer(script, "south")};
	drawing->lowest = pzc_script_integer(script, "lowest");
	pzc_script_list(script, "letters", &drawing->letters, read_letter);
	pzc_script_list(script, "floors", &drawing->floors, read_floor);
	pzc_script_list(script, "marks", &drawing->marks, read_mark);
	struct pzc_drawing_fault fault;
	if (pzc_drawing_settle(drawing, &script->arena, &fault)) {
		lua_pushlightuserdata(lua, &drawing->design);
		return 1;
	}
	lua_pushnil(lua);
	lua_pushstring(lua, fault.problem);
	lua_pushinteger(lua, fault.level);
	lua_pushinteger(lua, fault.at.y + 1);
	lua_pushinteger(lua, fault.at.x + 1);
	lua_pushinteger(lua, fault.mark ? fault.mark - drawing->marks.items + 1 : 0);
	return 6;
}

int pzc_script_open_drawing_loader(lua_State *lua) {
	lua_createtable(lua, 0, 1);
	lua_pushcfunction(lua, settle);
	lua_setfield(lua, -2, "settle");
	return 1;
}
