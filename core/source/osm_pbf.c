/* OSM PBF, one block at a time. osm_pbf.proto describes the format. */
#include "base/quote.h"
#include "osm_pbf.pb-c.h"
#include "source/readers.h"

#include <string.h>
#include <zlib.h>

/* The format's own limits. */
enum { MOST_ENVELOPE_BYTES = 64 << 10, MOST_PAYLOAD_BYTES = 32 << 20 };

struct reader {
	struct pzc_input *input;
	struct pzc_osm *osm;
	struct pzc_error *error;
	struct pzc_buffer bytes, inflated;
	const Pbf__Block *block;
};

static bool damaged(struct reader *reader, const char *what) {
	return pzc_fail(reader->error, "the PBF is damaged (%s); download it again", what);
}

/* Wraps round instead of overflowing, which only a damaged file can cause. */
static int64_t stepped(int64_t value, int64_t step) {
	return (int64_t)((uint64_t)value + (uint64_t)step);
}

/* One exact division gives the same double as the decimal spelling in XML or JSON does. */
static double degrees(double nanodegrees) {
	return nanodegrees / 1e9;
}

static struct pzc_point position_of(const Pbf__Block *block, int64_t lon, int64_t lat) {
	return (struct pzc_point){degrees((double)block->lon_origin + (double)lon * block->unit),
	                          degrees((double)block->lat_origin + (double)lat * block->unit)};
}

static bool end_node(struct reader *reader, int64_t id, int64_t lon, int64_t lat) {
	return pzc_osm_end_node(reader->osm, id, position_of(reader->block, lon, lat), reader->error);
}

static bool add_tag(struct reader *reader, uint32_t key, uint32_t value) {
	const Pbf__Block__Strings *strings = reader->block->strings;
	if (key >= strings->n_texts || value >= strings->n_texts)
		return damaged(reader, "a tag is not in the string table");
	if (pzc_find_not_utf8(strings->texts[key]) || pzc_find_not_utf8(strings->texts[value]))
		return pzc_fail(
		    reader->error,
		    "the text of a tag \"%s\" is not UTF-8; take the data that the PBF was made from, "
		    "save it as UTF-8, and convert it again",
		    strings->texts[key]);
	pzc_osm_add_tag(reader->osm, strings->texts[key], strings->texts[value]);
	return true;
}

static bool add_tags(struct reader *reader, const uint32_t *keys, size_t key_count,
                     const uint32_t *values, size_t value_count) {
	bool ok = key_count == value_count || damaged(reader, "keys and values differ in number");
	for (size_t i = 0; ok && i < key_count; i++)
		ok = add_tag(reader, keys[i], values[i]);
	return ok;
}

static bool read_node(struct reader *reader, const Pbf__Node *node) {
	return add_tags(reader, node->keys, node->n_keys, node->values, node->n_values) &&
	       end_node(reader, node->id, node->lon, node->lat);
}

static bool read_packed_nodes(struct reader *reader, const Pbf__PackedNodes *nodes) {
	if (nodes->n_lat_steps != nodes->n_id_steps || nodes->n_lon_steps != nodes->n_id_steps)
		return damaged(reader, "nodes and positions differ in number");
	int64_t id = 0, lon = 0, lat = 0;
	for (size_t i = 0, tag = 0; i < nodes->n_id_steps; i++, tag++) {
		for (; tag + 1 < nodes->n_tags && nodes->tags[tag]; tag += 2)
			if (!add_tag(reader, nodes->tags[tag], nodes->tags[tag + 1]))
				return false;
		id = stepped(id, nodes->id_steps[i]);
		lon = stepped(lon, nodes->lon_steps[i]);
		lat = stepped(lat, nodes->lat_steps[i]);
		if (!end_node(reader, id, lon, lat))
			return false;
	}
	return true;
}

static bool read_way(struct reader *reader, const Pbf__Way *way) {
	const size_t count = way->n_node_steps;
	const bool located = way->n_lon_steps == count && way->n_lat_steps == count;
	int64_t node = 0, lon = 0, lat = 0;
	for (size_t i = 0; i < count; i++) {
		node = stepped(node, way->node_steps[i]);
		struct pzc_osm_corner corner = {.node = node, .form = PZC_CORNER_NODE};
		if (located) {
			lon = stepped(lon, way->lon_steps[i]);
			lat = stepped(lat, way->lat_steps[i]);
			corner.position = position_of(reader->block, lon, lat);
			/* osmium puts a node that it lacks off the globe. */
			const bool known = pzc_position_check(corner.position, reader->error);
			corner.form = known ? PZC_CORNER_POSITION : PZC_CORNER_NODE;
		}
		pzc_push(&reader->osm->corners, corner);
	}
	const bool ok = add_tags(reader, way->keys, way->n_keys, way->values, way->n_values);
	pzc_osm_end_way(reader->osm, way->id);
	return ok;
}

static bool read_relation(struct reader *reader, const Pbf__Relation *relation) {
	const Pbf__Block__Strings *strings = reader->block->strings;
	const size_t count = relation->n_member_steps;
	if (relation->n_roles != count || relation->n_member_types != count)
		return damaged(reader, "members and roles differ in number");
	int64_t member = 0;
	for (size_t i = 0; i < count; i++) {
		const uint32_t role = relation->roles[i];
		if (role >= strings->n_texts)
			return damaged(reader, "a role is not in the string table");
		member = stepped(member, relation->member_steps[i]);
		if (relation->member_types[i] == PZC_OSM_WAY)
			pzc_osm_end_member(reader->osm, member, strcmp(strings->texts[role], "inner") == 0);
	}
	const bool ok =
	    add_tags(reader, relation->keys, relation->n_keys, relation->values, relation->n_values);
	pzc_osm_end_relation(reader->osm, relation->id);
	return ok;
}

static bool read_group(struct reader *reader, const Pbf__Group *group) {
	bool ok = !group->packed || read_packed_nodes(reader, group->packed);
	for (size_t i = 0; ok && i < group->n_nodes; i++)
		ok = read_node(reader, group->nodes[i]);
	for (size_t i = 0; ok && i < group->n_ways; i++)
		ok = read_way(reader, group->ways[i]);
	for (size_t i = 0; ok && i < group->n_relations; i++)
		ok = read_relation(reader, group->relations[i]);
	return ok;
}

static bool read_block(struct reader *reader, ProtobufCBinaryData data) {
	Pbf__Block *block = pbf__block__unpack(NULL, data.len, data.data);
	if (!block)
		return damaged(reader, "a block cannot be decoded");
	reader->block = block;
	bool ok = true;
	for (size_t i = 0; ok && i < block->n_groups; i++)
		ok = read_group(reader, block->groups[i]);
	pbf__block__free_unpacked(block, NULL);
	return ok;
}

static bool read_header(struct reader *reader, ProtobufCBinaryData data) {
	Pbf__Header *header = pbf__header__unpack(NULL, data.len, data.data);
	if (!header)
		return damaged(reader, "the header cannot be decoded");
	bool ok = true;
	for (size_t i = 0; ok && i < header->n_needs; i++)
		if (strcmp(header->needs[i], "OsmSchema-V0.6") != 0 &&
		    strcmp(header->needs[i], "DenseNodes") != 0)
			ok = pzc_fail(reader->error,
			              "the PBF uses %s, which pzc does not read; use an ordinary extract",
			              header->needs[i]);
	const Pbf__Header__Bounds *box = header->bounds;
	if (box)
		pzc_extent_merge(
		    &reader->osm->features->declared_bounds,
		    (struct pzc_extent){{degrees((double)box->west), degrees((double)box->south)},
		                        {degrees((double)box->east), degrees((double)box->north)}});
	pbf__header__free_unpacked(header, NULL);
	return ok;
}

static bool unwrap(struct reader *reader, const Pbf__Payload *payload, ProtobufCBinaryData *data) {
	*data = payload->plain;
	if (payload->has_plain)
		return true;
	if (!payload->has_deflated)
		return pzc_fail(reader->error,
		                "the PBF is not compressed with zlib; convert it with \"osmium cat\"");
	if (payload->plain_size < 0 || payload->plain_size > MOST_PAYLOAD_BYTES)
		return damaged(reader, "a block is too large");
	uLongf size = (uLongf)payload->plain_size;
	pzc_list_reserve(&reader->inflated, size);
	if (uncompress(reader->inflated.items, &size, payload->deflated.data, payload->deflated.len) !=
	    Z_OK)
		return damaged(reader, "a block cannot be inflated");
	*data = (ProtobufCBinaryData){size, reader->inflated.items};
	return true;
}

static bool cut_short(struct reader *reader) {
	return pzc_fail(reader->error,
	                "the PBF is truncated: it ends in the middle of a block; download it again");
}

static bool take(struct reader *reader, int64_t size, int64_t most) {
	if (size < 0 || size > most)
		return damaged(reader, "a block has an impossible size");
	reader->bytes.count = 0;
	return pzc_input_read(reader->input, (size_t)size, &reader->bytes, reader->error) &&
	       (reader->bytes.count == (size_t)size || cut_short(reader));
}

static bool read_payload(struct reader *reader, const Pbf__Envelope *envelope) {
	if (!take(reader, envelope->payload_size, MOST_PAYLOAD_BYTES))
		return false;
	reader->osm->cut.block++;
	if (!pzc_cut_needs_block(&reader->osm->cut))
		return true;
	Pbf__Payload *payload = pbf__payload__unpack(NULL, reader->bytes.count, reader->bytes.items);
	if (!payload)
		return damaged(reader, "a block cannot be unwrapped");
	ProtobufCBinaryData data;
	bool ok = unwrap(reader, payload, &data);
	if (ok && strcmp(envelope->content, "OSMHeader") == 0)
		ok = read_header(reader, data);
	else if (ok && strcmp(envelope->content, "OSMData") == 0)
		ok = read_block(reader, data) && pzc_osm_check_size(reader->osm, reader->error);
	pbf__payload__free_unpacked(payload, NULL);
	return ok;
}

static bool read_envelope(struct reader *reader, int64_t size) {
	if (!take(reader, size, MOST_ENVELOPE_BYTES))
		return false;
	Pbf__Envelope *envelope = pbf__envelope__unpack(NULL, reader->bytes.count, reader->bytes.items);
	if (!envelope)
		return damaged(reader, "a block has no heading");
	const bool ok = read_payload(reader, envelope);
	pbf__envelope__free_unpacked(envelope, NULL);
	return ok;
}

static bool read_envelopes(struct reader *reader) {
	for (;;) {
		reader->bytes.count = 0;
		if (!pzc_input_read(reader->input, 4, &reader->bytes, reader->error))
			return false;
		if (reader->bytes.count < 4)
			return reader->bytes.count == 0 || cut_short(reader);
		const uint8_t *size = reader->bytes.items;
		if (!read_envelope(reader, (int64_t)size[0] << 24 | size[1] << 16 | size[2] << 8 | size[3]))
			return false;
	}
}

bool pzc_read_osm_pbf(struct pzc_input *input, struct pzc_osm *osm, struct pzc_error *error) {
	struct reader reader = {.input = input, .osm = osm, .error = error};
	const bool ok = read_envelopes(&reader);
	free(reader.bytes.items);
	free(reader.inflated.items);
	return ok || pzc_fail_in(error, "%s", input->path);
}
