/* OSM XML, and through it what all OSM readers share: tracing ways and assembling relations. */
#include "reading.h"

/* Nodes 1 to 4 make a square of side 6, and 5 to 7 a triangle of area 2 inside it. */
#define OSM(elements)                                                                            \
	"<osm><node id='1' lon='0' lat='0'/><node id='2' lon='6' lat='0'/>"                          \
	"<node id='3' lon='6' lat='6'/><node id='4' lon='0' lat='6'/><node id='5' lon='1' lat='1'/>" \
	"<node id='6' lon='3' lat='1'/><node id='7' lon='3' lat='3'/>" elements "</osm>"
#define ND(id) "<nd ref='" #id "'/>"
#define TAG(key, value) "<tag k='" #key "' v='" #value "'/>"
#define SQUARE(tags) "<way id='1'>" ND(1) ND(2) ND(3) ND(4) ND(1) tags "</way>"
#define TRIANGLE(tags) "<way id='2'>" ND(5) ND(6) ND(7) ND(5) tags "</way>"
#define MEMBER(id, role) "<member type='way' ref='" #id "' role='" #role "'/>"
#define AREA(children) "<relation id='1'>" TAG(type, multipolygon) children "</relation>"

static double area_of_relation(void) {
	assert_null(feature("osm-relation-1")->defect);
	return pzc_shape_area(&feature("osm-relation-1")->shape);
}

TEST(only_tagged_elements_are_features) {
	read_text(OSM("<node id='8' lon='-1.5' lat='2'><tag k='name' v='A &amp; Б'/></node>" SQUARE(
	    TAG(building, yes)) TRIANGLE("")));
	assert_int_equal(features.count, 2);
	assert_string_equal(shape_of("osm-node-8"), "point -1.5 2");
	assert_string_equal(tag_of("osm-node-8", "name"), "A & Б");
	assert_string_equal(shape_of("osm-way-1"), "line 0 0,6 0,6 6,0 6,0 0");
}

TEST(declared_bounds_are_kept) {
	read_text(OSM("<bounds minlon='1' minlat='2' maxlon='3' maxlat='4'/>"));
	assert_memory_equal(&features.declared_bounds, (&(struct pzc_extent){{1, 2}, {3, 4}}),
	                    sizeof(struct pzc_extent));
}

TEST(an_editors_new_elements_are_read_and_its_deleted_ones_are_not) {
	read_text(OSM("<node id='-1' lon='9' lat='9'/><node id='8' visible='false'/>"
	              "<way id='3' action='delete'><nd ref='2'/><nd ref='3'/><tag k='a' v='b'/></way>"
	              "<way id='-1'><nd ref='1'/><nd ref='-1'/><tag k='c' v='d'/></way>"));
	assert_int_equal(features.count, 1);
	assert_string_equal(shape_of("osm-way--1"), "line 0 0,9 9");
	assert_int_equal(feature("osm-way--1")->tags.count, 1);
}

#define WAY(id, version, children) "<way id='" #id "' version='" #version "'>" children "</way>"
#define GONE(type, id, version) "<" #type " id='" #id "' version='" #version "' visible='false'/>"

TEST(only_the_newest_version_of_an_element_counts) {
	static const char *const elements[] = {
	    "<node id='8' version='1' lon='1' lat='1'>" TAG(a, b) "</node>",
	    GONE(node, 8, 2),
	    "<node id='9' version='1' lon='1' lat='1'/>",
	    "<node id='9' version='2' lon='2' lat='2'/>",
	    WAY(1, 1, ND(1) ND(2) TAG(a, b)),
	    GONE(way, 1, 2),
	    WAY(2, 1, ND(1) ND(2) TAG(a, b)),
	    WAY(2, 2, ND(1) ND(2)),
	    WAY(3, 1, ND(1) ND(2) TAG(a, old)),
	    GONE(way, 3, 2),
	    WAY(3, 3, ND(1) ND(9) TAG(a, new)),
	    WAY(4, 2, ND(1) ND(2) TAG(a, new)),
	    WAY(4, 1, ND(1) ND(2) TAG(a, old)),
	    WAY(5, 1, ND(1) ND(2) TAG(a, b)),
	    WAY(6, 1, ND(1) ND(2)),
	    "<way id='5' version='1' action='delete'/>",
	    "<relation id='1' version='1'>" TAG(a, b) "</relation>",
	    GONE(relation, 1, 2),
	};
	const char *all = "";
	for (size_t i = 0; i < PZC_COUNT(elements); i++)
		all = pzc_arena_format(&scratch, "%s%s", all, elements[i]);
	read_text(pzc_arena_format(&scratch, OSM("%s"), all));
	assert_int_equal(features.count, 2);
	assert_string_equal(shape_of("osm-way-3"), "line 0 0,2 2");
	assert_string_equal(tag_of("osm-way-4", "a"), "new");
	assert_string_equal(notes(), "");
}

TEST(a_declared_latin_1_is_read) {
	read_text(
	    "<?xml version='1.0' encoding='ISO-8859-1'?>" OSM(SQUARE("<tag k='name' v='Caf\xE9'/>")));
	assert_string_equal(tag_of("osm-way-1", "name"), "Café");
}

TEST(missing_nodes_break_a_way_and_are_noted) {
	read_text(OSM("<way id='1'>" ND(1) ND(2) ND(99) ND(3) ND(4)
	                  TAG(a, b) "</way>"
	                            "<way id='2'>" ND(98) ND(99) TAG(a, b) "</way>"));
	assert_string_equal(shape_of("osm-way-1"), "line 0 0,6 0; 6 6,0 6");
	assert_contains(notes(), "geo-osm-way-1: 1 of its 5 nodes");
	assert_contains(feature("osm-way-2")->defect, "nodes are missing");
}

TEST(an_extract_full_of_broken_ways_does_not_flood_the_notes) {
	const char *ways = "";
	for (int id = 1; id <= 100; id++)
		ways = pzc_arena_format(&scratch, "%s<way id='%d'>" ND(1) ND(2) ND(99) TAG(a, b) "</way>",
		                        ways, id);
	read_text(pzc_arena_format(&scratch, OSM("%s"), ways));
	assert_int_equal(features.notes.count, 11);
	assert_contains(notes(), "90 more ways");
}

TEST(wrong_roles_and_repeated_members_do_not_matter) {
	read_text(OSM(AREA(MEMBER(2, outer) MEMBER(1, inner) MEMBER(2, outer) TAG(a, b)) SQUARE("")
	                  TRIANGLE("")));
	assert_near(area_of_relation(), 36 - 2, 0);
}

TEST(an_untagged_area_takes_the_tags_of_its_outline) {
	read_text(OSM(SQUARE(TAG(natural, water)) TRIANGLE(TAG(natural, wood))
	                  AREA(MEMBER(1, outer) MEMBER(2, inner))));
	assert_string_equal(tag_of("osm-relation-1", "natural"), "water");
	assert_contains(feature("osm-way-1")->defect, "part of geo-osm-relation-1");
	assert_null(feature("osm-way-2")->defect);
}

TEST(an_outline_that_is_something_else_as_well_stays_a_feature) {
	read_text(OSM(SQUARE(TAG(barrier, fence)) AREA(MEMBER(1, outer) TAG(landuse, meadow))));
	assert_string_equal(tag_of("osm-relation-1", "barrier"), "(none)");
	assert_null(feature("osm-way-1")->defect);
}

TEST(an_outline_that_is_listed_twice_is_still_not_drawn_twice) {
	read_text(OSM(SQUARE(TAG(a, b)) SQUARE(TAG(a, b)) AREA(MEMBER(1, outer) TAG(a, b))));
	assert_contains(feature("osm-way-1")->defect, "part of");
}

TEST(of_two_different_ways_with_one_id_the_last_is_kept) {
	read_text(OSM(SQUARE(TAG(a, first)) SQUARE(TAG(a, last) TAG(b, c))));
	assert_string_equal(tag_of("osm-way-1", "a"), "last");
	assert_true(feature("osm-way-1")->duplicated);
}

TEST(a_relation_that_cannot_be_filled_says_why) {
	read_text(OSM(SQUARE("") AREA(MEMBER(1, outer) MEMBER(9, inner) TAG(a, b))));
	assert_contains(feature("osm-relation-1")->defect, "lacks 1 of its 2 ways");
	read_text(OSM("<way id='1'>" ND(1) ND(2) ND(3) "</way>" AREA(MEMBER(1, outer) TAG(a, b))));
	assert_contains(feature("osm-relation-1")->defect, "closed rings");
	read_text(OSM(SQUARE("") "<relation id='1'>" MEMBER(1, ) TAG(type, route) "</relation>"));
	assert_contains(feature("osm-relation-1")->defect, "not an area");
}

TEST(malformed_xml_is_explained_with_its_line) {
	assert_refused("<osm>\n<way id='1'>\n</osm>", ":3: not valid XML: mismatched tag");
	assert_refused("<osm>\n<node id='1' lon='1' la", "cut short");
	assert_refused("<html><body>Too many requests</body></html>",
	               "(it says \"Too many requests\")");
	assert_refused("<gpx/>", "<gpx>, not <osm>");
	assert_refused("<osmChange/>", "only edits");
	assert_refused("<?xml version='1.0' encoding='koi8-r'?><osm/>",
	               ":1: the file declares the encoding koi8-r; save it as UTF-8");
	assert_refused(OSM("\n<node id='x' lon='1' lat='1'/>"), ":2: the attribute \"id\"");
	assert_refused(OSM("<way id='99999999999999999999'/>"), "whole number");
	assert_refused(OSM("<node id='8' lon='1,5' lat='1'/>"), "\"lon\" must be a number");
	assert_refused(OSM("<node id='8' lon='1'/>"), "\"lat\" must be a number");
	assert_refused(OSM("<node id='8' lon='nan' lat='1'/>"), "not a longitude");
	assert_refused(OSM("<way id='1'><tag k='a'/></way>"), "<tag> needs");
	assert_refused(OSM("<remark> runtime error: out of time </remark>"), "out of time");
}
