#include "support.h"

#include "geo/projection.h"

#include <math.h>

static const struct pzc_reference pilna = {
    .bounds = {{45.8817, 55.5354}, {45.9437, 55.5790}},
    .metres_per_tile = 1,
    .rotation = -11.22,
    .origin = {200, 200},
};

static struct pzc_projection projection_of(struct pzc_reference reference) {
	struct pzc_projection projection;
	struct pzc_error error;
	if (!pzc_projection_init(&projection, reference, &error))
		fail_msg("%s", error.message);
	return projection;
}

static struct pzc_reference pilna_with(double metres_per_tile, double rotation) {
	return (struct pzc_reference){pilna.bounds, metres_per_tile, rotation, pilna.origin};
}

static void assert_point(struct pzc_point point, double x, double y, double tolerance) {
	assert_near(point.x, x, tolerance);
	assert_near(point.y, y, tolerance);
}

static void assert_impossible(struct pzc_reference reference, const char *cause) {
	struct pzc_projection projection;
	struct pzc_error error;
	assert_false(pzc_projection_init(&projection, reference, &error));
	assert_contains(error.message, cause);
}

static struct pzc_reference within(double west, double south, double east, double north) {
	return (struct pzc_reference){.bounds = {{west, south}, {east, north}}, .metres_per_tile = 1};
}

TEST(pilna_projects_to_the_agreed_tiles) {
	const struct pzc_projection map = projection_of(pilna);
	assert_point(pzc_project(&map, (struct pzc_point){45.9187, 55.5532}), 54043.858, 54323.431,
	             5e-4);
	assert_point(pzc_project(&map, (struct pzc_point){45.9192, 55.5533}), 54072.571, 54306.386,
	             5e-4);
}

TEST(pilna_needs_19_by_22_cells) {
	const struct pzc_projection map = projection_of(pilna);
	assert_point(map.required_tiles, 4773.35, 5520.33, 5e-3);
	assert_memory_equal(&map.cells, (&(struct pzc_box){200, 200, 219, 222}), sizeof map.cells);
}

TEST(two_metres_a_tile_halves_all_but_the_origin) {
	const struct pzc_projection map = projection_of(pilna_with(2, pilna.rotation));
	assert_point(pzc_project(&map, (struct pzc_point){45.9187, 55.5532}), 51200 + 2843.858 / 2,
	             51200 + 3123.431 / 2, 5e-4);
	assert_point(map.required_tiles, 4773.35 / 2, 5520.33 / 2, 5e-3);
	assert_memory_equal(&map.cells, (&(struct pzc_box){200, 200, 210, 211}), sizeof map.cells);
	assert_near(pzc_tiles(&map, 7), 3.5, 0);
}

TEST(unturned_the_north_west_corner_is_the_origin) {
	const struct pzc_projection map = projection_of(within(-58.41, -60.01, -58.39, -59.99));
	assert_point(pzc_project(&map, (struct pzc_point){-58.41, -59.99}), 0, 0, 1e-6);
	/* At 60 degrees, a degree of longitude is half as long as one of latitude. */
	assert_point(pzc_project(&map, (struct pzc_point){-58.39, -60.01}), 1113.2, 2226.4, 1e-6);
}

TEST(a_positive_rotation_turns_clockwise) {
	const struct pzc_projection map = projection_of(pilna_with(1, 30));
	const struct pzc_point from = pzc_project(&map, (struct pzc_point){45.9, 55.55});
	const struct pzc_point north = pzc_project(&map, (struct pzc_point){45.9, 55.551});
	assert_point(north, from.x + 111.32 / 2, from.y - 111.32 * sqrt(3) / 2, 1e-6);
}

TEST(turned_bounds_fill_the_required_tiles) {
	for (int rotation = -45; rotation <= 45; rotation += 5) {
		const struct pzc_projection map = projection_of(pilna_with(1, rotation));
		struct pzc_extent tiles = pzc_extent_none();
		for (int i = 0; i < 4; i++)
			pzc_extent_add(&tiles, pzc_project(&map, pzc_extent_corner(pilna.bounds, i)));
		assert_point(tiles.least, 51200, 51200, 0);
		assert_point(tiles.most, 51200 + map.required_tiles.x, 51200 + map.required_tiles.y, 1e-9);
	}
}

TEST(unprojecting_undoes_projecting) {
	for (int i = 0; i < 200; i++) {
		const double metres_per_tile = random_real(0.5, 4);
		const struct pzc_projection map =
		    projection_of(pilna_with(metres_per_tile, random_real(-45, 45)));
		const double longitude = random_real(45.8, 46), latitude = random_real(55.5, 55.6);
		const struct pzc_point tile = pzc_project(&map, (struct pzc_point){longitude, latitude});
		assert_point(pzc_unproject(&map, tile), longitude, latitude, 1e-12);
	}
}

TEST(section_bounds_are_the_box_round_its_turned_back_corners) {
	const struct pzc_projection map = projection_of(pilna);
	const struct pzc_extent read =
	    pzc_section_bounds(&map, pzc_cell_squares((struct pzc_box){208, 208, 212, 212}));
	const double turn = 11.22 * PZC_PI / 180, metres = 1024 * (cos(turn) + sin(turn));
	assert_near((read.most.y - read.least.y) * 111320, metres, 1e-6);
	assert_near((read.most.x - read.least.x) * 111320 * cos(55.5572 * PZC_PI / 180), metres, 1e-6);
	assert_point(pzc_project(&map, pzc_extent_centre(read)), 210 * 256, 210 * 256, 1e-6);
}

TEST(section_bounds_stop_at_the_maps_bounds) {
	const struct pzc_projection map = projection_of(pilna);
	const struct pzc_extent read = pzc_section_bounds(&map, pzc_map_squares(&map));
	assert_memory_equal(&read, &pilna.bounds, sizeof read);
}

TEST(projecting_a_shape_leaves_its_degrees_alone) {
	const struct pzc_projection map = projection_of(pilna);
	struct pzc_point degrees = {45.9187, 55.5532};
	const struct pzc_shape shape = {PZC_SHAPE_POINT, &(struct pzc_path){&degrees, 1, false}, 1};
	assert_point(pzc_project_shape(&map, &scratch, &shape).items[0].items[0], 54043.858, 54323.431,
	             5e-4);
	assert_point(degrees, 45.9187, 55.5532, 0);
}

TEST(impossible_bounds_are_explained) {
	assert_impossible(within(2, 0, 1, 1), "west must be less than east");
	assert_impossible(within(1, 1, 2, 1), "south must be less than north");
	assert_impossible(within(180, 0, 181, 1), "longitudes");
	assert_impossible(within(NAN, 0, 1, 1), "longitudes");
	assert_impossible(within(0, 0, 1, INFINITY), "latitudes");
	assert_impossible(within(179.99, -17, -179.99, -16.99), "antimeridian");
	assert_impossible(within(-179.99, -17, 179.99, -16.99), "antimeridian");
	assert_impossible(within(0, 0, 1, 1), "435 x 435 cells");
}

TEST(impossible_scales_rotations_and_origins_are_explained) {
	assert_impossible(pilna_with(0, 0), "metres per tile");
	assert_impossible(pilna_with(NAN, 0), "metres per tile");
	assert_impossible(pilna_with(1, -45.01), "rotation");
	assert_impossible(pilna_with(1, NAN), "rotation");
	assert_impossible((struct pzc_reference){pilna.bounds, 1, 0, {-1, 0}}, "origin");
	assert_impossible((struct pzc_reference){pilna.bounds, 1, 0, {0, 1001}}, "origin");
}
