/* What holds for every format: recognising it, unpacking it, merging files, surviving damage. */
#include "reading.h"

#include "base/os.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#define COLLECTION(members) "{'type':'FeatureCollection','features':[" members "]}"
#define NAMED(id, name) "{'type':'Feature','id':'" id "','properties':{'name':'" name "'}}"
#define RING "[[0,0],[1,0],[1,1],[0,0]]"
#define SHAPED(id, type, points) \
	"{'type':'Feature','id':'" id "','geometry':{'type':'" type "','coordinates':" points "}}"
#define AS_LINE SHAPED("w1", "LineString", RING)
#define AS_AREA SHAPED("a2", "Polygon", "[" RING "]")

static const char xml[] =
    "<osm><node id='1' lon='0' lat='0'><tag k='name' v='gate'/></node><node id='2' lon='1' "
    "lat='0'/>"
    "<node id='3' lon='1' lat='1'/><way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='1'/>"
    "<tag k='name' v='old'/><tag k='height' v='3'/></way><relation id='1'>"
    "<member type='way' ref='1' role='outer'/><tag k='type' v='multipolygon'/></relation></osm>";

static const char overpass[] =
    "{'elements':[{'type':'node','id':1,'lon':0,'lat':0},{'type':'node','id':2,'lon':1,'lat':0},"
    "{'type':'way','id':1,'nodes':[1,2],'tags':{'a':'b'}},{'type':'relation','id':1,'members':["
    "{'type':'way','ref':1},{'type':'way','ref':2,'geometry':[{'lon':1,'lat':0},{'lon':1,'lat':1},"
    "{'lon':0,'lat':0}]}],'tags':{'type':'multipolygon'}}]}";

static const char geojson[] = COLLECTION(AS_AREA "," NAMED("x", "y") "," AS_LINE);
static const char *const texts[] = {xml, overpass, geojson};

TEST(a_later_file_replaces_whole_features_by_id) {
	read_files(source_file("a", xml),
	           source_file("b", COLLECTION(NAMED("way/1", "new") "," NAMED("cad-1", "plot"))));
	assert_int_equal(features.count, 4);
	assert_string_equal(tag_of("osm-way-1", "name"), "new");
	assert_string_equal(tag_of("osm-way-1", "height"), "(none)");
	assert_string_equal(tag_of("osm-node-1", "name"), "gate");
	assert_false(feature("osm-way-1")->duplicated);
	assert_string_equal(notes(), "");
}

TEST(one_id_for_two_features_of_a_file_is_a_duplicate) {
	const char *twice =
	    source_file("twice", COLLECTION(NAMED("x", "first") "," NAMED("x", "last")));
	read_files(source_file("before", NAMED("x", "before")), twice);
	assert_string_equal(tag_of("x", "name"), "last");
	assert_true(feature("x")->duplicated);
	assert_contains(notes(), "twice: different features have the id geo-x");
}

TEST(an_exact_repeat_is_not_a_duplicate) {
	read_text(COLLECTION(NAMED("x", "same") "," NAMED("x", "same")));
	assert_int_equal(features.count, 1);
	assert_false(feature("x")->duplicated);
}

TEST(a_way_exported_as_line_and_area_is_the_line) {
	static const char *const orders[] = {COLLECTION(AS_LINE "," AS_AREA),
	                                     COLLECTION(AS_AREA "," AS_LINE)};
	for (size_t i = 0; i < PZC_COUNT(orders); i++) {
		read_text(orders[i]);
		assert_string_equal(shape_of("osm-way-1"), "line 0 0,1 0,1 1,0 0");
		assert_false(feature("osm-way-1")->duplicated);
	}
}

TEST(a_duplicate_stays_one_whatever_follows_it) {
	read_text(COLLECTION(NAMED("w1", "other") "," AS_LINE "," AS_LINE));
	assert_true(feature("osm-way-1")->duplicated);
}

TEST(short_ids_that_osmium_cannot_have_written_stay_as_they_are) {
	static const char *const proofs[] = {
	    SHAPED("w1", "Polygon", "[" RING "]"),
	    SHAPED("w1", "LineString", "[[5,5],[6,5],[6,6],[5,5]]"),
	    SHAPED("a1", "Polygon", "[" RING "]"),
	    SHAPED("a4", "Point", "[0,0]"),
	    SHAPED("n1", "LineString", RING),
	};
	for (size_t i = 0; i < PZC_COUNT(proofs); i++) {
		read_text(pzc_arena_format(&scratch, COLLECTION("%s," AS_AREA "," NAMED("way/9", "x")),
		                           proofs[i]));
		assert_int_equal(features.count, 3);
		assert_false(feature("a2")->duplicated);
		assert_string_equal(tag_of("osm-way-9", "name"), "x");
	}
}

TEST(an_area_that_osmium_trimmed_is_still_its_way) {
	read_text(COLLECTION(AS_AREA
	                     "," SHAPED("w1", "LineString", "[[0,0],[1,0],[3,0],[1,0],[1,1],[0,0]]")));
	assert_int_equal(features.count, 1);
	assert_non_null(feature("osm-way-1"));
}

TEST(text_that_is_not_utf8_is_refused_with_its_line) {
	static const char *const forms[] = {
	    "{'type':'Feature',\n'properties':{'name':'%s'}}",
	    "{'type':'Feature'}\n{'type':'Feature','properties':{'%s':'x'}}",
	    "{'elements':[\n{'type':'node','id':1,'lon':0,'lat':0,'tags':{'name':'%s'}}]}",
	    "<osm>\n<node id='1' lon='0' lat='0'><tag k='name' v='%s'/></node></osm>",
	};
	static const char *const foreign[] = {"\xCF\xE8\xEB\xFC\xED\xE0", "Caf\xE9", "\xB9 5", "\xFF"};
	for (size_t i = 0; i < PZC_COUNT(forms); i++) {
		const char *gap = strstr(forms[i], "%s");
		const char *start = pzc_arena_format(&scratch, "%.*s", (int)(gap - forms[i]), forms[i]);
		read_text(pzc_arena_format(&scratch, "%sПильна \xEF\xBF\xBD%s", start, gap + 2));
		assert_refused(pzc_arena_format(&scratch, "%s\xD0", start), "cut short");
		for (size_t j = 0; j < PZC_COUNT(foreign); j++) {
			assert_refused(pzc_arena_format(&scratch, "%s%s%s", start, foreign[j], gap + 2),
			               "save it as UTF-8");
			assert_contains(read_error.message, "place:2:");
		}
	}
}

TEST(a_file_without_features_is_noted) {
	read_text(COLLECTION(""));
	assert_contains(notes(), "holds no features");
}

TEST(content_decides_the_format_after_any_byte_order_mark) {
	for (size_t i = 0; i < PZC_COUNT(texts); i++) {
		read_files(
		    source_file("wrong.pbf", pzc_arena_format(&scratch, "\xEF\xBB\xBF\r\n %s", texts[i])));
		assert_contains(shape_of("osm-way-1"), "line 0 0,1 0");
	}
}

TEST(what_is_not_map_data_is_explained) {
	assert_file_refused(scratch_path("absent"), "no such file");
	assert_file_refused(scratch_path("."), "folder");
	assert_refused("", "empty");
	assert_refused(" \n", "empty");
	assert_refused("\xFF\xFE{", "UTF-16");
	assert_file_refused(scratch_path("maps\\place"), "backslash");
	assert_refused("lon,lat\n1,2\n", "not map data");
}

static struct pzc_buffer compressed(const char *text, int filter) {
	enum { ROOM = 4096 };
	struct pzc_buffer out = {.items = pzc_arena_alloc(&scratch, ROOM, 1)};
	struct archive *archive = archive_write_new();
	struct archive_entry *entry = archive_entry_new();
	archive_entry_set_filetype(entry, AE_IFREG);
	archive_write_set_format_raw(archive);
	assert_int_equal(archive_write_add_filter(archive, filter), ARCHIVE_OK);
	archive_write_open_memory(archive, out.items, ROOM, &out.count);
	archive_write_header(archive, entry);
	archive_write_data(archive, text, strlen(text));
	assert_int_equal(archive_write_free(archive), ARCHIVE_OK);
	archive_entry_free(entry);
	return out;
}

TEST(compressed_files_are_unpacked_unless_cut_short) {
	static const int filters[] = {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ,
	                              ARCHIVE_FILTER_ZSTD};
	for (size_t i = 0; i < PZC_COUNT(filters); i++) {
		const struct pzc_buffer file = compressed(xml, filters[i]);
		read_files(scratch_file("packed", file.items, file.count));
		assert_int_equal(features.count, 3);
		assert_file_refused(scratch_file("packed", file.items, file.count / 2), "again");
	}
}

/* A stored block of deflate keeps the text as it is, so only the checksum can tell of a change. */
TEST(a_gzip_file_with_a_wrong_checksum_is_refused) {
	const char *path = scratch_path("packed");
	gzFile packed = gzopen(path, "wb0");
	assert_int_equal(gzprintf(packed, "%s", xml), strlen(xml));
	for (int i = 0; i < 300000; i++)
		gzputc(packed, ' ');
	assert_int_equal(gzclose(packed), Z_OK);
	read_files(path);
	struct pzc_buffer file = {0};
	assert_true(pzc_file_read(path, 1 << 20, &file, &read_error));
	uint8_t *text = memchr(file.items + 15, '<', file.count - 15);
	const size_t harmless = (size_t)(strstr(xml, "gate") - xml), breaking = strlen("<osm");
	text[harmless]++;
	assert_file_refused(scratch_file("packed", file.items, file.count), "it is damaged");
	text[breaking]++;
	assert_file_refused(scratch_file("packed", file.items, file.count), "it is damaged");
	free(file.items);
}

TEST(text_that_is_cut_anywhere_is_refused) {
	for (size_t i = 0; i < PZC_COUNT(texts); i++)
		for (int length = 1; texts[i][length]; length++)
			assert_refused(pzc_arena_format(&scratch, "%.*s", length, texts[i]), "again");
}

TEST(any_changed_character_gives_sound_features_or_an_error) {
	static const char likely[] = "0129-.e,[]{}'<>/n ";
	for (int round = 0; round < 3000; round++) {
		char *text = pzc_arena_text(&scratch, texts[round % 3]);
		const int place = random_int(0, (int)strlen(text) - 1);
		text[place] = likely[random_int(0, sizeof likely - 2)];
		assert_sound_or_refused(source_file("damaged", text));
	}
}

/* ---- One real block, as each tool exports it ---- */

static const char *form(const char *name) {
	return shared_path(pzc_arena_format(&scratch, "data/places/forms/%s", name));
}

static bool is_landmark(const struct pzc_feature *read) {
	const char *barrier = pzc_tag(read->tags, "barrier");
	return !read->defect && (pzc_tag(read->tags, "building") || pzc_tag(read->tags, "highway") ||
	                         (barrier && strcmp(barrier, "fence") == 0) ||
	                         (barrier && strcmp(barrier, "gate") == 0));
}

/* A line for each building, road, fence and gate: its id, a tag that GDAL packs, and its extent. */
static const char *landmarks(void) {
	struct pzc_buffer list = {0};
	PZC_EACH (read, &features)
		if (is_landmark(read)) {
			const struct pzc_extent extent = pzc_shape_extent(&read->shape);
			const char *levels = pzc_tag(read->tags, "building:levels");
			pzc_put_format(&list, "%s %s %a %a %a %a\n", read->id, levels ? levels : "-",
			               extent.least.x, extent.least.y, extent.most.x, extent.most.y);
		}
	const char *text = pzc_arena_text(&scratch, pzc_buffer_text(&list));
	free(list.items);
	return text;
}

static void assert_same_lines(const char *name, const char *actual, const char *expected) {
	for (size_t length; *actual || *expected; actual += length, expected += length) {
		length = strcspn(expected, "\n") + 1;
		if (strncmp(actual, expected, length) != 0)
			fail_msg("%s has %.120s\ninstead of %.120s", name, actual, expected);
	}
}

TEST(every_form_of_a_real_block_gives_the_same_landmarks) {
	static const char *const names[] = {"block.osm.gz",
	                                    "block.osm.bz2",
	                                    "block.osm.pbf",
	                                    "block-raw.osm.pbf",
	                                    "block-nondense.osm.pbf",
	                                    "block-geom.overpass.json",
	                                    "block-skel.overpass.json",
	                                    "block-turbo.geojson",
	                                    "block-osmium.geojson",
	                                    "block-osmium.geojsonseq"};
	read_files(form("block.osm"));
	const char *expected = landmarks();
	assert_contains(expected, "geo-osm-relation-407669 5 ");
	for (size_t i = 0; i < PZC_COUNT(names); i++) {
		read_files(form(names[i]));
		assert_same_lines(names[i], landmarks(), expected);
		PZC_EACH (read, &features)
			assert_false(read->duplicated);
	}
	read_files(form("block-ogr-points.geojson"), form("block-ogr-lines.geojson"),
	           form("block-ogr-multipolygons.geojson"));
	assert_same_lines("GDAL's layers", landmarks(), expected);
}

TEST(real_broken_files_are_refused) {
	assert_file_refused(form("refuse-truncated.osm.pbf"), "truncated");
	assert_file_refused(form("refuse-utm.geojson"), "32637");
	assert_file_refused(shared_path("data/cases/overpass-timeout.json"), "runtime error");
	assert_file_refused(shared_path("data/cases/overpass-timeout.osm"), "runtime error");
}
