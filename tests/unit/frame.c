/* Bounds and rotation chosen from the data. */
#include "reading.h"

#include "geo/projection.h"
#include "survey/frame.h"

#include <math.h>

static const struct pzc_point centre = {30, 60};
static const struct pzc_extent bounds = {{29.98, 59.99}, {30.02, 60.01}};

static void start_afresh(void) {
	pzc_features_free(&features);
	features.declared_bounds = pzc_extent_none();
}

/* A straight line from `start`, at a bearing in degrees clockwise from north. */
static void add_line(struct pzc_point start, double bearing, double metres, bool street) {
	static const struct pzc_tag highway = {"highway", "residential"};
	const double degrees = metres / 111320, angle = bearing * PZC_PI / 180;
	/* At this latitude, a metre is twice as many degrees of longitude. */
	struct pzc_point ends[] = {
	    start, {start.x + 2 * degrees * sin(angle), start.y + degrees * cos(angle)}};
	const struct pzc_shape line = {PZC_SHAPE_LINE, &(struct pzc_path){ends, 2, false}, 1};
	pzc_features_add(&features,
	                 (struct pzc_feature){.tags = {&highway, street},
	                                      .shape = pzc_shape_copy(&features.arena, &line)});
}

static bool is_street(const struct pzc_feature *way) {
	const char *class = pzc_tag(way->tags, "highway");
	return class &&
	       strstr("primary secondary tertiary unclassified residential living_street", class);
}

static double rotation_within(struct pzc_extent extent) {
	bool *streets = pzc_arena_alloc(&scratch, features.count, sizeof *streets);
	for (size_t i = 0; i < features.count; i++)
		streets[i] = is_street(&features.items[i]);
	return pzc_frame_rotation(&features, streets, extent);
}

TEST(a_street_at_any_bearing_ends_up_along_the_grid) {
	for (int i = 0; i < 40; i++) {
		start_afresh();
		add_line(centre, i < 8 ? 45 * i : random_real(0, 360), 500, true);
		const struct pzc_reference reference = {bounds, 1, rotation_within(bounds), {0, 0}};
		struct pzc_projection map;
		assert_true(pzc_projection_init(&map, reference, &read_error));
		const struct pzc_point *ends = features.items[0].shape.items[0].items;
		const struct pzc_point from = pzc_project(&map, ends[0]), to = pzc_project(&map, ends[1]);
		assert_near(fmin(fabs(to.x - from.x), fabs(to.y - from.y)), 0, 0.25);
	}
}

TEST(streets_at_right_angles_outweigh_a_longer_lone_one) {
	start_afresh();
	add_line(centre, 20, 300, true);
	add_line(centre, 110, 300, true);
	add_line(centre, 50, 500, true);
	assert_near(rotation_within(bounds), -20, 1e-9);
}

TEST(bearings_on_both_sides_of_north_count_together) {
	start_afresh();
	add_line(centre, 359.5, 300, true);
	add_line(centre, 0.5, 300, true);
	add_line(centre, 30, 400, true);
	assert_near(rotation_within(bounds), 0, 0.5);
}

TEST(only_streets_within_the_bounds_count) {
	start_afresh();
	add_line(centre, 80, 100, true);
	add_line(centre, 30, 900, false);
	add_line((struct pzc_point){31, 60}, 20, 5000, true);
	assert_near(rotation_within(bounds), 10, 1e-9);
}

TEST(without_streets_other_outlines_decide_and_without_those_north_is_up) {
	start_afresh();
	assert_near(rotation_within(bounds), 0, 0);
	add_line(centre, 30, 10, false);
	assert_near(rotation_within(bounds), -30, 1e-9);
}

TEST(declared_bounds_win) {
	start_afresh();
	add_line(centre, 0, 100, true);
	features.declared_bounds = bounds;
	const struct pzc_extent chosen = pzc_frame_bounds(&features);
	assert_memory_equal(&chosen, &bounds, sizeof chosen);
}

TEST(bounds_leave_20_metres_round_the_data) {
	start_afresh();
	assert_true(pzc_extent_empty(pzc_frame_bounds(&features)));
	add_line(centre, 90, 100, true);
	const struct pzc_extent chosen = pzc_frame_bounds(&features);
	assert_near((chosen.most.x - chosen.least.x) * 111320 / 2, 140, 1e-6);
	assert_near((chosen.most.y - chosen.least.y) * 111320, 40, 1e-6);
}

TEST(a_river_passing_through_does_not_stretch_the_bounds) {
	start_afresh();
	add_line(centre, 0, 100, true);
	add_line(centre, 0, 50000, false);
	assert_near((pzc_frame_bounds(&features).most.y - centre.y) * 111320, 100 + 250 + 20, 1e-6);
}

/* Real streets spread over a few degrees, so two ways of finding the peak differ a little. */
TEST(real_street_grids_are_found) {
	static const struct {
		const char *file;
		struct pzc_extent bounds;
		double rotation;
	} places[] = {
	    {"munich.osm.pbf", {{11.566, 48.132}, {11.586, 48.143}}, -17.5},
	    {"pikesville.osm.pbf", {{-76.706, 39.369}, {-76.683, 39.38}}, 1.2},
	    {"berlin-gardens.osm.pbf", {{13.296, 52.568}, {13.315, 52.582}}, -12.7},
	};
	for (size_t i = 0; i < PZC_COUNT(places); i++) {
		read_files(shared_path(pzc_arena_format(&scratch, "data/places/%s", places[i].file)));
		assert_near(rotation_within(places[i].bounds), places[i].rotation, 2);
	}
}
