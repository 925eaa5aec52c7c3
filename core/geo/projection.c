#include "geo/projection.h"

#include <math.h>

static double radians(double degrees) {
	return degrees * PZC_PI / 180;
}

struct pzc_point pzc_metres_per_degree(double latitude) {
	return (struct pzc_point){cos(radians(latitude)) * PZC_METRES_PER_DEGREE,
	                          PZC_METRES_PER_DEGREE};
}

/* Tiles from the centre of the bounds, along the grid's axes. */
static struct pzc_point turn(const struct pzc_projection *projection, struct pzc_point degrees) {
	const double east = (degrees.x - projection->centre.x) * projection->tiles_per_degree.x;
	const double south = (projection->centre.y - degrees.y) * projection->tiles_per_degree.y;
	return (struct pzc_point){east * projection->cosine - south * projection->sine,
	                          east * projection->sine + south * projection->cosine};
}

bool pzc_bounds_check(struct pzc_extent bounds, struct pzc_error *error) {
	const double west = bounds.least.x, south = bounds.least.y;
	const double east = bounds.most.x, north = bounds.most.y;
	const char *fault = NULL;
	if (!(fabs(west) <= 180 && fabs(east) <= 180))
		fault = "longitudes must lie between -180 and 180 degrees";
	else if (!(fabs(south) <= 90 && fabs(north) <= 90))
		fault = "latitudes must lie between -90 and 90 degrees";
	else if (fabs(west - east) > 180 && fabs(west) > 170 && fabs(east) > 170 && north - south < 20)
		fault = "they cross the antimeridian (180 degrees); build one side of it";
	else if (west >= east)
		fault = "west must be less than east";
	else if (south >= north)
		fault = "south must be less than north";
	return !fault ||
	       pzc_fail(error, "impossible bounds (west %.9g, south %.9g, east %.9g, north %.9g): %s",
	                west, south, east, north, fault);
}

static bool check_reference(struct pzc_reference reference, struct pzc_error *error) {
	if (!(reference.metres_per_tile >= 0.1 && reference.metres_per_tile <= 100))
		return pzc_fail(error, "metres per tile must be from 0.1 to 100, not %g",
		                reference.metres_per_tile);
	if (!(fabs(reference.rotation) <= 45))
		return pzc_fail(error, "rotation must be from -45 to 45 degrees, not %g",
		                reference.rotation);
	const struct pzc_box allowed = {0, 0, PZC_LAST_ORIGIN_CELL + 1, PZC_LAST_ORIGIN_CELL + 1};
	if (!pzc_box_holds(allowed, reference.origin))
		return pzc_fail(error, "the origin must be a cell from 0 to %d, not %d,%d",
		                PZC_LAST_ORIGIN_CELL, reference.origin.x, reference.origin.y);
	return pzc_bounds_check(reference.bounds, error);
}

bool pzc_projection_init(struct pzc_projection *projection, struct pzc_reference reference,
                         struct pzc_error *error) {
	if (!check_reference(reference, error))
		return false;
	const struct pzc_point centre = pzc_extent_centre(reference.bounds);
	const struct pzc_point metres = pzc_metres_per_degree(centre.y);
	*projection = (struct pzc_projection){
	    .reference = reference,
	    .centre = centre,
	    .tiles_per_degree = {metres.x / reference.metres_per_tile,
	                         metres.y / reference.metres_per_tile},
	    .cosine = cos(radians(reference.rotation)),
	    .sine = sin(radians(reference.rotation)),
	};
	struct pzc_extent turned = pzc_extent_none();
	for (int i = 0; i < 4; i++)
		pzc_extent_add(&turned, turn(projection, pzc_extent_corner(reference.bounds, i)));
	const struct pzc_point size = {turned.most.x - turned.least.x, turned.most.y - turned.least.y};
	const double columns = fmax(1, ceil(size.x / PZC_CELL)),
	             rows = fmax(1, ceil(size.y / PZC_CELL));
	if (columns * rows > PZC_MOST_CELLS)
		return pzc_fail(
		    error,
		    "the bounds need %.0f x %.0f cells, and the limit is %d in all; choose smaller "
		    "bounds (--bounds=W,S,E,N) or more metres per tile",
		    columns, rows, PZC_MOST_CELLS);
	const struct pzc_square origin = reference.origin;
	projection->least = turned.least;
	projection->required_tiles = size;
	projection->cells = pzc_box_moved((struct pzc_box){0, 0, (int)columns, (int)rows}, origin);
	return true;
}

static struct pzc_point project_unwarped(const struct pzc_projection *projection,
                                         struct pzc_point degrees) {
	const struct pzc_point turned = turn(projection, degrees);
	const struct pzc_box map = pzc_map_squares(projection);
	return (struct pzc_point){map.x0 + (turned.x - projection->least.x),
	                          map.y0 + (turned.y - projection->least.y)};
}

static struct pzc_point unproject_unwarped(const struct pzc_projection *projection,
                                           struct pzc_point tile) {
	const struct pzc_box map = pzc_map_squares(projection);
	const double x = tile.x - map.x0 + projection->least.x,
	             y = tile.y - map.y0 + projection->least.y;
	const double east = x * projection->cosine + y * projection->sine;
	const double south = y * projection->cosine - x * projection->sine;
	return (struct pzc_point){projection->centre.x + east / projection->tiles_per_degree.x,
	                          projection->centre.y - south / projection->tiles_per_degree.y};
}

struct pzc_point pzc_project(const struct pzc_projection *projection, struct pzc_point degrees) {
	struct pzc_feet feet = {0};
	struct pzc_point tile = project_unwarped(projection, degrees);
	if (projection->warp)
		tile = pzc_warp_point(projection->warp, tile, &feet);
	pzc_feet_free(&feet);
	return tile;
}

struct pzc_point pzc_unproject(const struct pzc_projection *projection, struct pzc_point tile) {
	struct pzc_feet feet = {0};
	if (projection->warp)
		tile = pzc_warp_back(projection->warp, tile, &feet);
	pzc_feet_free(&feet);
	return unproject_unwarped(projection, tile);
}

struct pzc_shape pzc_project_shape(const struct pzc_projection *projection, struct pzc_arena *arena,
                                   const struct pzc_shape *degrees) {
	struct pzc_shape shape = pzc_shape_copy(arena, degrees);
	PZC_EACH (path, &shape)
		PZC_EACH (point, path)
			*point = project_unwarped(projection, *point);
	struct pzc_feet feet = {0};
	if (projection->warp)
		shape = pzc_warp_shape(projection->warp, arena, &shape, &feet);
	pzc_feet_free(&feet);
	return shape;
}

struct pzc_shape pzc_unproject_shape(const struct pzc_projection *projection,
                                     struct pzc_arena *arena, const struct pzc_shape *tiles) {
	const struct pzc_shape shape = pzc_shape_copy(arena, tiles);
	struct pzc_feet feet = {0};
	PZC_EACH (path, &shape) {
		const size_t closing = pzc_path_closed(path);
		for (struct pzc_point *at = path->items; at + closing < path->items + path->count; at++)
			*at = unproject_unwarped(
			    projection, projection->warp ? pzc_warp_back(projection->warp, *at, &feet) : *at);
		if (closing)
			path->items[path->count - 1] = path->items[0];
	}
	pzc_feet_free(&feet);
	return shape;
}

struct pzc_extent pzc_unproject_box(const struct pzc_projection *projection,
                                    struct pzc_box squares) {
	const struct pzc_extent tiles =
	    pzc_extent_grown(pzc_box_extent(squares), projection->warp ? projection->warp->longest : 0);
	struct pzc_extent degrees = pzc_extent_none();
	for (int i = 0; i < 4; i++)
		pzc_extent_add(&degrees, unproject_unwarped(projection, pzc_extent_corner(tiles, i)));
	return degrees;
}

struct pzc_extent pzc_section_bounds(const struct pzc_projection *projection,
                                     struct pzc_box squares) {
	return pzc_extent_overlap(pzc_unproject_box(projection, squares), projection->reference.bounds);
}
