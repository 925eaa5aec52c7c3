/* Reads a .tbx file, which is a stranger's. What it accepts, the composer can lay out quickly. */
#include "zomboid/tbx/words.h"

#include <ctype.h>
#include <expat.h>
#include <stdio.h>

enum {
	DEEPEST = 16,
	MOST_DEFINITIONS = 20000, /* of each of sets, furniture and rooms */
	MOST_MEMBERS = 256,
	MOST_COVERED = 1 << 20, /* squares under all the objects together */
	MOST_USER_TILES = 1 << 20,
	LONGEST_NAME = 200,
};

struct reader;

struct element {
	const char *parent, *name;
	bool (*start)(struct reader *);
	bool (*end)(struct reader *);
};

struct reader {
	XML_Parser parser;
	struct pzc_tbx *tbx;
	struct pzc_error *error;
	bool failed;
	const struct element *open[DEEPEST + 1]; /* by depth, from 1; NULL for one that is skipped */
	int depth;
	const char *element, **attributes;
	struct pzc_buffer text;
	PZC_LIST(pzc_tbx_tile) user_tiles;
	int orient, layer; /* of the open <entry>, and of the open <tiles> */
	size_t covered, user_tiles_placed;
};

#define LAST(list) (&(list)->items[(list)->count - 1])

static const char *attribute(const struct reader *reader, const char *name) {
	for (const char **pair = reader->attributes; *pair; pair += 2)
		if (strcmp(*pair, name) == 0)
			return pair[1];
	return NULL;
}

static bool refuse(const struct reader *reader, const char *name, const char *wanted) {
	const char *value = attribute(reader, name);
	if (!value)
		return pzc_fail(reader->error, "<%s> lacks the attribute %s", reader->element, name);
	return pzc_fail(reader->error, "<%s> has %s=\"%.60s\", which is not %s", reader->element, name,
	                value, wanted);
}

static bool integer(const struct reader *reader, const char *name, int least, int most, int *out) {
	const char *value = attribute(reader, name);
	char *end = NULL, wanted[64];
	const long number = value ? strtol(value, &end, 10) : 0;
	if (value && end != value && !*end && number >= least && number <= most) {
		*out = (int)number;
		return true;
	}
	snprintf(wanted, sizeof wanted, "a whole number from %d to %d", least, most);
	return refuse(reader, name, wanted);
}

static bool word(const struct reader *reader, const char *name, const char *const *words,
                 int *out) {
	*out = pzc_tbx_word(words, attribute(reader, name));
	return *out >= 0 || refuse(reader, name, "one that the editor writes");
}

static bool has_room(const struct reader *reader, size_t count, size_t most, const char *what) {
	return count <= most ||
	       pzc_fail(reader->error, "a building may have at most %zu %s", most, what);
}

/* The editor pads a tile's number with zeros, which the game does not understand. */
static bool tile(const struct reader *reader, const char *name, pzc_tbx_tile *out) {
	const char *value = attribute(reader, name);
	char text[LONGEST_NAME + 1];
	*out = 0;
	if (!value || !*value)
		return true;
	const char *number = strrchr(value, '_');
	bool usable = number && number[1] && strlen(value) <= LONGEST_NAME &&
	              !number[1 + strspn(number + 1, "0123456789")];
	for (const char *letter = value; usable && *letter; letter++)
		usable = *letter >= ' ' && *letter <= '~';
	if (!usable)
		return refuse(reader, name, "the name of a tile");
	const int sheet = (int)(++number - value);
	while (*number == '0' && number[1])
		number++;
	snprintf(text, sizeof text, "%.*s%s", sheet, value, number);
	*out = pzc_tbx_tile_named(reader->tbx, text);
	return has_room(reader, *out ? 0 : SIZE_MAX, PZC_TBX_MOST_NAMES, "different tiles");
}

/* A number that is out of range, or that names a set of another category, means none. */
static void check_sets(const struct pzc_tbx *tbx, const pzc_tbx_set_attributes attributes,
                       uint16_t *sets) {
	for (int i = 0; attributes[i].name; i++)
		if (sets[i] && (sets[i] > tbx->sets.count ||
		                tbx->sets.items[sets[i] - 1].category != attributes[i].category))
			sets[i] = 0;
}

static void read_sets(const struct reader *reader, const pzc_tbx_set_attributes attributes,
                      uint16_t *sets) {
	for (int i = 0; attributes[i].name; i++) {
		const char *value = attribute(reader, attributes[i].name);
		const long number = value ? strtol(value, NULL, 10) : 0;
		sets[i] = number > 0 && number <= MOST_DEFINITIONS ? (uint16_t)number : 0;
	}
}

static bool start_building(struct reader *reader) {
	struct pzc_tbx *tbx = reader->tbx;
	read_sets(reader, pzc_tbx_outside_sets, tbx->outside.sets);
	return (integer(reader, "version", PZC_TBX_OLDEST, PZC_TBX_NEWEST, &tbx->version) ||
	        pzc_fail_advising(reader->error, "pzc reads only those versions of the format")) &&
	       integer(reader, "width", 1, PZC_TBX_LONGEST_SIDE, &tbx->grid.x1) &&
	       integer(reader, "height", 1, PZC_TBX_LONGEST_SIDE, &tbx->grid.y1);
}

static bool end_building(struct reader *reader) {
	check_sets(reader->tbx, pzc_tbx_outside_sets, reader->tbx->outside.sets);
	return reader->tbx->floors.count || pzc_fail(reader->error, "the building has no <floor>");
}

static bool start_property(struct reader *reader) {
	const char *name = attribute(reader, "name"), *value = attribute(reader, "value");
	if (name && value && strcmp(name, "Legend") == 0)
		reader->tbx->legend = pzc_arena_format(&reader->tbx->arena, "%.*s", LONGEST_NAME, value);
	return !name || strcmp(name, "LowestLevel") != 0 ||
	       integer(reader, "value", -1, 0, &reader->tbx->lowest);
}

static bool start_set(struct reader *reader) {
	int category;
	if (!word(reader, "category", pzc_tbx_category_words, &category))
		return false;
	pzc_push(&reader->tbx->sets, (struct pzc_tbx_set){.category = (enum pzc_tbx_category)category});
	return has_room(reader, reader->tbx->sets.count, MOST_DEFINITIONS, "tile entries");
}

static bool read_offset(const struct reader *reader, struct pzc_square *offset) {
	const char *value = attribute(reader, "offset");
	if (!value || !*value)
		return true;
	char *end;
	const long x = strtol(value, &end, 10), y = *end == ',' ? strtol(end + 1, &end, 10) : 100;
	*offset = (struct pzc_square){(int)x, (int)y};
	return (!*end && x > -100 && x < 100 && y > -100 && y < 100) ||
	       refuse(reader, "offset", "two small numbers with a comma between");
}

static bool start_member(struct reader *reader) {
	struct pzc_tbx_set *set = LAST(&reader->tbx->sets);
	const char *name = attribute(reader, "enum");
	struct pzc_tbx_member member = {0};
	if (!name || strlen(name) > LONGEST_NAME || !pzc_tbx_is_member(set->category, name))
		return refuse(reader, "enum", "a piece of this category");
	if (!tile(reader, "tile", &member.tile) || !read_offset(reader, &member.offset))
		return false;
	member.name = pzc_arena_text(&reader->tbx->arena, name);
	if (member.tile)
		pzc_push(set, member);
	return has_room(reader, set->count, MOST_MEMBERS, "tiles in one entry");
}

static bool start_furniture(struct reader *reader) {
	int layer = PZC_TBX_FURNITURE;
	if (attribute(reader, "layer") && !word(reader, "layer", pzc_tbx_layer_words, &layer))
		return false;
	pzc_push(&reader->tbx->furniture,
	         (struct pzc_tbx_furniture){.layer = (enum pzc_tbx_layer)layer});
	return has_room(reader, reader->tbx->furniture.count, MOST_DEFINITIONS, "kinds of furniture");
}

static bool start_orient(struct reader *reader) {
	const char *grime = attribute(reader, "grime");
	if (!word(reader, "orient", pzc_tbx_orient_words, &reader->orient))
		return false;
	LAST(&reader->tbx->furniture)->clean[reader->orient] = grime && strcmp(grime, "false") == 0;
	return true;
}

static bool start_furniture_tile(struct reader *reader) {
	struct pzc_tbx_placed placed = {0};
	if (!integer(reader, "x", 0, PZC_TBX_LONGEST_SIDE, &placed.at.x) ||
	    !integer(reader, "y", 0, PZC_TBX_LONGEST_SIDE, &placed.at.y) ||
	    !tile(reader, "name", &placed.tile))
		return false;
	if (placed.tile)
		pzc_push(&LAST(&reader->tbx->furniture)->orients[reader->orient], placed);
	return true;
}

static bool start_user_tile(struct reader *reader) {
	pzc_tbx_tile named;
	if (!tile(reader, "tile", &named))
		return false;
	pzc_push(&reader->user_tiles, named);
	return true;
}

/* The name becomes a line of the cell's header, and real ones have stray spaces. */
static bool start_room(struct reader *reader) {
	struct pzc_tbx *tbx = reader->tbx;
	const char *given = attribute(reader, "InternalName");
	char *name = pzc_arena_format(&tbx->arena, "%.*s", LONGEST_NAME, given ? given : "");
	for (char *letter = name; *letter; letter++)
		*letter = *letter >= ' ' && *letter <= '~' ? *letter : '_';
	for (char *end = name + strlen(name); end > name && end[-1] == ' ';)
		*--end = '\0';
	struct pzc_tbx_room room = {.name = name + strspn(name, " ")};
	read_sets(reader, pzc_tbx_room_sets, room.sets);
	check_sets(tbx, pzc_tbx_room_sets, room.sets);
	pzc_push(&tbx->rooms, room);
	return has_room(reader, tbx->rooms.count, MOST_DEFINITIONS, "rooms");
}

static bool start_floor(struct reader *reader) {
	pzc_tbx_add_floor(reader->tbx);
	return has_room(reader, reader->tbx->floors.count, PZC_TBX_MOST_FLOORS, "floors");
}

static bool read_direction(const struct reader *reader, struct pzc_tbx_object *object) {
	object->side = pzc_tbx_word(pzc_tbx_orient_words, attribute(reader, "dir"));
	return object->side == PZC_NORTH || object->side == PZC_WEST || refuse(reader, "dir", "N or W");
}

/* The file gives the way that it runs, and a wall that runs north stands on west edges. */
static bool read_wall(struct reader *reader, struct pzc_tbx_object *wall) {
	if (!read_direction(reader, wall) || !integer(reader, "length", 0, 100000, &wall->length))
		return false;
	wall->side = wall->side == PZC_NORTH ? PZC_WEST : PZC_NORTH;
	wall->length = pzc_min(wall->length, PZC_TBX_LONGEST_SIDE);
	reader->covered += (size_t)wall->length;
	return true;
}

static bool read_furnishing(struct reader *reader, struct pzc_tbx_object *object) {
	int number;
	if (!reader->tbx->furniture.count)
		return refuse(reader, "FurnitureTiles", "defined: the file has no <furniture>");
	if (!integer(reader, "FurnitureTiles", 0, (int)reader->tbx->furniture.count - 1, &number) ||
	    !word(reader, "orient", pzc_tbx_orient_words, &object->side))
		return false;
	object->furniture = (size_t)number;
	const struct pzc_tbx_furniture *furniture = &reader->tbx->furniture.items[number];
	const struct pzc_tbx_tiles *tiles =
	    &furniture->orients[pzc_tbx_orient_used(furniture, object->side)];
	PZC_EACH (placed, tiles) {
		object->size.x = pzc_max(object->size.x, placed->at.x + 1);
		object->size.y = pzc_max(object->size.y, placed->at.y + 1);
	}
	reader->covered += tiles->count + (size_t)(object->size.x * object->size.y);
	return true;
}

static bool read_roof(struct reader *reader, struct pzc_tbx_object *roof) {
	roof->roof = pzc_tbx_roof_type(attribute(reader, "RoofType"));
	if (!roof->roof)
		return refuse(reader, "RoofType", "one that the editor writes");
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const char *capped = attribute(reader, pzc_tbx_capped_words[side]);
		roof->capped[side] = capped && strcmp(capped, "true") == 0;
	}
	if (!integer(reader, "width", 0, PZC_TBX_LONGEST_SIDE + 1, &roof->size.x) ||
	    !integer(reader, "height", 0, PZC_TBX_LONGEST_SIDE + 1, &roof->size.y))
		return false;
	/* Some types grow to a size of their own. */
	reader->covered += (size_t)((roof->size.x + 6) * (roof->size.y + 6));
	return word(reader, "Depth", pzc_tbx_depth_words, &roof->depth);
}

static bool start_object(struct reader *reader) {
	struct pzc_tbx *tbx = reader->tbx;
	struct pzc_tbx_object object = {0};
	int type;
	if (!word(reader, "type", pzc_tbx_object_words, &type) ||
	    !integer(reader, "x", 0, tbx->grid.x1, &object.at.x) ||
	    !integer(reader, "y", 0, tbx->grid.y1, &object.at.y))
		return false;
	object.type = (enum pzc_tbx_object_type)type;
	read_sets(reader, pzc_tbx_object_sets[type], object.sets);
	check_sets(tbx, pzc_tbx_object_sets[type], object.sets);
	const bool ok = type == PZC_TBX_WALL         ? read_wall(reader, &object)
	                : type == PZC_TBX_FURNISHING ? read_furnishing(reader, &object)
	                : type == PZC_TBX_ROOFING    ? read_roof(reader, &object)
	                                             : read_direction(reader, &object);
	pzc_push(&LAST(&tbx->floors)->objects, object);
	return ok && has_room(reader, ++reader->covered, MOST_COVERED, "squares under its objects");
}

static bool start_grid(struct reader *reader) {
	reader->layer = pzc_tbx_word(pzc_tbx_layer_words, attribute(reader, "layer"));
	reader->text.count = 0;
	return true;
}

typedef void grid_visitor(struct reader *reader, struct pzc_square at, size_t number);

static const char *after_spaces(const char *text) {
	while (isspace((unsigned char)*text))
		text++;
	return text;
}

/* Visits each number that is not 0. */
static bool read_grid(struct reader *reader, struct pzc_box box, size_t most, grid_visitor *visit) {
	const char *text = pzc_buffer_text(&reader->text);
	PZC_EACH_SQUARE (at, box) {
		const bool last = at.x == box.x1 - 1 && at.y == box.y1 - 1;
		const char *digits = text = after_spaces(text);
		size_t number = 0;
		for (; *text >= '0' && *text <= '9' && number <= most; text++)
			number = 10 * number + (size_t)(*text - '0');
		if (number > most)
			return pzc_fail(reader->error,
			                "the grid that ends here has a number above %zu, the last that is "
			                "defined, in row %d, column %d",
			                most, at.y + 1, at.x + 1);
		if (text == digits || *(text = after_spaces(text)) != (last ? '\0' : ','))
			return pzc_fail(reader->error,
			                "the grid that ends here must be %d by %d numbers with commas "
			                "between, and goes wrong in row %d, column %d",
			                box.x1, box.y1, at.y + 1, at.x + 1);
		text++;
		if (number)
			visit(reader, at, number);
	}
	return true;
}

static void paint_room(struct reader *reader, struct pzc_square at, size_t number) {
	LAST(&reader->tbx->floors)->rooms[pzc_box_slot(reader->tbx->grid, at)] = (uint16_t)number;
}

static bool end_rooms(struct reader *reader) {
	return read_grid(reader, reader->tbx->grid, reader->tbx->rooms.count, paint_room);
}

static void place_user_tile(struct reader *reader, struct pzc_square at, size_t number) {
	const struct pzc_tbx_placed placed = {at, reader->user_tiles.items[number - 1],
	                                      (uint8_t)reader->layer, 0};
	reader->user_tiles_placed++;
	if (reader->layer >= 0 && placed.tile)
		pzc_push(&LAST(&reader->tbx->floors)->user_tiles, placed);
}

static bool end_user_tiles(struct reader *reader) {
	return read_grid(reader, pzc_box_corners(reader->tbx->grid), reader->user_tiles.count,
	                 place_user_tile) &&
	       has_room(reader, reader->user_tiles_placed, MOST_USER_TILES, "user tiles");
}

static const struct element elements[] = {
    {"tile_entry", "tile", start_member, NULL},
    {"entry", "tile", start_furniture_tile, NULL},
    {"user_tiles", "tile", start_user_tile, NULL},
    {"furniture", "entry", start_orient, NULL},
    {"floor", "object", start_object, NULL},
    {"floor", "rooms", start_grid, end_rooms},
    {"floor", "tiles", start_grid, end_user_tiles},
    {"properties", "property", start_property, NULL},
    {"building", "properties", NULL, NULL},
    {"building", "tile_entry", start_set, NULL},
    {"building", "furniture", start_furniture, NULL},
    {"building", "user_tiles", NULL, NULL},
    {"building", "room", start_room, NULL},
    {"building", "floor", start_floor, NULL},
    {"", "building", start_building, end_building},
};

static const struct element *find_element(const struct element *parent, const char *name) {
	for (size_t i = 0; parent && i < PZC_COUNT(elements); i++)
		if (strcmp(elements[i].name, name) == 0 && strcmp(elements[i].parent, parent->name) == 0)
			return &elements[i];
	return NULL;
}

static void stop_unless(struct reader *reader, bool ok) {
	if (!ok) {
		reader->failed = true;
		XML_StopParser(reader->parser, XML_FALSE);
	}
}

static bool open_element(struct reader *reader) {
	if (reader->depth == DEEPEST)
		return pzc_fail(reader->error, "elements may be nested at most %d deep", DEEPEST);
	const struct element *element = find_element(reader->open[reader->depth], reader->element);
	reader->open[++reader->depth] = element;
	if (!element && reader->depth == 1)
		return pzc_fail(reader->error,
		                "this is no building: it starts with <%.60s>, not <building>",
		                reader->element);
	return !element || !element->start || element->start(reader);
}

static void on_start(void *data, const char *name, const char **attributes) {
	struct reader *reader = data;
	reader->element = name;
	reader->attributes = attributes;
	stop_unless(reader, !reader->failed && open_element(reader));
}

static void on_end(void *data, const char *name) {
	(void)name;
	struct reader *reader = data;
	if (reader->failed)
		return;
	const struct element *element = reader->open[reader->depth--];
	stop_unless(reader, !element || !element->end || element->end(reader));
}

static void on_text(void *data, const char *text, int length) {
	struct reader *reader = data;
	if (reader->open[reader->depth] && reader->open[reader->depth]->start == start_grid)
		pzc_put(&reader->text, text, (size_t)length);
}

static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int subset) {
	(void)name, (void)system, (void)public, (void)subset;
	struct reader *reader = data;
	stop_unless(reader, pzc_fail(reader->error, "a building has no <!DOCTYPE>"));
}

bool pzc_tbx_read(const char *path, struct pzc_blob text, struct pzc_tbx *tbx,
                  struct pzc_error *error) {
	static const struct element document = {.name = ""};
	*tbx = (struct pzc_tbx){0};
	pzc_tbx_tile_named(tbx, "");
	if (text.count > PZC_TBX_MOST_BYTES)
		return pzc_fail(error, "%s: a building's file may have at most %d MiB", path,
		                PZC_TBX_MOST_BYTES >> 20);
	XML_Parser parser = pzc_allocated(XML_ParserCreate(NULL));
	struct reader reader = {.parser = parser, .tbx = tbx, .error = error, .open = {&document}};
	XML_SetUserData(parser, &reader);
	XML_SetElementHandler(parser, on_start, on_end);
	XML_SetCharacterDataHandler(parser, on_text);
	XML_SetStartDoctypeDeclHandler(parser, on_doctype);
	const bool ok = XML_Parse(parser, (const char *)text.items, (int)text.count, true);
	if (!ok && !reader.failed)
		pzc_error_set(error, "not valid XML: %s; save the building again from BuildingEd",
		              XML_ErrorString(XML_GetErrorCode(parser)));
	if (!ok)
		pzc_error_locate(error, "%s:%lu", path, (unsigned long)XML_GetCurrentLineNumber(parser));
	XML_ParserFree(parser);
	free(reader.text.items);
	free(reader.user_tiles.items);
	return ok;
}
