#include "reading.h"

#define REPLY(elements) "{'version':0.6,'elements':[" elements "]}"
#define AT(lon, lat) "{'lon':" #lon ",'lat':" #lat "}"
#define NODE(id, lon, lat) "{'type':'node','id':" #id ",'lon':" #lon ",'lat':" #lat "}"

TEST(positions_may_sit_in_the_ways) {
	read_text(REPLY("{'type':'way','id':12345678901,'tags':{'highway':'path'},'nodes':[1,2],"
	                "'geometry':[" AT(1.5, 2) "," AT(
	                    3, 4) "]},"
	                          "{'type':'node','id':5,'lon':7,'lat':8,'tags':{'barrier':'gate'}},"
	                          "{'type':'count','id':0,'tags':{'total':'2'}}"));
	assert_int_equal(features.count, 2);
	assert_string_equal(shape_of("osm-way-12345678901"), "line 1.5 2,3 4");
	assert_string_equal(shape_of("osm-node-5"), "point 7 8");
	assert_string_equal(tag_of("osm-node-5", "barrier"), "gate");
}

TEST(only_the_newest_version_of_an_element_counts) {
	read_text(REPLY("{'type':'node','id':1,'version':1,'lon':1,'lat':1,'tags':{'a':'b'}},"
	                "{'type':'node','id':1,'version':2,'visible':false},"
	                "{'type':'node','id':2,'version':1,'lon':1,'lat':1,'tags':{'a':'b'}},"
	                "{'type':'node','id':2,'version':2,'lon':2,'lat':2,'tags':{'a':'b'}}"));
	assert_int_equal(features.count, 1);
	assert_string_equal(shape_of("osm-node-2"), "point 2 2");
	assert_string_equal(notes(), "");
}

TEST(a_way_is_not_joined_across_a_null) {
	read_text(REPLY("{'type':'way','id':1,'tags':{'a':'b'},'geometry':["
	                "{'lon':0,'lat':0},{'lon':1,'lat':0},null,{'lon':3,'lat':0},{'lon':4,'lat':0},"
	                "null,{'lon':6,'lat':0}]}"));
	assert_string_equal(shape_of("osm-way-1"), "line 0 0,1 0; 3 0,4 0");
	assert_string_equal(notes(), "");
}

TEST(nodes_may_follow_their_ways_and_copies_without_tags_lose) {
	read_text(REPLY("{'type':'way','id':1,'nodes':[9,8]},"
	                "{'type':'way','id':1,'nodes':[9,8],'tags':{'a':'b'}},"
	                "{'type':'way','id':1,'nodes':[9,8]}," NODE(9, 1, 2) "," NODE(8, 3, 4)));
	assert_int_equal(features.count, 1);
	assert_string_equal(shape_of("osm-way-1"), "line 1 2,3 4");
	assert_false(feature("osm-way-1")->duplicated);
}

TEST(members_may_bring_their_own_positions) {
	read_text(REPLY("{'type':'relation','id':1,'tags':{'type':'multipolygon','a':'b'},'members':["
	                "{'type':'node','ref':1,'lon':0,'lat':0},"
	                "{'type':'way','ref':2,'geometry':[{'lon':0,'lat':0},{'lon':4,'lat':0}]},"
	                "{'type':'way','ref':3,'geometry':[{'lon':0,'lat':0},{'lon':4,'lat':3},"
	                "{'lon':4,'lat':0}]}]}"));
	assert_near(pzc_shape_area(&feature("osm-relation-1")->shape), 6, 0);
}

TEST(a_reply_that_the_server_gave_up_on_is_refused) {
	assert_refused("{'elements':[" NODE(1, 2, 3) "],'remark':'runtime error: out of time'}",
	               "out of time");
}

TEST(a_reply_without_outlines_says_how_to_ask_for_them) {
	assert_refused(REPLY("{'type':'way','id':1,'nodes':[1,2],'tags':{'a':'b'}}"), "out geom");
	assert_refused(REPLY("{'type':'way','id':1,'center':" AT(1, 2) ",'tags':{'a':'b'}}"),
	               "out geom");
	assert_refused(REPLY("{'type':'node','id':1,'tags':{'a':'b'}}"), "out geom");
}

TEST(malformed_elements_are_named) {
	assert_refused(REPLY(NODE(1, 2, 3) ",[]"), "element 2");
	assert_refused(REPLY(NODE(1.5, 2, 3)), "element 1: \"id\" must be a whole number");
	assert_refused(REPLY(NODE(1e300, 2, 3)), "whole number");
	assert_refused(REPLY(NODE(1, 200, 3)), "node 1: 200, 3 is not a longitude");
	assert_refused(REPLY("{'type':'way','id':1,'nodes':[{}]}"), "\"nodes\" must be");
	assert_refused(REPLY("{'type':'way','id':1,'geometry':[[1,2]]}"), "\"lat\" and \"lon\"");
	assert_refused(REPLY("{'type':'relation','id':1,'members':[{'type':'way'}]}"), "\"ref\"");
}

TEST(pilna_has_all_its_ways_and_buildings) {
	read_files(shared_path("data/places/pilna.overpass.json"));
	size_t buildings = 0;
	PZC_EACH (way, &features)
		buildings += pzc_tag(way->tags, "building") && pzc_shape_closed(&way->shape);
	assert_int_equal(features.count, 2378);
	assert_int_equal(buildings, 1789);
}
