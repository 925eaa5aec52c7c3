/* Reads room types, programmes, finishes and props. The library has already checked every value. */
#include "script/state.h"

static const char *const places[] = {"wall", "run", "middle",   "rows", "hung",
                                     "door", "rug", "entrance", NULL};
static const char *const accesses[] = {"hall", "through", "private", "end", NULL};

static pzc_style_id style_member(struct pzc_script *script, const char *name) {
	return (pzc_style_id)pzc_script_integer(script, name);
}

static void read_style(struct pzc_script *script, void *item) {
	*(pzc_style_id *)item = (pzc_style_id)lua_tointeger(script->lua, -1);
}

static void read_index(struct pzc_script *script, void *item) {
	*(int *)item = (int)lua_tointeger(script->lua, -1);
}

void pzc_script_read_furniture(struct pzc_script *script, void *item) {
	*(struct pzc_furniture *)item = (struct pzc_furniture){
	    .style = style_member(script, "style"),
	    .width = pzc_script_integer(script, "width"),
	    .depth = pzc_script_integer(script, "depth"),
	    .backs = (unsigned)pzc_script_integer(script, "backs"),
	    .tall = pzc_script_flag(script, "tall"),
	    .mount = (uint8_t)pzc_script_integer(script, "mount"),
	    .with = style_member(script, "with"),
	    .above = {style_member(script, "above"), style_member(script, "top")},
	};
}

static void read_furnishing(struct pzc_script *script, void *item) {
	struct pzc_furnishing *furnishing = item;
	*furnishing = (struct pzc_furnishing){
	    .place = (enum pzc_place)pzc_script_option(script, "place", places),
	    .count = pzc_script_integer(script, "count"),
	    .per = pzc_script_integer(script, "per"),
	    .from = pzc_script_integer(script, "from"),
	    .chance = pzc_script_number(script, "chance"),
	    .all_round = pzc_script_flag(script, "all_round"),
	    .focus = pzc_script_flag(script, "focus"),
	};
	pzc_script_list(script, "piece", &furnishing->piece, pzc_script_read_furniture);
	pzc_script_list(script, "on", &furnishing->on, pzc_script_read_furniture);
	pzc_script_list(script, "over", &furnishing->over, pzc_script_read_furniture);
	pzc_script_list(script, "beside", &furnishing->beside, pzc_script_read_furniture);
	pzc_script_list(script, "seat", &furnishing->seat, pzc_script_read_furniture);
}

static void read_room(struct pzc_script *script, void *item) {
	struct pzc_room_type *room = item;
	*room = (struct pzc_room_type){
	    .name = pzc_script_text(script, "name"),
	    .key = pzc_script_text(script, "key"),
	    .squares = pzc_script_integer(script, "squares"),
	    .most_squares = pzc_script_integer(script, "most_squares"),
	    .access = (enum pzc_access)pzc_script_option(script, "access", accesses),
	    .next_to = pzc_script_text(script, "next_to"),
	    .windows = pzc_script_integer(script, "windows"),
	    .door = style_member(script, "door"),
	    .exit = style_member(script, "exit"),
	    .exit_width = pzc_script_integer(script, "exit_width"),
	    .share = pzc_script_number(script, "share"),
	    .is_open = pzc_script_flag(script, "open"),
	    .front = style_member(script, "front"),
	    .unlit = pzc_script_integer(script, "unlit"),
	};
	pzc_script_list(script, "floor", &room->floors, read_style);
	pzc_script_list(script, "wall", &room->walls, read_style);
	pzc_script_list(script, "curtains", &room->curtains, pzc_script_read_furniture);
	pzc_script_list(script, "furniture", &room->furnishings, read_furnishing);
}

static void read_programme(struct pzc_script *script, void *item) {
	struct pzc_programme *programme = item;
	programme->unit = pzc_script_integer(script, "unit");
	programme->reach = pzc_script_integer(script, "reach");
	pzc_script_list(script, "wanted", &programme->wanted, read_index);
	pzc_script_list(script, "more", &programme->more, read_index);
}

static void read_finish(struct pzc_script *script, void *item) {
	*(struct pzc_finish *)item =
	    (struct pzc_finish){pzc_script_text(script, "room"), style_member(script, "floor"),
	                        style_member(script, "wall")};
}

static void read_finishes(struct pzc_script *script, void *item) {
	struct pzc_finishes *finishes = item;
	pzc_script_list(script, NULL, finishes, read_finish);
}

static void read_prop(struct pzc_script *script, void *item) {
	struct pzc_prop *prop = item;
	*prop = (struct pzc_prop){
	    .place = (enum pzc_prop_place)pzc_script_integer(script, "place"),
	    .count = pzc_script_integer(script, "count"),
	    .per = pzc_script_number(script, "per"),
	    .from = pzc_script_number(script, "from"),
	    .every = pzc_script_number(script, "every"),
	    .chance = pzc_script_number(script, "chance"),
	    .level = pzc_script_integer(script, "level"),
	    .side = pzc_script_integer(script, "side"),
	    .ground = style_member(script, "ground"),
	    .room = pzc_script_text(script, "room"),
	};
	pzc_script_list(script, "piece", &prop->piece, pzc_script_read_furniture);
	pzc_script_list(script, "seat", &prop->seat, pzc_script_read_furniture);
	pzc_script_list(script, "wires", &prop->wires, pzc_script_read_furniture);
}

static void read_props(struct pzc_script *script, void *item) {
	struct pzc_props *props = item;
	pzc_script_list(script, NULL, props, read_prop);
}

static void read_style_key(struct pzc_script *script, void *item) {
	*(uint64_t *)item = pzc_hash_optional(pzc_hash_optional(0, pzc_script_text(script, "class")),
	                                      pzc_script_text(script, "name"));
}

void pzc_script_read_interiors(struct pzc_script *script) {
	struct pzc_interiors *interiors = &script->rule_results.interiors;
	pzc_script_call(script, "interiors", 0);
	pzc_script_list(script, "rooms", &interiors->rooms, read_room);
	pzc_script_list(script, "programmes", &interiors->programmes, read_programme);
	pzc_script_list(script, "finishes", &interiors->finishes, read_finishes);
	pzc_script_list(script, "props", &script->rule_results.prop_sets, read_props);
	pzc_script_list(script, "styles", &interiors->style_keys, read_style_key);
	lua_pop(script->lua, 1);
	pzc_interiors_digest(interiors);
}
