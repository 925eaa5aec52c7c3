#include "tibia/compile/palette.h"

#include "script/state.h"

// clang-format off
static const char *const role_names[] = {
	"items",
	"pole", "horizontal", "vertical", "corner",
	"horizontal_door", "vertical_door", "horizontal_window", "vertical_window",
	"north", "west", "down",
	"tree", "shrub", "herb",
};
// clang-format on

_Static_assert(PZC_COUNT(role_names) == PZC_ROLES, "every role has a name");

struct request {
	struct pzc_tibia_palette *palette;
	const struct pzc_styles *styles;
};

struct described {
	uint16_t id;
	struct pzc_item_type type;
};

static void read_item(struct pzc_script *script, void *item) {
	static const char *const stackings[] = {"",       "ground", "border", "bottom",
	                                        "common", "top",    NULL};
	*(struct described *)item =
	    (struct described){(uint16_t)pzc_script_integer(script, "id"),
	                       {.stacking = (uint8_t)pzc_script_option(script, "stack", stackings),
	                        .minimap = (uint8_t)pzc_script_integer(script, "minimap"),
	                        .blocks = pzc_script_flag(script, "blocks"),
	                        .movable = pzc_script_flag(script, "movable"),
	                        .opens = pzc_script_flag(script, "opens"),
	                        .colour = pzc_colour_of(pzc_script_integer(script, "colour")),
	                        .cover = (uint8_t)pzc_script_integer(script, "cover")}};
}

static void read_colour(struct pzc_script *script, void *item) {
	*(struct pzc_colour *)item = pzc_colour_of((int)lua_tointeger(script->lua, -1));
}

static void read_id(struct pzc_script *script, void *item) {
	*(uint16_t *)item = (uint16_t)lua_tointeger(script->lua, -1);
}

static void read_world(struct pzc_script *script, struct pzc_tibia_palette *palette) {
	PZC_LIST(struct described) items;
	PZC_LIST(struct pzc_colour) terrain;
	pzc_script_call(script, "tibia_world", 0);
	pzc_script_list(script, "items", &items, read_item);
	PZC_EACH (item, &items)
		palette->types->of[item->id] = item->type;
	pzc_script_list(script, "terrain", &terrain, read_colour);
	for (size_t i = 0; i < terrain.count && i < PZC_MINIMAP_COLOURS; i++)
		palette->types->terrain[i] = terrain.items[i];
	palette->origin.x = pzc_script_integer(script, "origin_x");
	palette->origin.y = pzc_script_integer(script, "origin_y");
	palette->rent = pzc_script_integer(script, "rent");
	palette->unnamed_house = pzc_script_text(script, "unnamed_house");
	palette->flat = pzc_script_text(script, "flat");
	lua_pop(script->lua, 1);
}

static void read_set(struct pzc_script *script, const struct pzc_style *style,
                     struct pzc_item_set *set) {
	lua_pushstring(script->lua, style->class);
	lua_pushstring(script->lua, style->name);
	pzc_script_call(script, "tibia_set", 2);
	for (enum pzc_role role = 0; role < PZC_ROLES; role++)
		pzc_script_list(script, role_names[role], &set->roles[role], read_id);
	set->bed = pzc_script_flag(script, "bed");
	lua_pop(script->lua, 1);
}

static void read_palette(struct pzc_script *script, void *argument) {
	const struct request *request = argument;
	struct pzc_tibia_palette *palette = request->palette;
	const size_t count = request->styles ? request->styles->count : 0;
	read_world(script, palette);
	palette->sets = pzc_arena_alloc(&script->arena, count, sizeof *palette->sets);
	for (size_t id = 1; id < count; id++)
		read_set(script, &request->styles->items[id], &palette->sets[id]);
}

bool pzc_tibia_palette_load(struct pzc_tibia_palette *palette, struct pzc_script *script,
                            const struct pzc_styles *styles, struct pzc_error *error) {
	*palette = (struct pzc_tibia_palette){.types = pzc_alloc(1, sizeof *palette->types)};
	return pzc_script_run(script, read_palette, &(struct request){palette, styles}, error);
}

void pzc_tibia_palette_free(struct pzc_tibia_palette *palette) {
	pzc_item_types_free(palette->types);
	*palette = (struct pzc_tibia_palette){0};
}
