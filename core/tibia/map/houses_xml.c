/* The list of houses that goes with a map. */
#include "base/quote.h"
#include "source/input.h"
#include "tibia/map/otbm.h"

#include <expat.h>

enum { MOST_BYTES = 128 << 20, MOST_HOUSES = 500000 };

struct reader {
	XML_Parser parser;
	struct pzc_tibia_map *map;
	struct pzc_error *error;
	bool rooted, failed;
};

void pzc_put_as_utf8(struct pzc_buffer *out, const uint8_t *bytes, size_t count) {
	bool utf8 = true;
	for (size_t i = 0, owed = 0; i <= count && utf8; i++) {
		const uint8_t byte = i < count ? bytes[i] : 0;
		utf8 = ((byte & 0xC0) == 0x80) == (owed > 0);
		owed = owed ? owed - 1 : (size_t)(byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
	}
	for (size_t i = 0; i < count; i++) {
		const bool widens = !utf8 && bytes[i] >= 0x80;
		if (widens)
			pzc_push(out, (uint8_t)(0xC0 | bytes[i] >> 6));
		pzc_push(out, widens ? bytes[i] & 0xBF : bytes[i]);
	}
}

static const char *attribute(const char **attributes, const char *name) {
	for (; *attributes; attributes += 2)
		if (strcmp(*attributes, name) == 0)
			return attributes[1];
	return "";
}

/* 0 if it is absent. */
static uint32_t number(struct reader *reader, const char **attributes, const char *name,
                       uint32_t most) {
	const char *text = attribute(attributes, name);
	char *end;
	const long long value = strtoll(text, &end, 10);
	if (!*end && value >= 0 && value <= most)
		return (uint32_t)value;
	pzc_error_set(reader->error, "%s must be a whole number from 0 to %u, not \"%.40s\"", name,
	              most, text);
	reader->failed = true;
	return 0;
}

static void read_house(struct reader *reader, const char **attributes) {
	const char *guildhall = attribute(attributes, "guildhall");
	const struct pzc_house house = {
	    .id = number(reader, attributes, "houseid", UINT32_MAX),
	    .client_id = number(reader, attributes, "clientid", UINT32_MAX),
	    .town = number(reader, attributes, "townid", UINT32_MAX),
	    .rent = number(reader, attributes, "rent", UINT32_MAX),
	    .size = number(reader, attributes, "size", UINT32_MAX),
	    .beds = number(reader, attributes, "beds", UINT32_MAX),
	    .name = pzc_arena_text(&reader->map->arena, attribute(attributes, "name")),
	    .entry = {(int)number(reader, attributes, "entryx", PZC_MAP_SIDE - 1),
	              (int)number(reader, attributes, "entryy", PZC_MAP_SIDE - 1),
	              (int)number(reader, attributes, "entryz", PZC_FLOORS - 1)},
	    .guildhall = strcmp(guildhall, "true") == 0 || strcmp(guildhall, "1") == 0,
	};
	if (house.id)
		pzc_push(&reader->map->houses, house);
	if (reader->map->houses.count > MOST_HOUSES)
		reader->failed = !pzc_fail(reader->error, "there are over %d houses", MOST_HOUSES);
}

static void on_start(void *data, const char *name, const char **attributes) {
	struct reader *reader = data;
	if (!reader->rooted && strcmp(name, "houses") != 0)
		reader->failed = !pzc_fail(reader->error, "it starts with <%.40s>, not <houses>", name);
	else if (strcmp(name, "house") == 0)
		read_house(reader, attributes);
	reader->rooted = true;
	if (reader->failed)
		XML_StopParser(reader->parser, false);
}

static int by_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct pzc_house *)a)->id, ((const struct pzc_house *)b)->id);
}

static bool parse(struct pzc_tibia_map *map, const char *path, const struct pzc_buffer *text,
                  struct pzc_error *error) {
	struct pzc_error cause;
	struct reader reader = {pzc_allocated(XML_ParserCreate("UTF-8")), map, &cause, false, false};
	XML_SetUserData(reader.parser, &reader);
	XML_SetStartElementHandler(reader.parser, on_start);
	const bool ok =
	    XML_Parse(reader.parser, (const char *)text->items, (int)text->count, true) ||
	    pzc_fail(error, "%s:%lu: %s%s; correct it, or save the map again", path,
	             (unsigned long)XML_GetCurrentLineNumber(reader.parser),
	             reader.failed ? "" : "not valid XML: ",
	             reader.failed ? cause.message : XML_ErrorString(XML_GetErrorCode(reader.parser)));
	XML_ParserFree(reader.parser);
	pzc_sort(&map->houses, by_id);
	for (size_t i = 1; ok && i < map->houses.count; i++)
		if (map->houses.items[i].id == map->houses.items[i - 1].id)
			return pzc_fail(error, "%s: two houses have the houseid %u; give one of them another",
			                path, map->houses.items[i].id);
	return ok;
}

bool pzc_houses_read(struct pzc_tibia_map *map, const char *path, struct pzc_error *error) {
	struct pzc_input input;
	struct pzc_buffer bytes = {0}, text = {0};
	bool ok = pzc_input_open(&input, path, error) &&
	          (input.head.count || pzc_fail(error, "%s: it is empty; save the map again", path)) &&
	          pzc_input_read(&input, MOST_BYTES + 1, &bytes, error) &&
	          (bytes.count <= MOST_BYTES ||
	           pzc_fail(error, "%s: too large; the limit is %d MiB", path, MOST_BYTES >> 20));
	if (ok) {
		pzc_put_as_utf8(&text, bytes.items, bytes.count);
		ok = parse(map, path, &text, error);
	}
	pzc_input_close(&input);
	free(bytes.items);
	free(text.items);
	return ok;
}

void pzc_houses_encode(const struct pzc_tibia_map *map, struct pzc_buffer *xml) {
	pzc_put_text(xml, "<houses>\n");
	PZC_EACH (house, &map->houses) {
		pzc_put_text(xml, "\t<house name=\"");
		pzc_quote_xml(xml, house->name);
		pzc_put_format(xml,
		               "\" houseid=\"%u\" entryx=\"%d\" entryy=\"%d\" entryz=\"%d\" rent=\"%u\"%s"
		               " townid=\"%u\" size=\"%u\" clientid=\"%u\" beds=\"%u\" />\n",
		               house->id, house->entry.x, house->entry.y, house->entry.z, house->rent,
		               house->guildhall ? " guildhall=\"true\"" : "", house->town, house->size,
		               house->client_id, house->beds);
	}
	pzc_put_text(xml, "</houses>\n");
}
