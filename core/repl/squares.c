/* What is on the squares of a world, for Lua. Cells are painted afresh for each question. */
#include "raster/raster.h"
#include "repl/world.h"

struct viewing {
	struct pzc_lua_world *self;
	struct pzc_box box;
	int level;
};

static struct pzc_square check_square(lua_State *lua, const struct pzc_world *world) {
	const struct pzc_box map = pzc_map_squares(&world->projection);
	int whole_x, whole_y;
	const lua_Integer x = lua_tointegerx(lua, 2, &whole_x), y = lua_tointegerx(lua, 3, &whole_y);
	if (!whole_x || !whole_y)
		pzc_lua_raise(lua, "a square is two whole numbers; xy(longitude, latitude) gives them");
	if (x < map.x0 || x >= map.x1 || y < map.y0 || y >= map.y1)
		pzc_lua_raise(lua,
		              lua_pushfstring(
		                  lua, "%I, %I is outside the map, whose squares run from %d, %d to %d, %d",
		                  x, y, map.x0, map.y0, map.x1 - 1, map.y1 - 1));
	return (struct pzc_square){(int)x, (int)y};
}

static int check_between(lua_State *lua, int argument, const char *what, int least, int most) {
	int whole;
	const lua_Integer number = lua_tointegerx(lua, argument, &whole);
	if (!whole || number < least || number > most)
		pzc_lua_raise(lua, lua_pushfstring(lua, "%s must be a whole number from %d to %d", what,
		                                   least, most));
	return (int)number;
}

static void copy_square(const struct viewing *viewing, const struct pzc_cell *cell,
                        struct pzc_square at) {
	struct pzc_lua_world *self = viewing->self;
	struct pzc_seen_square *seen = &self->squares.items[pzc_box_slot(viewing->box, at)];
	const size_t slot = pzc_cell_slot(cell, at);
	if (viewing->level == 0)
		*seen = (struct pzc_seen_square){
		    .ground = cell->ground[slot], .plant = cell->plants[slot], .use = cell->uses[slot]};
	seen->first_piece = self->pieces.count;
	for (const struct pzc_piece *piece = pzc_cell_first(cell, at, viewing->level); piece;
	     piece = pzc_cell_next(cell, piece))
		pzc_push(&self->pieces, *piece);
	seen->piece_count = self->pieces.count - seen->first_piece;
	if (self->palette.styles)
		pzc_zomboid_square(&self->palette, cell, at, viewing->level, &seen->stack);
}

static bool copy_cell(void *context, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	const struct viewing *viewing = context;
	const struct pzc_box shared = pzc_box_overlap(viewing->box, cell->squares);
	PZC_EACH_SQUARE (at, shared)
		copy_square(viewing, cell, at);
	return true;
}

/* NULL for what is not on an edge. */
static const char *edge_of(const struct pzc_piece *piece) {
	const bool on_edge = piece->kind == PZC_PIECE_WALL || piece->kind == PZC_PIECE_FENCE ||
	                     piece->kind == PZC_PIECE_FITTING || piece->kind == PZC_PIECE_GATE;
	return !on_edge ? NULL : piece->side == PZC_NORTH ? "north" : "west";
}

static const char *form_of(const struct pzc_piece *piece) {
	static const char *const walls[] = {"wall", "window", "doorway", "gap"};
	if (piece->kind == PZC_PIECE_WALL && piece->part < PZC_COUNT(walls))
		return walls[piece->part];
	return piece->kind == PZC_PIECE_STANDING ? "standing" : NULL;
}

static void push_pieces(lua_State *lua, const struct pzc_lua_world *self,
                        const struct pzc_seen_square *seen) {
	lua_newtable(lua);
	for (size_t i = 0; i < seen->piece_count; i++) {
		const struct pzc_piece *piece = &self->pieces.items[seen->first_piece + i];
		const struct pzc_style *style = &self->world.styles.items[piece->style];
		lua_newtable(lua);
		pzc_lua_set_text(lua, "class", style->class);
		pzc_lua_set_text(lua, "style", style->name);
		pzc_lua_set_text(lua, "edge", edge_of(piece));
		pzc_lua_set_text(lua, "form", form_of(piece));
		pzc_lua_append(lua);
	}
}

static void push_square(lua_State *lua, const struct pzc_lua_world *self,
                        const struct pzc_seen_square *seen) {
	static const char *const uses[] = {
	    [PZC_USE_WATER] = "water",
	    [PZC_USE_ROAD] = "road",
	    [PZC_USE_BRIDGE] = "road",
	    [PZC_USE_PAVEMENT] = "pavement",
	};
	const struct pzc_style *styles = self->world.styles.items;
	lua_newtable(lua);
	pzc_lua_set_text(lua, "ground", seen->ground ? styles[seen->ground].name : NULL);
	pzc_lua_set_text(lua, "plant", seen->plant ? styles[seen->plant].name : NULL);
	pzc_lua_set_text(lua, "use", seen->use < PZC_COUNT(uses) ? uses[seen->use] : NULL);
	push_pieces(lua, self, seen);
	lua_setfield(lua, -2, "pieces");
	lua_newtable(lua);
	for (int i = 0; i < seen->stack.count; i++) {
		lua_pushstring(lua, self->palette.names.items[seen->stack.tiles[i]]);
		pzc_lua_append(lua);
	}
	lua_setfield(lua, -2, "tiles");
}

/* Into the list of squares on top of the stack. */
static void name_rooms(lua_State *lua, const struct viewing *viewing,
                       const struct pzc_object *building) {
	const struct pzc_box shared = pzc_box_overlap(viewing->box, building->box);
	PZC_EACH_SQUARE (at, shared) {
		const struct pzc_room *room = pzc_plan_room_at(building->plan, at, viewing->level);
		if (!room)
			continue;
		lua_rawgeti(lua, -1, (lua_Integer)pzc_box_slot(viewing->box, at) + 1);
		pzc_lua_set_text(lua, "room", room->name);
		pzc_lua_set_text(lua, "building", building->source_id);
		lua_pop(lua, 1);
	}
}

int pzc_lua_world_squares(lua_State *lua) {
	struct pzc_lua_world *self = pzc_lua_world_loaded(lua);
	const struct pzc_square at = check_square(lua, &self->world);
	const int width = check_between(lua, 4, "the width", 1, PZC_CELL);
	const int height = check_between(lua, 5, "the height", 1, PZC_CELL);
	struct viewing viewing = {
	    self, pzc_box_moved((struct pzc_box){0, 0, width, height}, at),
	    check_between(lua, 6, "the storey", PZC_LOWEST_LEVEL, PZC_HIGHEST_LEVEL)};
	self->squares.count = self->pieces.count = 0;
	while (self->squares.count < pzc_box_area(viewing.box))
		pzc_push(&self->squares, (struct pzc_seen_square){0});
	struct pzc_error error;
	if (!pzc_raster_within(&self->world, viewing.box, (struct pzc_workers){.jobs = 1}, copy_cell,
	                       &viewing, &error))
		return pzc_lua_raise(lua, error.message);
	lua_newtable(lua);
	PZC_EACH (seen, &self->squares) {
		push_square(lua, self, seen);
		pzc_lua_append(lua);
	}
	PZC_EACH (object, &self->world.objects)
		if (object->plan)
			name_rooms(lua, &viewing, object);
	return 1;
}

static bool reaches(struct pzc_lua_world *self, const struct pzc_object *object,
                    struct pzc_square at) {
	if (object->plan)
		return pzc_mask_has(&object->plan->footprint, at);
	PZC_EACH (piece, &object->pieces)
		if (piece->at.x == at.x && piece->at.y == at.y)
			return true;
	if (!pzc_layer_of(&object->intent)->is_ground)
		return pzc_box_area(object->box) == 1;
	pzc_object_scan(&self->world, object, pzc_box_of(at), &self->scan);
	return self->scan.count > 0;
}

int pzc_lua_world_objects_at(lua_State *lua) {
	struct pzc_lua_world *self = pzc_lua_world_loaded(lua);
	const struct pzc_square at = check_square(lua, &self->world);
	lua_newtable(lua);
	PZC_EACH (object, &self->world.objects)
		if (pzc_box_holds(object->box, at) && reaches(self, object, at)) {
			lua_pushstring(lua, object->source_id);
			pzc_lua_append(lua);
		}
	return 1;
}
