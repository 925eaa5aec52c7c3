#include "base/hash.h"
#include "base/quote.h"
#include "zomboid/tbx/words.h"

static void put_attribute(struct pzc_buffer *out, const char *name, const char *value) {
	pzc_put_format(out, " %s=\"", name);
	pzc_quote_xml(out, value);
	pzc_put_text(out, "\"");
}

/* The editor knows a tile by a number of at least three digits. */
static void put_tile(struct pzc_buffer *out, const char *attribute, const char *name) {
	const char *number = strrchr(name, '_') ? strrchr(name, '_') + 1 : name;
	struct pzc_buffer padded = {0};
	pzc_put_format(&padded, "%.*s%.*s%s", (int)(number - name), name,
	               pzc_max(0, 3 - (int)strlen(number)), "00", number);
	put_attribute(out, attribute, pzc_buffer_text(&padded));
	free(padded.items);
}

static void put_set_numbers(struct pzc_buffer *out, const pzc_tbx_set_attributes attributes,
                            const uint16_t *sets) {
	for (int i = 0; attributes[i].name; i++)
		pzc_put_format(out, " %s=\"%d\"", attributes[i].name, sets[i]);
}

/* The editor's brushes start with the first set of their kind. */
static void put_brushes(const struct pzc_tbx *tbx, struct pzc_buffer *out) {
	static const struct pzc_tbx_set_attribute brushes[] = {
	    {"Door", PZC_TBX_DOOR_SETS},     {"DoorFrame", PZC_TBX_FRAME_SETS},
	    {"Window", PZC_TBX_WINDOW_SETS}, {"Curtains", PZC_TBX_CURTAIN_SETS},
	    {"Shutters", PZC_TBX_SHUTTERS},  {"Stairs", PZC_TBX_STAIR_SETS},
	    {"RoofCap", PZC_TBX_ROOF_CAPS},  {"RoofSlope", PZC_TBX_ROOF_SLOPES},
	    {"RoofTop", PZC_TBX_ROOF_TOPS},
	};
	for (size_t i = 0; i < PZC_COUNT(brushes); i++) {
		size_t first = 0;
		while (first < tbx->sets.count && tbx->sets.items[first].category != brushes[i].category)
			first++;
		pzc_put_format(out, " %s=\"%zu\"", brushes[i].name,
		               first < tbx->sets.count ? first + 1 : 0);
	}
}

static void put_properties(const struct pzc_tbx *tbx, struct pzc_buffer *out) {
	pzc_put_text(out, " <properties>\n");
	if (tbx->legend) {
		pzc_put_text(out, "  <property name=\"Legend\"");
		put_attribute(out, "value", tbx->legend);
		pzc_put_text(out, "/>\n");
	}
	if (tbx->lowest)
		pzc_put_format(out, "  <property name=\"LowestLevel\" value=\"%d\"/>\n", tbx->lowest);
	pzc_put_text(out, " </properties>\n");
}

static void put_set(const struct pzc_tbx *tbx, const struct pzc_tbx_set *set,
                    struct pzc_buffer *out) {
	pzc_put_format(out, " <tile_entry category=\"%s\">\n", pzc_tbx_category_words[set->category]);
	PZC_EACH (member, set) {
		pzc_put_text(out, "  <tile");
		put_attribute(out, "enum", member->name);
		put_tile(out, "tile", tbx->names.items[member->tile]);
		if (member->offset.x || member->offset.y)
			pzc_put_format(out, " offset=\"%d,%d\"", member->offset.x, member->offset.y);
		pzc_put_text(out, "/>\n");
	}
	pzc_put_text(out, " </tile_entry>\n");
}

static void put_furniture(const struct pzc_tbx *tbx, const struct pzc_tbx_furniture *furniture,
                          struct pzc_buffer *out) {
	bool corners = false;
	for (int orient = PZC_SIDES; orient < PZC_TBX_ORIENTS; orient++)
		corners |= furniture->orients[orient].count > 0;
	pzc_put_format(out, " <furniture%s", corners ? " corners=\"true\"" : "");
	if (furniture->layer != PZC_TBX_FURNITURE)
		put_attribute(out, "layer", pzc_tbx_layer_words[furniture->layer]);
	pzc_put_text(out, ">\n");
	for (int orient = 0; orient < PZC_TBX_ORIENTS; orient++) {
		if (!furniture->orients[orient].count)
			continue;
		pzc_put_format(out, "  <entry orient=\"%s\"%s>\n", pzc_tbx_orient_words[orient],
		               furniture->clean[orient] ? " grime=\"false\"" : "");
		PZC_EACH (placed, &furniture->orients[orient]) {
			pzc_put_format(out, "   <tile x=\"%d\" y=\"%d\"", placed->at.x, placed->at.y);
			put_tile(out, "name", tbx->names.items[placed->tile]);
			pzc_put_text(out, "/>\n");
		}
		pzc_put_text(out, "  </entry>\n");
	}
	pzc_put_text(out, " </furniture>\n");
}

/* Returns the number of each tile among those that it lists. */
static uint16_t *put_user_tile_names(const struct pzc_tbx *tbx, struct pzc_buffer *out) {
	uint16_t *numbers = pzc_alloc(tbx->names.count, sizeof *numbers), count = 0;
	pzc_put_text(out, " <user_tiles>\n");
	PZC_EACH (floor, &tbx->floors)
		PZC_EACH (placed, &floor->user_tiles)
			if (!numbers[placed->tile]) {
				numbers[placed->tile] = ++count;
				pzc_put_text(out, "  <tile");
				put_tile(out, "tile", tbx->names.items[placed->tile]);
				pzc_put_text(out, "/>\n");
			}
	pzc_put_text(out, " </user_tiles>\n");
	return numbers;
}

static void put_used(struct pzc_buffer *out, const char *element, size_t first, size_t count) {
	pzc_put_format(out, " <%s>", element);
	for (size_t i = 0; i < count; i++)
		pzc_put_format(out, "%s%zu", i ? " " : "", first + i);
	pzc_put_format(out, "</%s>\n", element);
}

/* The editor tells rooms apart by their labels and colours. */
static void put_room(const struct pzc_tbx_room *room, size_t number, struct pzc_buffer *out) {
	const uint64_t colour = pzc_hash(0, number);
	pzc_put_text(out, " <room Name=\"");
	pzc_quote_xml(out, room->name);
	pzc_put_format(out, " %zu\"", number);
	put_attribute(out, "InternalName", room->name);
	pzc_put_format(out, " Color=\"%d %d %d\"", (uint8_t)colour, (uint8_t)(colour >> 8),
	               (uint8_t)(colour >> 16));
	put_set_numbers(out, pzc_tbx_room_sets, room->sets);
	pzc_put_text(out, "/>\n");
}

static void put_object(const struct pzc_tbx_object *object, struct pzc_buffer *out) {
	pzc_put_format(out, "  <object type=\"%s\" x=\"%d\" y=\"%d\"",
	               pzc_tbx_object_words[object->type], object->at.x, object->at.y);
	if (object->type == PZC_TBX_FURNISHING) {
		pzc_put_format(out, " FurnitureTiles=\"%zu\" orient=\"%s\"", object->furniture,
		               pzc_tbx_orient_words[object->side]);
	} else if (object->type == PZC_TBX_WALL) {
		pzc_put_format(out, " length=\"%d\" dir=\"%s\"", object->length,
		               pzc_tbx_orient_words[!object->side]);
	} else if (object->type == PZC_TBX_ROOFING) {
		pzc_put_format(out, " width=\"%d\" height=\"%d\" RoofType=\"%s\" Depth=\"%s\"",
		               object->size.x, object->size.y, object->roof->name,
		               pzc_tbx_depth_words[object->depth]);
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			put_attribute(out, pzc_tbx_capped_words[side], object->capped[side] ? "true" : "false");
	} else {
		put_attribute(out, "dir", pzc_tbx_orient_words[object->side]);
	}
	put_set_numbers(out, pzc_tbx_object_sets[object->type], object->sets);
	pzc_put_text(out, "/>\n");
}

static void put_grid(struct pzc_box box, const uint16_t *numbers, struct pzc_buffer *out) {
	PZC_EACH_SQUARE (at, box)
		pzc_put_format(out, "%s%s%d", at.x || at.y ? "," : "", at.x ? "" : "\n",
		               numbers[pzc_box_slot(box, at)]);
	pzc_put_text(out, "\n");
}

static void put_layer(const struct pzc_tbx *tbx, const struct pzc_tbx_floor *floor, int layer,
                      const uint16_t *tile_numbers, struct pzc_buffer *out) {
	const struct pzc_box box = pzc_box_corners(tbx->grid);
	uint16_t *grid = NULL;
	PZC_EACH (placed, &floor->user_tiles)
		if (placed->layer == layer) {
			grid = grid ? grid : pzc_alloc(pzc_box_area(box), sizeof *grid);
			grid[pzc_box_slot(box, placed->at)] = tile_numbers[placed->tile];
		}
	if (!grid)
		return;
	pzc_put_format(out, "  <tiles layer=\"%s\">", pzc_tbx_layer_words[layer]);
	put_grid(box, grid, out);
	pzc_put_text(out, "</tiles>\n");
	free(grid);
}

static void put_floor(const struct pzc_tbx *tbx, const struct pzc_tbx_floor *floor,
                      const uint16_t *tile_numbers, struct pzc_buffer *out) {
	pzc_put_text(out, " <floor>\n");
	PZC_EACH (object, &floor->objects)
		put_object(object, out);
	pzc_put_text(out, "  <rooms>");
	put_grid(tbx->grid, floor->rooms, out);
	pzc_put_text(out, "</rooms>\n");
	for (int layer = 0; layer < PZC_TBX_LAYERS; layer++)
		put_layer(tbx, floor, layer, tile_numbers, out);
	pzc_put_text(out, " </floor>\n");
}

void pzc_tbx_write(const struct pzc_tbx *tbx, struct pzc_buffer *out) {
	pzc_put_format(out,
	               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	               "<building version=\"%d\" width=\"%d\" height=\"%d\"",
	               tbx->version, tbx->grid.x1, tbx->grid.y1);
	put_set_numbers(out, pzc_tbx_outside_sets, tbx->outside.sets);
	put_brushes(tbx, out);
	pzc_put_text(out, ">\n");
	put_properties(tbx, out);
	PZC_EACH (set, &tbx->sets)
		put_set(tbx, set, out);
	PZC_EACH (furniture, &tbx->furniture)
		put_furniture(tbx, furniture, out);
	uint16_t *tile_numbers = put_user_tile_names(tbx, out);
	put_used(out, "used_tiles", 1, tbx->sets.count);
	put_used(out, "used_furniture", 0, tbx->furniture.count);
	PZC_EACH (room, &tbx->rooms)
		put_room(room, (size_t)(room - tbx->rooms.items) + 1, out);
	PZC_EACH (floor, &tbx->floors)
		put_floor(tbx, floor, tile_numbers, out);
	pzc_put_text(out, "</building>\n");
	free(tile_numbers);
}
