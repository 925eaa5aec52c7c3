#include "preview/tile_shapes.h"

#include "model/slant.h"
#include "world/file.h"

enum { UNSTYLED_GREY = 0x9A968E, UNSTYLED_GREEN = 0x4C6A34 };

/* Furniture that can be walked under, at such a height, hangs on a wall. */
static const double lowest_hung = 1.2, highest_hung = 2;

static struct pzc_tile_shape shape(pzc_model *model, int side, int part, size_t step) {
	return (struct pzc_tile_shape){
	    true, model,
	    .piece = {.side = (uint8_t)side, .part = (uint8_t)part, .step = (uint8_t)step}};
}

static bool is_a(const struct pzc_style *style, const char *class) {
	return strcmp(style->class, class) == 0;
}

static pzc_model *furniture_model(const struct pzc_style *style, const struct pzc_tileset *set) {
	if (!set->solid && style->height == 0)
		return pzc_model_rug;
	const bool hung = !set->solid && style->height >= lowest_hung && style->height <= highest_hung;
	return hung ? pzc_model_hung : pzc_model_standing;
}

/* For the tiles that a style has for one side. */
static pzc_model *side_model(const struct pzc_style *style, const struct pzc_tileset *set) {
	static const struct {
		const char *class;
		pzc_model *model;
	} models[] = {
	    {"wall", pzc_model_wall},     {"fence", pzc_model_fence},   {"gate", pzc_model_gate},
	    {"window", pzc_model_window}, {"stairs", pzc_model_stairs}, {"marking", pzc_model_marking},
	    {"rails", pzc_model_rug},     {"ramp", pzc_model_ramp},     {"kerb", pzc_model_kerb},
	};
	if (is_a(style, "furniture"))
		return furniture_model(style, set);
	if (is_a(style, "door"))
		return set->parts[PZC_PART_SIDE].count > 1 ? pzc_model_fitting : pzc_model_door;
	for (size_t i = 0; i < PZC_COUNT(models); i++)
		if (is_a(style, models[i].class))
			return models[i].model;
	return NULL;
}

static struct pzc_tile_shape corner_shape(const struct pzc_style *style,
                                          const struct pzc_tileset *set, enum pzc_side side) {
	if (is_a(style, "ground"))
		return shape(pzc_model_wedge, side, PZC_EVEN_STROKE, 0);
	if (side == PZC_SOUTH)
		return shape(is_a(style, "wall") ? pzc_model_post : pzc_model_fence_post, 0, 0, 0);
	struct pzc_tile_shape both = shape(side_model(style, set), PZC_NORTH, 0, 0);
	both.corner = true;
	return both;
}

/* The inverse of zomboid/write/square.c: the piece that gets a part's tile of this index. */
static struct pzc_tile_shape styled_shape(const struct pzc_style *style,
                                          const struct pzc_tileset *set, int part, size_t index) {
	if (part == PZC_PART_TILES && is_a(style, "kerb"))
		return shape(pzc_model_kerb, 0, (int)index + 1, 0);
	if (part == PZC_PART_TILES && (is_a(style, "marking") || is_a(style, "rails")))
		return shape(side_model(style, set), 0, (int)index, 1);
	if (part >= PZC_PART_WEDGE)
		return shape(pzc_model_wedge, part - PZC_PART_WEDGE, (int)index + 1, 0);
	if (part == PZC_PART_TILES)
		return shape(is_a(style, "plant") ? pzc_model_tuft : pzc_model_floor, 0, 0, 0);
	if (part < PZC_PART_CORNER)
		return shape(side_model(style, set), part - PZC_PART_SIDE,
		             is_a(style, "wall") ? PZC_WALL_PLAIN : (int)index, 0);
	if (part < PZC_PART_WINDOW_WALL)
		return corner_shape(style, set, part - PZC_PART_CORNER);
	if (part < PZC_PART_DOOR_WALL)
		return shape(pzc_model_wall, part - PZC_PART_WINDOW_WALL, PZC_WALL_WINDOW, 0);
	if (part < PZC_PART_FRAME)
		return shape(pzc_model_wall, part - PZC_PART_DOOR_WALL, PZC_WALL_DOOR, 0);
	if (part < PZC_PART_GABLE)
		return shape(NULL, 0, 0, 0);
	if (part < PZC_PART_ROOF) {
		const bool trim = part >= PZC_PART_GABLE_TRIM;
		const int form = part - (trim ? PZC_PART_GABLE_TRIM : PZC_PART_GABLE);
		return shape(trim ? pzc_model_gable_trim : pzc_model_gable, form % 2, form / 2,
		             index % PZC_ROOF_STEPS);
	}
	if (part < PZC_PART_CEILING)
		return shape(pzc_model_roof, 0, part - PZC_PART_ROOF, index % PZC_ROOF_STEPS);
	if (part == PZC_PART_CEILING)
		return shape(pzc_model_floor, 0, PZC_FLOOR_CEILING, 0);
	return shape(pzc_model_gate, part - PZC_PART_OPEN, (int)index, 1);
}

/* Of styles that share a tile the first counts, but a roof only borrows its gables from a wall. */
static void add_style(struct pzc_tile_shapes *shapes, size_t id) {
	const struct pzc_style *style = &shapes->world.styles.items[id];
	const struct pzc_tileset *set = &shapes->palette.styles[id];
	for (int part = 0; part < PZC_PARTS; part++)
		for (size_t i = 0; i < set->parts[part].count; i++) {
			struct pzc_tile_shape *own = &shapes->styled[set->parts[part].items[i]];
			if (!own->known || (is_a(&own->style, "roof") && is_a(style, "wall"))) {
				*own = styled_shape(style, set, part, i);
				own->style = *style;
			}
		}
}

/* A build leaves its mod in mod/ beside the world file. Any other mod has none. */
static void read_palette(struct pzc_tile_shapes *shapes) {
	const char *path = shapes->world_file
	                       ? shapes->world_file
	                       : pzc_path_in(&shapes->arena, shapes->mod->folder, "../../world.gpkg");
	const struct pzc_world *world = &shapes->world;
	struct pzc_error ignored;
	if (pzc_path_kind(path) != PZC_PATH_FILE ||
	    !pzc_world_load_within(&shapes->world, path, (struct pzc_box){0}, &ignored) ||
	    !world->palette)
		return;
	pzc_palette_init(&shapes->palette, world->palette, world->styles.count);
	shapes->styled =
	    pzc_arena_alloc(&shapes->arena, shapes->palette.names.count + 1, sizeof *shapes->styled);
	for (size_t id = 1; id < world->styles.count; id++)
		add_style(shapes, id);
}

/* Faults in these files only cost some shapes, and pzc check reports them. */
static void read_files(struct pzc_tile_shapes *shapes) {
	if (shapes->read)
		return;
	shapes->read = true;
	struct pzc_findings ignored = {0};
	shapes->sheets =
	    pzc_defined_sheets(&shapes->arena, shapes->mod, shapes->game, shapes->media, &ignored);
	pzc_findings_free(&ignored);
	read_palette(shapes);
}

static const struct pzc_tile_shape *find_styled(struct pzc_tile_shapes *shapes, const char *tile) {
	read_files(shapes);
	const char **name = pzc_search(&shapes->palette.names, &tile, pzc_by_text);
	const struct pzc_tile_shape *found =
	    name ? &shapes->styled[name - shapes->palette.names.items] : NULL;
	return found && found->known ? found : NULL;
}

static unsigned traits_of(const struct pzc_sheets *sheets, const char *tile) {
	const char *bar = strrchr(tile, '_');
	if (!bar)
		return 0;
	const size_t length = (size_t)(bar - tile), index = strtoul(bar + 1, NULL, 10);
	PZC_EACH (sheet, sheets)
		if (strncmp(sheet->name, tile, length) == 0 && !sheet->name[length] && index < sheet->tiles)
			return sheet->traits[index];
	return 0;
}

/* Properties say nothing of slopes, so a roof is level and a gable is a whole wall. */
static struct pzc_tile_shape shape_by_traits(unsigned traits) {
	static const struct {
		unsigned traits;
		pzc_model *model;
		int part;
	} rules[] = {
	    {PZC_TILE_TREE, pzc_model_tree, 0},
	    {PZC_TILE_OVERLAY, NULL, 0},
	    {PZC_TILE_PLANT, pzc_model_tuft, 0},
	    {PZC_TILE_WINDOW_HOLE, pzc_model_wall, PZC_WALL_WINDOW},
	    {PZC_TILE_DOORWAY, pzc_model_wall, PZC_WALL_DOOR},
	    {PZC_TILE_WINDOW, pzc_model_window, 0},
	    {PZC_TILE_DOOR, pzc_model_door, 0},
	    {PZC_TILE_FENCE, pzc_model_fence, 0},
	    {PZC_TILE_NORTH | PZC_TILE_WEST, pzc_model_wall, PZC_WALL_PLAIN},
	    {PZC_TILE_POST, pzc_model_post, 0},
	    {PZC_TILE_FLOOR | PZC_TILE_ROOF, pzc_model_floor, PZC_FLOOR_PLAIN},
	    {PZC_TILE_SOLID, pzc_model_standing, 0},
	};
	size_t i = 0;
	while (i < PZC_COUNT(rules) && !(traits & rules[i].traits))
		i++;
	if (i == PZC_COUNT(rules))
		return (struct pzc_tile_shape){0};
	const bool north = traits & PZC_TILE_NORTH, west = traits & PZC_TILE_WEST;
	struct pzc_tile_shape found =
	    shape(rules[i].model, west && !north ? PZC_WEST : PZC_NORTH, rules[i].part, 0);
	found.corner = north && west;
	found.style.class = "";
	found.style.colour =
	    pzc_colour_of(traits & (PZC_TILE_TREE | PZC_TILE_PLANT) ? UNSTYLED_GREEN : UNSTYLED_GREY);
	return found;
}

void pzc_tile_shapes_init(struct pzc_tile_shapes *shapes, const struct pzc_mod_info *mod,
                          const char *game, const char *media) {
	*shapes = (struct pzc_tile_shapes){.mod = mod, .game = game, .media = media};
}

void pzc_tile_shapes_free(struct pzc_tile_shapes *shapes) {
	free(shapes->sheets.items);
	pzc_palette_free(&shapes->palette);
	pzc_world_free(&shapes->world);
	pzc_arena_free(&shapes->arena);
}

const struct pzc_palette *pzc_tile_shapes_palette(struct pzc_tile_shapes *shapes) {
	read_files(shapes);
	return &shapes->palette;
}

bool pzc_tile_shapes_have_style(struct pzc_tile_shapes *shapes, const char *tile) {
	return find_styled(shapes, tile) != NULL;
}

/* A palette does not say which plants are trees, nor what a raw tile is. */
struct pzc_tile_shape pzc_tile_shape(struct pzc_tile_shapes *shapes, const char *tile) {
	const struct pzc_tile_shape *styled = find_styled(shapes, tile);
	struct pzc_tile_shape defined = shape_by_traits(traits_of(&shapes->sheets, tile));
	if (!styled)
		return defined;
	if (defined.model != pzc_model_tree && !(defined.known && is_a(&styled->style, "tile")))
		return *styled;
	defined.style = styled->style;
	return defined;
}
