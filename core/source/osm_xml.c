/* OSM XML, streamed through expat: API downloads, JOSM's files and Overpass replies. */
#include "base/quote.h"
#include "source/caps.h"
#include "source/readers.h"

#include <errno.h>
#include <expat.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 16 };

/* How deep an XML element lies: <osm>, then <way>, then <nd>. */
enum { ROOT = 1, ELEMENT = 2, CHILD = 3 };

struct reader {
	XML_Parser parser;
	struct pzc_osm *osm;
	struct pzc_error *error;
	bool failed;
	int depth;
	struct {
		enum pzc_osm_type type;
		int64_t id;
		struct pzc_point position;
		bool gone; /* deleted, or replaced by a later version */
	} element;
	struct {
		bool is_way, inner;
		int64_t id;
	} member;
	bool in_remark;
	struct pzc_buffer remark;
};

static const char *attribute(const char **attributes, const char *name) {
	for (; *attributes; attributes += 2)
		if (strcmp(attributes[0], name) == 0)
			return attributes[1];
	return NULL;
}

static bool attribute_is(const char **attributes, const char *name, const char *wanted) {
	const char *value = attribute(attributes, name);
	return value && strcmp(value, wanted) == 0;
}

static bool read_id(struct reader *reader, const char **attributes, const char *name, int64_t *id) {
	const char *text = attribute(attributes, name);
	char *end = NULL;
	errno = 0;
	*id = text ? strtoll(text, &end, 10) : 0;
	return (end != text && !*end && !errno) ||
	       pzc_fail(reader->error, "the attribute \"%s\" must be a whole number", name);
}

static bool read_number(struct reader *reader, const char **attributes, const char *name,
                        double *number) {
	const char *text = attribute(attributes, name);
	char *end = NULL;
	*number = text ? strtod(text, &end) : 0;
	return (end != text && !*end) ||
	       pzc_fail(reader->error, "the attribute \"%s\" must be a number, such as 55.5532", name);
}

static bool read_position(struct reader *reader, const char **attributes, const char *longitude,
                          const char *latitude, struct pzc_point *position) {
	return read_number(reader, attributes, longitude, &position->x) &&
	       read_number(reader, attributes, latitude, &position->y) &&
	       pzc_position_check(*position, reader->error);
}

static bool read_bounds(struct reader *reader, const char **attributes) {
	struct pzc_extent bounds;
	if (!read_position(reader, attributes, "minlon", "minlat", &bounds.least) ||
	    !read_position(reader, attributes, "maxlon", "maxlat", &bounds.most))
		return false;
	pzc_extent_merge(&reader->osm->features->declared_bounds, bounds);
	return true;
}

static bool check_root(struct reader *reader, const char *name) {
	if (strcmp(name, "osmChange") == 0)
		return pzc_fail(reader->error, "this is an osmChange file, which holds only edits; export "
		                               "the whole area, or use \"osmium apply-changes\"");
	return strcmp(name, "osm") == 0 ||
	       pzc_fail(reader->error,
	                "this XML starts with <%s>, not <osm>; export the area as OSM data", name);
}

static bool start_element(struct reader *reader, const char *name, const char **attributes) {
	reader->element.type = pzc_osm_type_named(name);
	reader->in_remark = strcmp(name, "remark") == 0;
	if (reader->element.type == PZC_OSM_TYPES)
		return strcmp(name, "bounds") != 0 || read_bounds(reader, attributes);
	if (!read_id(reader, attributes, "id", &reader->element.id))
		return false;
	const char *number = attribute(attributes, "version");
	const struct pzc_osm_version version = {reader->element.type, reader->element.id,
	                                        number ? strtoll(number, NULL, 10) : 0,
	                                        attribute_is(attributes, "action", "delete") ||
	                                            attribute_is(attributes, "visible", "false")};
	reader->element.gone = !pzc_versions_admit(reader->osm->versions, version);
	return reader->element.type != PZC_OSM_NODE || reader->element.gone ||
	       read_position(reader, attributes, "lon", "lat", &reader->element.position);
}

static bool read_corner(struct reader *reader, const char **attributes) {
	struct pzc_osm_corner corner = {.form = PZC_CORNER_GAP};
	bool ok = true;
	if (attribute(attributes, "lat")) {
		corner.form = PZC_CORNER_POSITION;
		ok = read_position(reader, attributes, "lon", "lat", &corner.position);
	} else if (attribute(attributes, "ref")) {
		corner.form = PZC_CORNER_NODE;
		ok = read_id(reader, attributes, "ref", &corner.node);
	}
	pzc_push(&reader->osm->corners, corner);
	return ok;
}

static bool start_child(struct reader *reader, const char *name, const char **attributes) {
	if (reader->depth > PZC_DEEPEST_NESTING)
		return pzc_fail(reader->error,
		                "elements are nested deeper than the limit of %d; export it again",
		                PZC_DEEPEST_NESTING);
	if (strcmp(name, "nd") == 0)
		return read_corner(reader, attributes);
	if (strcmp(name, "member") == 0) {
		reader->member.is_way = attribute_is(attributes, "type", "way");
		reader->member.inner = attribute_is(attributes, "role", "inner");
		return read_id(reader, attributes, "ref", &reader->member.id);
	}
	if (strcmp(name, "tag") == 0) {
		const char *key = attribute(attributes, "k"), *value = attribute(attributes, "v");
		if (!key || !value)
			return pzc_fail(reader->error, "a <tag> needs the attributes \"k\" and \"v\"");
		pzc_osm_add_tag(reader->osm, key, value);
	}
	return true;
}

static bool end_element(struct reader *reader) {
	struct pzc_osm *osm = reader->osm;
	reader->in_remark = false;
	if (reader->element.gone || reader->element.type == PZC_OSM_TYPES)
		pzc_osm_discard(osm);
	else if (reader->element.type == PZC_OSM_WAY)
		pzc_osm_end_way(osm, reader->element.id);
	else if (reader->element.type == PZC_OSM_RELATION)
		pzc_osm_end_relation(osm, reader->element.id);
	else
		return pzc_osm_end_node(osm, reader->element.id, reader->element.position, reader->error);
	return true;
}

static void stop_unless(struct reader *reader, bool ok) {
	if (!ok) {
		reader->failed = true;
		XML_StopParser(reader->parser, XML_FALSE);
	}
}

static void on_start(void *data, const char *name, const char **attributes) {
	struct reader *reader = data;
	if (++reader->depth == ROOT)
		stop_unless(reader, check_root(reader, name));
	else if (reader->depth == ELEMENT)
		stop_unless(reader, start_element(reader, name, attributes));
	else
		stop_unless(reader, start_child(reader, name, attributes));
}

static void on_end(void *data, const char *name) {
	struct reader *reader = data;
	const int depth = reader->depth--;
	if (reader->failed)
		return;
	if (!pzc_osm_check_size(reader->osm, reader->error))
		stop_unless(reader, false);
	else if (depth == ELEMENT)
		stop_unless(reader, end_element(reader));
	else if (depth == CHILD && strcmp(name, "member") == 0 && reader->member.is_way)
		pzc_osm_end_member(reader->osm, reader->member.id, reader->member.inner);
}

static void on_text(void *data, const char *text, int length) {
	struct reader *reader = data;
	if (reader->in_remark && reader->remark.count < BLOCK_BYTES)
		pzc_put(&reader->remark, text, (size_t)length);
}

static int on_unknown_encoding(void *data, const char *name, XML_Encoding *encoding) {
	(void)encoding;
	struct reader *reader = data;
	reader->failed = true;
	pzc_error_set(
	    reader->error,
	    "the file declares the encoding %s; save it as UTF-8, with encoding=\"UTF-8\" in this line",
	    name);
	return XML_STATUS_ERROR;
}

/* Expat calls such bytes only "an invalid token". */
static bool stopped_at_foreign_text(XML_Parser parser) {
	int offset, size;
	const char *context = XML_GetInputContext(parser, &offset, &size);
	char character[5] = {0};
	for (int i = 0; context && i < 4 && offset + i < size; i++)
		character[i] = context[offset + i];
	return XML_GetErrorCode(parser) == XML_ERROR_INVALID_TOKEN &&
	       pzc_find_not_utf8(character) == character;
}

static bool fail_to_parse(struct reader *reader, const char *path, bool at_end) {
	if (!reader->failed && stopped_at_foreign_text(reader->parser))
		pzc_error_set(reader->error, PZC_NOT_UTF8);
	else if (!reader->failed)
		pzc_error_set(reader->error, "not valid XML: %s; %s",
		              XML_ErrorString(XML_GetErrorCode(reader->parser)),
		              at_end ? "the file looks cut short, so download it again"
		                     : "correct it or export it again");
	return pzc_fail_in(reader->error, "%s:%lu", path,
	                   (unsigned long)XML_GetCurrentLineNumber(reader->parser));
}

static bool parse(struct reader *reader, struct pzc_input *input) {
	struct pzc_buffer block = {0};
	bool ok = true;
	for (bool at_end = false; ok && !at_end; block.count = 0) {
		ok = pzc_input_read(input, BLOCK_BYTES, &block, reader->error);
		at_end = block.count == 0;
		if (ok && XML_Parse(reader->parser, (const char *)block.items, (int)block.count, at_end) !=
		              XML_STATUS_OK)
			ok = fail_to_parse(reader, input->path, at_end);
	}
	free(block.items);
	return ok;
}

bool pzc_read_osm_xml(struct pzc_input *input, struct pzc_osm *osm, struct pzc_error *error) {
	struct reader reader = {
	    .parser = pzc_allocated(XML_ParserCreate(NULL)), .osm = osm, .error = error};
	XML_SetUserData(reader.parser, &reader);
	XML_SetElementHandler(reader.parser, on_start, on_end);
	XML_SetCharacterDataHandler(reader.parser, on_text);
	XML_SetUnknownEncodingHandler(reader.parser, on_unknown_encoding, &reader);
	const bool ok =
	    parse(&reader, input) && (pzc_osm_check_remark(pzc_buffer_text(&reader.remark), error) ||
	                              pzc_fail_in(error, "%s", input->path));
	XML_ParserFree(reader.parser);
	free(reader.remark.items);
	return ok;
}
