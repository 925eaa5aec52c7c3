/* The files are assembled here by field number, so that a mistake in osm_pbf.proto would show. */
#include "reading.h"

#include <zlib.h>

struct bytes {
	uint8_t items[512];
	size_t count;
};

static void append(struct bytes *to, const void *items, size_t count) {
	assert_true(to->count + count <= sizeof to->items);
	memcpy(to->items + to->count, items, count);
	to->count += count;
}

static void varint(struct bytes *to, uint64_t value) {
	do
		append(to, &(uint8_t){(value & 0x7F) | (value > 0x7F) << 7}, 1);
	while (value >>= 7);
}

static uint64_t zigzag(int64_t value) {
	return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static void number(struct bytes *to, unsigned field, uint64_t value) {
	varint(to, field << 3);
	varint(to, value);
}

static void nested(struct bytes *to, unsigned field, const void *items, size_t count) {
	varint(to, field << 3 | 2);
	varint(to, count);
	append(to, items, count);
}

static void message(struct bytes *to, unsigned field, struct bytes inner) {
	nested(to, field, inner.items, inner.count);
}

static void text(struct bytes *to, unsigned field, const char *value) {
	nested(to, field, value, strlen(value));
}

static struct bytes packed(const uint64_t *values, size_t count) {
	struct bytes list = {0};
	for (size_t i = 0; i < count; i++)
		varint(&list, values[i]);
	return list;
}

#define LIST(...) packed((uint64_t[]){__VA_ARGS__}, PZC_COUNT(((uint64_t[]){__VA_ARGS__})))

static void blob(struct bytes *file, const char *kind, struct bytes content, bool deflated) {
	struct bytes payload = {0}, envelope = {0};
	if (deflated) {
		uint8_t squeezed[sizeof content.items];
		uLongf size = sizeof squeezed;
		assert_int_equal(compress(squeezed, &size, content.items, content.count), Z_OK);
		number(&payload, 2, content.count);
		nested(&payload, 3, squeezed, size);
	} else {
		message(&payload, 1, content);
	}
	text(&envelope, 1, kind);
	number(&envelope, 3, payload.count);
	append(file, (uint8_t[]){0, 0, 0, (uint8_t)envelope.count}, 4);
	append(file, envelope.items, envelope.count);
	append(file, payload.items, payload.count);
}

/* ---- A triangular pond with a gate at its second corner ---- */

enum { BARRIER = 1, GATE, NATURAL, WATER, TYPE, MULTIPOLYGON, OUTER };

struct form {
	bool dense, deflated, shifted;
	const char *needs;
	unsigned gate; /* the string that names it, if not the right one */
};

static const int64_t longitudes[] = {-584030001, -584020000, -584020000};
static const int64_t latitudes[] = {555532000, 555532000, 555542007};

static struct bytes plain_nodes(struct form form) {
	struct bytes group = {0};
	for (int i = 0; i < 3; i++) {
		struct bytes node = {0};
		number(&node, 1, zigzag(12345678901 + i));
		if (i == 1) {
			message(&node, 2, LIST(BARRIER));
			message(&node, 3, LIST(form.gate ? form.gate : GATE));
		}
		number(&node, 8, zigzag(latitudes[i]));
		number(&node, 9, zigzag(longitudes[i]));
		message(&group, 1, node);
	}
	return group;
}

static struct bytes steps(const int64_t values[3]) {
	return LIST(zigzag(values[0]), zigzag(values[1] - values[0]), zigzag(values[2] - values[1]));
}

static struct bytes dense_nodes(struct form form) {
	struct bytes group = {0}, nodes = {0};
	message(&nodes, 1, LIST(zigzag(12345678901), zigzag(1), zigzag(1)));
	message(&nodes, 8, steps(latitudes));
	message(&nodes, 9, steps(longitudes));
	message(&nodes, 10, LIST(0, BARRIER, form.gate ? form.gate : GATE, 0, 0));
	message(&group, 2, nodes);
	return group;
}

static struct bytes block(struct form form) {
	static const char *const words[] = {"",      "barrier", "gate",         "natural",
	                                    "water", "type",    "multipolygon", "outer"};
	struct bytes content = {0}, strings = {0}, way = {0}, ways = {0}, area = {0}, areas = {0};
	for (size_t i = 0; i < PZC_COUNT(words); i++)
		text(&strings, 1, words[i]);
	number(&way, 1, 5);
	message(&way, 8, LIST(zigzag(12345678901), zigzag(1), zigzag(1), zigzag(-2)));
	message(&ways, 3, way);
	number(&area, 1, 6);
	message(&area, 2, LIST(TYPE, NATURAL));
	message(&area, 3, LIST(MULTIPOLYGON, WATER));
	message(&area, 8, LIST(0, OUTER));
	message(&area, 9, LIST(zigzag(77), zigzag(5 - 77)));
	message(&area, 10, LIST(0, 1));
	message(&areas, 4, area);

	message(&content, 1, strings);
	message(&content, 2, form.dense ? dense_nodes(form) : plain_nodes(form));
	message(&content, 2, ways);
	message(&content, 2, areas);
	if (form.shifted) {
		number(&content, 17, 10);
		number(&content, 19, 1000000000);
		number(&content, 20, 2000000000);
	}
	return content;
}

static struct bytes header(struct form form) {
	struct bytes file = {0}, content = {0}, bounds = {0};
	static const int64_t west_east_north_south[] = {-59, -58, 56, 55};
	for (unsigned i = 0; i < 4; i++)
		number(&bounds, i + 1, zigzag(west_east_north_south[i] * 1000000000));
	message(&content, 1, bounds);
	text(&content, 4, form.needs ? form.needs : "OsmSchema-V0.6");
	blob(&file, "OSMHeader", content, form.deflated);
	return file;
}

static struct bytes pond(struct form form) {
	struct bytes file = header(form);
	blob(&file, "OSMData", block(form), form.deflated);
	return file;
}

static const char *saved(struct bytes file) {
	return scratch_file("pond.osm.pbf", file.items, file.count);
}

TEST(plain_and_dense_nodes_read_alike_deflated_or_not) {
	for (int i = 0; i < 4; i++) {
		read_files(saved(pond((struct form){.dense = i & 1, .deflated = i & 2})));
		assert_int_equal(features.count, 2);
		assert_string_equal(tag_of("osm-node-12345678902", "barrier"), "gate");
		assert_string_equal(shape_of("osm-node-12345678902"), "point -58.402 55.5532");
		assert_string_equal(tag_of("osm-relation-6", "natural"), "water");
		const struct pzc_extent extent = pzc_shape_extent(&feature("osm-relation-6")->shape);
		assert_memory_equal(&extent,
		                    (&(struct pzc_extent){{-58.4030001, 55.5532}, {-58.402, 55.5542007}}),
		                    sizeof extent);
		assert_memory_equal(&features.declared_bounds, (&(struct pzc_extent){{-59, 55}, {-58, 56}}),
		                    sizeof extent);
	}
}

TEST(a_block_may_have_its_own_unit_and_origin) {
	read_files(saved(pond((struct form){.dense = true, .shifted = true})));
	assert_string_equal(shape_of("osm-node-12345678902"), "point -3.8402 6.55532");
}

TEST(a_file_that_needs_more_than_pzc_knows_is_refused) {
	assert_file_refused(saved(pond((struct form){.needs = "HistoricalInformation"})),
	                    "HistoricalInformation");
}

TEST(a_tag_beyond_the_string_table_is_refused) {
	assert_file_refused(saved(pond((struct form){.gate = OUTER + 1})), "string table");
	assert_file_refused(saved(pond((struct form){.gate = OUTER + 1, .dense = true})),
	                    "string table");
}

TEST(a_file_cut_within_a_block_is_refused) {
	const struct form form = {.dense = true, .deflated = true};
	struct bytes file = pond(form);
	for (const size_t header_end = header(form).count; --file.count > header_end;)
		assert_file_refused(saved(file), "truncated");
}

TEST(damage_to_deflated_data_is_noticed) {
	struct bytes file = pond((struct form){.deflated = true});
	file.items[file.count - 20] ^= 1;
	assert_file_refused(saved(file), "damaged");
}

TEST(any_changed_byte_gives_sound_features_or_an_error) {
	for (int i = 0; i < 2000; i++) {
		struct bytes file = pond((struct form){.dense = i % 2});
		const int place = random_int(0, (int)file.count - 1);
		file.items[place] = (uint8_t)random_int(0, 255);
		assert_sound_or_refused(saved(file));
	}
}
