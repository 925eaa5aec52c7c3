#include "layout/footprint.h"

#include "geo/parts.h"

#include <math.h>

/* A wall that leans less than this from an axis was meant to be straight: about 20 degrees. */
static const double most_lean = 0.36;

struct pzc_mask pzc_footprint_tidied(struct pzc_arena *arena, const struct pzc_mask *squares) {
	struct pzc_mask blocks = pzc_mask_blocks(arena, squares);
	const struct pzc_parts parts = pzc_mask_parts(arena, &blocks);
	const int largest = pzc_parts_largest(&parts);
	if (!largest)
		return pzc_mask_new(arena, (struct pzc_box){0});
	const struct pzc_box corners = parts.boxes[largest];
	struct pzc_mask kept = pzc_mask_new(arena, pzc_box_corners(corners));
	PZC_EACH_SQUARE (at, corners)
		if (parts.numbers[pzc_box_slot(parts.box, at)] == largest)
			pzc_mask_fill_block(&kept, at);
	return kept;
}

/* Slits and holes one square wide come from rounding, and nobody could build their walls. */
static void fill_slits(struct pzc_mask *mask) {
	PZC_EACH_SQUARE (at, mask->box)
		for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST && !*pzc_mask_row(mask, at.x, at.y);
		     side++)
			if (pzc_mask_has(mask, pzc_step(at, side)) &&
			    pzc_mask_has(mask, pzc_step(at, pzc_opposite(side))))
				pzc_mask_set(mask, at, true);
}

struct pzc_mask pzc_footprint_stepped(struct pzc_arena *arena, const struct pzc_shape *outline) {
	struct pzc_mask mask = pzc_mask_new(arena, pzc_extent_box(pzc_shape_extent(outline)));
	struct pzc_scan scan = {0};
	pzc_scan_area(&scan, outline, mask.box);
	pzc_mask_add_scan(&mask, &scan);
	pzc_scan_free(&scan);
	fill_slits(&mask);
	return pzc_footprint_tidied(arena, &mask);
}

static bool is_upright(struct pzc_point a, struct pzc_point b) {
	return fabs(b.x - a.x) <= most_lean * fabs(b.y - a.y);
}

/* Gives each unbroken run of nearly upright walls one x: its mean, weighted by length. */
static void straighten_upright_walls(struct pzc_path *ring) {
	struct pzc_point *points = ring->items;
	const size_t count = ring->count - 1;
	size_t start = 0;
	while (start < count && is_upright(points[(start + count - 1) % count], points[start]))
		start++;
	for (size_t first = start, last = start; first < start + count; first = ++last) {
		double length = 0, moment = 0;
		for (; last + 1 < start + count; last++) {
			const struct pzc_point a = points[last % count], b = points[(last + 1) % count];
			if (!is_upright(a, b))
				break;
			length += fabs(b.y - a.y);
			moment += fabs(b.y - a.y) * (a.x + b.x) / 2;
		}
		for (size_t i = first; length > 0 && i <= last; i++)
			points[i % count].x = moment / length;
	}
	points[count] = points[0];
}

static void transpose(struct pzc_path *ring) {
	PZC_EACH (point, ring)
		*point = (struct pzc_point){point->y, point->x};
}

static void straighten(struct pzc_shape *shape) {
	PZC_EACH (ring, shape)
		for (int axis = 0; axis < 2; axis++) {
			straighten_upright_walls(ring);
			transpose(ring);
		}
}

/* Stretches the shape a little, so that its outer walls fall on the sides of `box`. */
static void stretch(struct pzc_shape *shape, struct pzc_extent from, struct pzc_box box) {
	const double x = pzc_box_width(box) / fmax(from.most.x - from.least.x, 1e-9);
	const double y = pzc_box_height(box) / fmax(from.most.y - from.least.y, 1e-9);
	PZC_EACH (ring, shape)
		PZC_EACH (point, ring)
			*point = (struct pzc_point){box.x0 + (point->x - from.least.x) * x,
			                            box.y0 + (point->y - from.least.y) * y};
}

static struct pzc_box box_about(struct pzc_point centre, double width, double height) {
	const int columns = pzc_max(2, (int)lround(width)), rows = pzc_max(2, (int)lround(height));
	const struct pzc_square corner = pzc_square_at(
	    (struct pzc_point){centre.x - columns / 2.0 + 0.5, centre.y - rows / 2.0 + 0.5});
	return pzc_box_moved((struct pzc_box){0, 0, columns, rows}, corner);
}

struct pzc_mask pzc_footprint_squared(struct pzc_arena *arena, const struct pzc_shape *outline) {
	const double angle = pzc_shape_angle(outline);
	const struct pzc_point pivot = outline->items[0].items[0];
	struct pzc_shape turned = pzc_shape_copy(arena, outline);
	PZC_EACH (ring, &turned)
		PZC_EACH (point, ring)
			*point =
			    pzc_rotated((struct pzc_point){point->x - pivot.x, point->y - pivot.y}, -angle);
	straighten(&turned);

	const struct pzc_extent extent = pzc_shape_extent(&turned);
	const struct pzc_point offset = pzc_rotated(pzc_extent_centre(extent), angle);
	const struct pzc_box box =
	    box_about((struct pzc_point){pivot.x + offset.x, pivot.y + offset.y},
	              extent.most.x - extent.least.x, extent.most.y - extent.least.y);
	stretch(&turned, extent, box);
	struct pzc_mask mask = pzc_footprint_stepped(arena, &turned);
	/* A hut too small to keep its shape in whole squares becomes a plain one. */
	if (pzc_box_empty(mask.box) && pzc_min(pzc_box_width(box), pzc_box_height(box)) <= 3) {
		mask = pzc_mask_new(arena, box);
		pzc_mask_fill(&mask, box, true);
	}
	return mask;
}

bool pzc_shared_wall(const struct pzc_mask *own, const struct pzc_mask *other,
                     struct pzc_edge *wall) {
	const struct pzc_point centre = pzc_extent_centre(pzc_box_extent(own->box));
	double least = INFINITY;
	PZC_EACH_SQUARE (at, own->box)
		PZC_EACH_SIDE (edge, at) {
			const double distance = pzc_distance(pzc_square_centre(at), centre);
			if (distance < least && pzc_mask_has(own, at) &&
			    pzc_mask_has(other, pzc_across(edge))) {
				least = distance;
				*wall = edge;
			}
		}
	return least < INFINITY;
}
