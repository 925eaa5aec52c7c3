#include "reading.h"

#define COLLECTION(members) "{'type':'FeatureCollection','pzTransfer':1,'features':[" members "]}"
#define FEATURE(members) "{'type':'Feature'," members "}"
#define SPOT "'geometry':{'type':'Point','coordinates':[1,2]}"

static const char *with_geometry(const char *type, const char *coordinates) {
	return pzc_arena_format(&scratch, FEATURE("'id':'x','geometry':{'type':'%s','coordinates':%s}"),
	                        type, coordinates);
}

static const char *shape_read(const char *type, const char *coordinates) {
	read_text(with_geometry(type, coordinates));
	return shape_of("x");
}

static const char *id_read(const char *members) {
	read_text(pzc_arena_format(&scratch, COLLECTION(FEATURE("%s")), members));
	assert_int_equal(features.count, 1);
	return pzc_arena_text(&scratch, features.items[0].id);
}

static const char *value_read(const char *json) {
	read_text(pzc_arena_format(&scratch, FEATURE("'id':'x','properties':{'key':%s}"), json));
	return tag_of("x", "key");
}

TEST(points_and_lines_are_read_without_altitudes) {
	assert_string_equal(shape_read("Point", "[1,2,300]"), "point 1 2");
	assert_string_equal(shape_read("MultiPoint", "[[1,2],[3,4]]"), "point 1 2; 3 4");
	assert_string_equal(shape_read("LineString", "[[1,2],[-3,-4]]"), "line 1 2,-3 -4");
	assert_string_equal(shape_read("MultiLineString", "[[[1,2],[3,4]],[[9,9]],[[5,6],[7,8]]]"),
	                    "line 1 2,3 4; 5 6,7 8");
}

TEST(coordinates_keep_every_bit) {
	shape_read("Point", "[45.918700000000123,-55.553212345678901]");
	const struct pzc_point point = feature("x")->shape.items[0].items[0];
	assert_true(point.x == 45.918700000000123 && point.y == -55.553212345678901);
}

TEST(a_multipolygon_keeps_its_holes) {
	assert_string_equal(shape_read("MultiPolygon",
	                               "[[[[0,0],[9,0],[9,9],[0,0]],[[5,1],[8,1],[8,4],[5,1]]],"
	                               "[[[20,0],[21,0],[21,1],[20,0]]]]"),
	                    "area 0 0,9 0,9 9,0 0; hole 5 1,8 1,8 4,5 1; 20 0,21 0,21 1,20 0");
}

TEST(an_open_ring_is_closed) {
	assert_string_equal(shape_read("Polygon", "[[[0,0],[1,0],[1,1]]]"), "area 0 0,1 0,1 1,0 0");
}

TEST(a_hole_goes_with_an_outline_of_too_few_points) {
	assert_string_equal(shape_read("Polygon", "[[[0,0],[9,0]],[[5,1],[8,1],[8,4],[5,1]]]"), "none");
}

TEST(a_geometry_collection_gives_its_highest_dimension_that_can_be_drawn) {
	read_text(FEATURE("'id':'x','geometry':{'type':'GeometryCollection','geometries':["
	                  "{'type':'Point','coordinates':[1,2]},"
	                  "{'type':'LineString','coordinates':[[1,2],[3,4]]},"
	                  "{'type':'Polygon','coordinates':[[]]},"
	                  "{'type':'Point','coordinates':[5,6]},"
	                  "{'type':'LineString','coordinates':[[5,6],[7,8]]}]}"));
	assert_string_equal(shape_of("x"), "line 1 2,3 4; 5 6,7 8");
}

TEST(a_feature_without_geometry_is_kept_with_a_reason) {
	read_text(COLLECTION(FEATURE("'id':'x','geometry':null,'properties':null")));
	assert_contains(feature("x")->defect, "no geometry");
	assert_string_equal(shape_read("Polygon", "[]"), "none");
	assert_contains(feature("x")->defect, "no geometry");
}

TEST(properties_become_text) {
	assert_string_equal(value_read("'\\u041f\\'x'"), "П\"x");
	assert_string_equal(value_read("3"), "3");
	assert_string_equal(value_read("2.5"), "2.5");
	assert_string_equal(value_read("12345678901"), "12345678901");
	assert_string_equal(value_read("true"), "yes");
	assert_string_equal(value_read("null"), "(none)");
	assert_string_equal(value_read("''"), "(none)");
}

TEST(a_nested_property_becomes_json_with_sorted_keys) {
	assert_string_equal(value_read("[{'style':'a\\'b','open':true,'at':6,'x':null},false,[]]"),
	                    "[{\"at\":6,\"open\":true,\"style\":\"a\\\"b\",\"x\":null},false,[]]");
}

TEST(the_contracts_ids_gain_a_prefix) {
	assert_string_equal(id_read("'id':'osm-way-123456'"), "geo-osm-way-123456");
	assert_string_equal(id_read("'id':'cad-52:43:0300005:123'"), "geo-cad-52:43:0300005:123");
	assert_string_equal(id_read("'id':'survey-block2-gate'"), "geo-survey-block2-gate");
	assert_string_equal(id_read("'id':'gen-osm-way-1-shed-2'"), "geo-gen-osm-way-1-shed-2");
	assert_string_equal(id_read("'id':'geo-osm-node-5'"), "geo-osm-node-5");
}

TEST(a_contract_id_outranks_properties_copied_from_osm) {
	assert_string_equal(id_read("'id':'gen-osm-way-1-shed-2','properties':{'@id':'way/1'}"),
	                    "geo-gen-osm-way-1-shed-2");
}

TEST(exporters_spellings_give_the_same_id) {
	static const char *const spellings[] = {
	    "'id':'way/7'",
	    "'id':'w7'",
	    "'id':'a14'",
	    "'id':'way/7','properties':{'id':'way/7'}",
	    "'properties':{'@id':'way/7'}",
	    "'id':1,'properties':{'@type':'way','@id':7}",
	    "'properties':{'osm_way_id':'7'}",
	    "'properties':{'osm_id':'7'},'geometry':{'type':'LineString'}",
	};
	for (size_t i = 0; i < PZC_COUNT(spellings); i++) {
		assert_string_equal(id_read(spellings[i]), "geo-osm-way-7");
		assert_int_equal(features.items[0].tags.count, 0);
	}
	assert_string_equal(id_read("'id':'a15'"), "geo-osm-relation-7");
	assert_string_equal(id_read("'id':'node/-7'"), "geo-osm-node--7");
}

TEST(other_ids_are_left_as_they_are) {
	assert_string_equal(id_read("'id':12345678901"), "geo-12345678901");
	assert_string_equal(id_read("'id':'w07'"), "geo-w07");
	assert_string_equal(id_read("'id':'way/7b'"), "geo-way/7b");
	assert_string_equal(id_read("'id':'w99999999999999999999'"), "geo-w99999999999999999999");
}

TEST(a_property_that_is_no_osm_id_stays_a_tag) {
	id_read("'id':'x','properties':{'@id':'plot 5','@type':'garden'}");
	assert_string_equal(tag_of("x", "@id"), "plot 5");
	assert_string_equal(tag_of("x", "@type"), "garden");
}

/* Rule files name features by these, so the digits must never change. */
TEST(an_anonymous_feature_is_named_by_its_geometry_and_tags) {
	const char *id = id_read(SPOT ",'properties':{'a':'1','b':'2'}");
	assert_string_equal(id, "geo-sha-1ac00e9738bacaf2c6dd0622311263fd");
	assert_string_equal(id_read("'id':null,'properties':{'b':2,'c':null,'a':1}," SPOT), id);
	assert_string_not_equal(id_read(SPOT ",'properties':{'a':'1','b':'3'}"), id);
	assert_string_not_equal(id_read("'properties':{'a':'1','b':'2'}"), id);
}

TEST(gdals_packed_tags_are_unpacked) {
	id_read(
	    "'id':'x','properties':{'other_tags':'\\'a\\'=>\\'1,\\\\\\'2\\',\\'b\\'=>\\'\\\\\\\\\\''}");
	assert_string_equal(tag_of("x", "a"), "1,\"2");
	assert_string_equal(tag_of("x", "b"), "\\");
	assert_int_equal(feature("x")->tags.count, 2);
}

TEST(other_tags_that_gdal_did_not_write_stay_as_they_are) {
	id_read("'id':'x','properties':{'other_tags':'\\'a\\'=>\\'1\\',\\'b\\\\'}");
	assert_string_equal(tag_of("x", "other_tags"), "\"a\"=>\"1\",\"b\\");
	assert_int_equal(feature("x")->tags.count, 1);
}

TEST(a_text_sequence_is_a_collection) {
	read_text("\x1E" FEATURE("'id':'a'," SPOT) "\n\x1E" FEATURE("'id':'b'," SPOT) "\n");
	assert_int_equal(features.count, 2);
	assert_string_equal(shape_of("b"), "point 1 2");
	assert_refused("\x1E" FEATURE(SPOT) "\n\x1E{'type':}\n", ":2:10: not valid JSON");
}

TEST(contract_tags_without_a_version_are_noted) {
	id_read("'id':'x','properties':{'pz:kind':'shed'}");
	assert_string_equal(notes(), "");
	read_text("{'type':'FeatureCollection','features':[" FEATURE(
	    "'id':'x','properties':{'pz:kind':'shed'}") "]}");
	assert_contains(notes(), "pzTransfer");
	assert_string_equal(tag_of("x", "pz:kind"), "shed");
}

TEST(another_version_is_refused) {
	assert_refused("{'type':'FeatureCollection','pzTransfer':2,'features':[]}", "newer pzc");
	assert_refused("{'type':'FeatureCollection','pzTransfer':'1b','features':[]}", "pzTransfer");
}

TEST(coordinates_that_are_not_degrees_are_refused) {
	assert_refused(
	    "{'type':'FeatureCollection','crs':{'properties':{'name':'EPSG:32637'}},'features':[]}",
	    "EPSG:32637");
	assert_refused(with_geometry("Point", "[414000,6180000]"), "WGS 84");
	assert_refused(with_geometry("Point", "[35.6,139.7]"), "swapped");
	assert_refused(with_geometry("Point", "[1e999,0]"), "not a longitude");
	assert_refused(with_geometry("Point", "[NaN,0]"), "not a longitude");
}

TEST(malformed_geometry_names_the_feature) {
	assert_refused(with_geometry("Point", "['1','2']"), "feature 1 (geo-x): a position must be");
	assert_refused(with_geometry("Circle", "[1,2]"), "\"Circle\" is not");
	assert_refused(with_geometry("Polygon", "[[1,2],[3,4]]"), "nest");
	assert_refused(with_geometry("Polygon", "[1,2]"), "nest");
	assert_refused(with_geometry("MultiPolygon", "[1,2]"), "nest");
}

TEST(malformed_documents_are_explained) {
	assert_refused("{\n'type': ,}", ":2:9: not valid JSON");
	assert_refused("{'type':'FeatureCollection','features':[{'ty", "cut short");
	assert_refused("[1,2]", "neither GeoJSON");
	assert_refused("{'type':'Topology'}", "needs a FeatureCollection");
	assert_refused("{'type':'FeatureCollection'}", "no \"features\"");
	assert_refused(COLLECTION(FEATURE(SPOT) ",7"), "feature 2");
	assert_refused(memset(pzc_arena_alloc(&scratch, 100001, 1), '[', 100000), "nested");
}
