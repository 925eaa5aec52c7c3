/* Lengths are in squares unless they are said to be pixels. */
#include "preview/floor_plan.h"

#include "geo/strip.h"
#include "preview/font.h"

#include <math.h>

enum { TREAD = 0xE9E2D2, STAIRWELL = 0xB9B4AA, ROOM_NAME = 0x1F3F8F, GLAZING = 0xA8D0E6 };
enum { TREADS_IN_SQUARE = 4, ARC_SEGMENTS = 8, FOLDS = 5, FEWEST_LETTERS = 3 };
enum { LARGE_NAMES_SCALE = 36 };
enum { LEAST_DETAILED_SCALE = 8 }; /* below it, outlines would blot out what they surround */

/* Half of a wall's thickness. */
static const double outer_wall = 0.09, inner_wall = 0.05;

static struct pzc_point pixel_at(const struct pzc_floor_plan *floor, struct pzc_point point) {
	const struct pzc_box box = floor->plan->footprint.box;
	return (struct pzc_point){floor->origin.x + (point.x - box.x0) * floor->scale,
	                          floor->origin.y + (point.y - box.y0) * floor->scale};
}

static struct pzc_extent pixels_of(const struct pzc_floor_plan *floor, struct pzc_extent extent) {
	return (struct pzc_extent){pixel_at(floor, extent.least), pixel_at(floor, extent.most)};
}

static struct pzc_colour colour_of(const struct pzc_floor_plan *floor, pzc_style_id style) {
	return floor->styles->items[style].colour;
}

static void fill(const struct pzc_floor_plan *floor, struct pzc_extent extent,
                 struct pzc_colour colour) {
	pzc_canvas_rectangle(floor->canvas, pixels_of(floor, extent), colour);
}

static void fill_outlined(const struct pzc_floor_plan *floor, struct pzc_extent extent,
                          struct pzc_colour colour) {
	if (floor->scale >= LEAST_DETAILED_SCALE) {
		fill(floor, extent, pzc_colour_lit(colour, 55));
		extent = pzc_extent_grown(extent, -1 / floor->scale);
	}
	fill(floor, extent, colour);
}

static void stroke(const struct pzc_floor_plan *floor, struct pzc_point from, struct pzc_point to,
                   double pixels) {
	pzc_canvas_line(floor->canvas, pixel_at(floor, from), pixel_at(floor, to),
	                fmin(pixels, pixels * floor->scale / 24), pzc_colour_of(PZC_PLAN_INK));
}

static struct pzc_extent edge_strip(struct pzc_edge edge, struct pzc_strip strip) {
	return pzc_side_strip(pzc_box_of(edge.at), edge.side, strip);
}

static int side_length(struct pzc_box box, enum pzc_side side) {
	return pzc_side_along_x(side) ? pzc_box_width(box) : pzc_box_height(box);
}

/* Halfway to white, so that furniture stands out from it. */
static struct pzc_colour washed(struct pzc_colour colour) {
	return pzc_colour_of((pzc_colour_rgb(colour) >> 1 & 0x7F7F7F) + 0x808080);
}

static struct pzc_colour floor_colour(const struct pzc_floor_plan *floor, struct pzc_square at) {
	const struct pzc_room *room = pzc_plan_room_at(floor->plan, at, floor->level);
	return room ? washed(colour_of(floor, room->floor)) : pzc_colour_of(PZC_PLAN_PAPER);
}

static struct pzc_colour ink_on(struct pzc_colour colour) {
	const bool dark = 3 * colour.red + 6 * colour.green + colour.blue < 1300;
	return pzc_colour_of(dark ? 0xFFFFFF : PZC_PLAN_INK);
}

/* Writes a word to a line, as much as fits. The last words say the most, so they are kept. */
static void label(const struct pzc_floor_plan *floor, struct pzc_extent extent, const char *name,
                  struct pzc_colour background) {
	const struct pzc_extent room = pixels_of(floor, extent);
	const int width = (int)(room.most.x - room.least.x), height = (int)(room.most.y - room.least.y);
	const bool turned = height > width + 1 && width < (int)strlen(name) * PZC_LETTER_WIDTH + 2;
	const int letters = ((turned ? height : width) - 2) / PZC_LETTER_WIDTH;
	const int most_lines = (turned ? width : height) / PZC_LETTER_HEIGHT;
	if (letters < FEWEST_LETTERS || most_lines < 1)
		return;
	int lines = 1;
	for (const char *rest = name; (rest = strchr(rest, '_')); rest++)
		lines++;
	for (; lines > most_lines; lines--)
		name = strchr(name, '_') + 1;
	for (int line = 0; line < lines; line++) {
		const int length = (int)strcspn(name, "_");
		struct pzc_point centre = pzc_extent_centre(room);
		*(turned ? &centre.x : &centre.y) += (line - (lines - 1) / 2.0) * PZC_LETTER_HEIGHT;
		pzc_text_draw(floor->canvas, (struct pzc_text){name, pzc_min(length, letters), 1, turned},
		              centre, ink_on(background));
		name += length + 1;
	}
}

static void draw_floors(const struct pzc_floor_plan *floor) {
	PZC_EACH_SQUARE (at, floor->plan->footprint.box) {
		const struct pzc_extent square = pzc_box_extent(pzc_box_of(at));
		if (pzc_plan_room_at(floor->plan, at, floor->level))
			fill(floor, square,
			     pzc_colour_lit(floor_colour(floor, at), (at.x + at.y) % 2 ? 97 : 100));
		else if (pzc_mask_has(&floor->plan->footprint, at))
			fill(floor, square, pzc_colour_lit(pzc_colour_of(PZC_PLAN_PAPER), 95));
	}
}

/* The arrow points the way to walk: up from a flight's foot, or down from its head. */
static void draw_flight(const struct pzc_floor_plan *floor, const struct pzc_flight *flight) {
	const bool up = floor->level == flight->level;
	const struct pzc_box box = flight->steps;
	const enum pzc_side ahead = up ? flight->rises : pzc_opposite(flight->rises);
	const struct pzc_colour colour = pzc_colour_of(up ? TREAD : STAIRWELL);
	const double width = side_length(box, ahead), middle = width / 2;
	fill_outlined(floor, pzc_box_extent(box), colour);
	for (int tread = 1; tread < PZC_FLIGHT_SQUARES * TREADS_IN_SQUARE - 1; tread++) {
		const double inward = (double)tread / TREADS_IN_SQUARE;
		stroke(floor, pzc_side_point(box, ahead, 0, inward),
		       pzc_side_point(box, ahead, width, inward), 0.5);
	}
	const struct pzc_point tip = pzc_side_point(box, ahead, middle, 0.15);
	stroke(floor, pzc_side_point(box, ahead, middle, PZC_FLIGHT_SQUARES - 0.5), tip, 2);
	stroke(floor, pzc_side_point(box, ahead, middle - 0.25, 0.6), tip, 2);
	stroke(floor, pzc_side_point(box, ahead, middle + 0.25, 0.6), tip, 2);
	label(floor, pzc_side_strip(box, pzc_opposite(ahead), (struct pzc_strip){0, width, 0, 0.5}),
	      up ? "up" : "down", colour);
}

static void draw_standing(const struct pzc_floor_plan *floor, const struct pzc_item *item) {
	const struct pzc_box box = pzc_item_box(item);
	const struct pzc_style *style = &floor->styles->items[item->style];
	const struct pzc_extent body = pzc_extent_grown(pzc_box_extent(box), -0.08);
	const struct pzc_strip back = {0.08, side_length(box, item->back) - 0.08, 0.08, 0.2};
	fill_outlined(floor, body, style->colour);
	fill_outlined(floor, pzc_side_strip(box, item->back, back), pzc_colour_lit(style->colour, 55));
	label(floor, body, style->name, style->colour);
}

static void draw_item(const struct pzc_floor_plan *floor, const struct pzc_item *item) {
	const struct pzc_box box = pzc_item_box(item);
	const struct pzc_style *style = &floor->styles->items[item->style];
	const double length = side_length(box, item->back);
	struct pzc_extent tag;
	switch (item->mount) {
	case PZC_MOUNT_RUG:
		fill(floor, pzc_extent_grown(pzc_box_extent(box), -0.12), style->colour);
		fill(floor, pzc_extent_grown(pzc_box_extent(box), -0.2), washed(style->colour));
		return;
	case PZC_MOUNT_STANDING:
		draw_standing(floor, item);
		return;
	case PZC_MOUNT_CURTAIN:
		for (int fold = 0; fold < FOLDS; fold++) {
			const double along = (fold + 0.2) / FOLDS;
			fill(
			    floor,
			    pzc_side_strip(box, item->back, (struct pzc_strip){along, along + 0.12, 0.1, 0.17}),
			    style->colour);
		}
		return;
	case PZC_MOUNT_ON_TOP:
		tag = pzc_side_strip(box, pzc_opposite(item->back),
		                     (struct pzc_strip){0.18, length - 0.18, 0.1, 0.28});
		break;
	default:
		tag = pzc_side_strip(box, item->back, (struct pzc_strip){0.18, length - 0.18, 0.07, 0.25});
	}
	fill_outlined(floor, tag, style->colour);
	label(floor, tag, style->name, style->colour);
}

static double half_thickness(const struct pzc_floor_plan *floor, struct pzc_edge edge) {
	const bool inner = pzc_plan_room_at(floor->plan, edge.at, floor->level) &&
	                   pzc_plan_room_at(floor->plan, pzc_across(edge), floor->level);
	const double least = (floor->scale < LEAST_DETAILED_SCALE ? 0.5 : 1.5) / floor->scale;
	return fmax(inner ? inner_wall : outer_wall, least);
}

static void draw_walls(const struct pzc_floor_plan *floor) {
	const struct pzc_box owners = pzc_box_corners(floor->plan->footprint.box);
	PZC_EACH_SQUARE (at, owners)
		for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++)
			if (pzc_plan_has_wall(floor->plan, edge, floor->level))
				fill(floor,
				     pzc_extent_grown(edge_strip(edge, (struct pzc_strip){.end = 1}),
				                      half_thickness(floor, edge)),
				     pzc_colour_of(PZC_PLAN_INK));
}

/* The leaf stands open, with the arc that it sweeps. */
static void draw_leaf(const struct pzc_floor_plan *floor, struct pzc_edge edge,
                      struct pzc_colour colour) {
	const double hinge = 0.12, width = 1 - 2 * hinge;
	const struct pzc_box box = pzc_box_of(edge.at);
	struct pzc_point from = pzc_side_point(box, edge.side, hinge + width, 0);
	for (int i = 1; i <= ARC_SEGMENTS; i++) {
		const struct pzc_point swung =
		    pzc_rotated((struct pzc_point){width, 0}, PZC_PI / 2 * i / ARC_SEGMENTS);
		const struct pzc_point to = pzc_side_point(box, edge.side, hinge + swung.x, swung.y);
		stroke(floor, from, to, 0.8);
		from = to;
	}
	fill_outlined(floor, edge_strip(edge, (struct pzc_strip){hinge, hinge + 0.09, 0, width}),
	              colour);
}

static void draw_opening(const struct pzc_floor_plan *floor, const struct pzc_opening *opening) {
	const struct pzc_edge edge = opening->edge, flipped = pzc_edge_flipped(edge);
	const struct pzc_colour colour = colour_of(floor, opening->style);
	const double half = half_thickness(floor, edge);
	if (opening->kind == PZC_OPENING_WINDOW) {
		fill_outlined(floor, edge_strip(edge, (struct pzc_strip){0.1, 0.9, -half, half}),
		              pzc_colour_of(GLAZING));
		return;
	}
	const double jamb = opening->kind == PZC_OPENING_DOOR ? 0.12 : 0;
	const struct pzc_strip gap = {jamb, 1 - jamb, 0, half};
	fill(floor, edge_strip(edge, gap), floor_colour(floor, edge.at));
	fill(floor, edge_strip(flipped, gap), floor_colour(floor, flipped.at));
	if (opening->style && opening->kind == PZC_OPENING_DOOR)
		draw_leaf(floor, edge, colour);
	else if (opening->style)
		for (int panel = 0; panel < 2; panel++) {
			const struct pzc_strip strip = {panel * 0.5 + 0.04, panel * 0.5 + 0.46, -half, half};
			fill_outlined(floor, edge_strip(edge, strip), colour);
		}
}

/* Tries large letters before small ones, and level ones before turned. False if none fit. */
static bool write_name(const struct pzc_floor_plan *floor, struct pzc_box box, const char *name,
                       int count) {
	const struct pzc_extent room = pixels_of(floor, pzc_extent_grown(pzc_box_extent(box), -0.1));
	const struct pzc_point centre = pzc_extent_centre(room);
	const int first_way = floor->scale < LARGE_NAMES_SCALE ? 2 : 0;
	for (int way = first_way; way < 4 && !pzc_box_empty(box); way++) {
		const struct pzc_text text = {name, count, .dot = 2 - way / 2, .turned = way % 2};
		const struct pzc_extent plate = pzc_text_extent(text, centre);
		if (plate.least.x < room.least.x || plate.least.y < room.least.y)
			continue;
		pzc_canvas_rectangle(floor->canvas, plate, pzc_colour_of(PZC_PLAN_PAPER));
		pzc_text_draw(floor->canvas, text, centre, pzc_colour_of(ROOM_NAME));
		return true;
	}
	return false;
}

/* On open floor if it fits there; else over the furniture, and cut short if it must be. */
static void name_room(const struct pzc_floor_plan *floor, const struct pzc_room *room,
                      const struct pzc_mask *taken) {
	struct pzc_arena arena = {0};
	struct pzc_mask squares = pzc_plan_room_squares(&arena, floor->plan, room);
	const struct pzc_box whole = pzc_mask_largest_box(&squares, 1);
	PZC_EACH_SQUARE (at, room->box)
		if (pzc_mask_has(taken, at))
			pzc_mask_set(&squares, at, false);
	int count = (int)strlen(room->name);
	if (!write_name(floor, pzc_mask_largest_box(&squares, 1), room->name, count))
		while (!write_name(floor, whole, room->name, count) && count > FEWEST_LETTERS)
			count--;
	pzc_arena_free(&arena);
}

static void name_rooms(const struct pzc_floor_plan *floor) {
	const struct pzc_plan *plan = floor->plan;
	struct pzc_arena arena = {0};
	struct pzc_mask taken = pzc_mask_new(&arena, plan->footprint.box);
	PZC_EACH (flight, &plan->flights)
		if (flight->level == floor->level || flight->level + 1 == floor->level)
			pzc_mask_fill(&taken, flight->steps, true);
	PZC_EACH (item, &plan->items)
		if (item->level == floor->level && item->mount == PZC_MOUNT_STANDING)
			pzc_mask_fill(&taken, pzc_item_box(item), true);
	PZC_EACH (room, &plan->rooms)
		if (room->level == floor->level)
			name_room(floor, room, &taken);
	pzc_arena_free(&arena);
}

void pzc_floor_plan_draw(const struct pzc_floor_plan *floor) {
	const struct pzc_plan *plan = floor->plan;
	draw_floors(floor);
	/* In a stairwell, the flight that goes on up covers the one that arrives. */
	for (int level = floor->level - 1; level <= floor->level; level++)
		PZC_EACH (flight, &plan->flights)
			if (flight->level == level)
				draw_flight(floor, flight);
	for (int mount = PZC_MOUNT_RUG; mount <= PZC_MOUNT_CURTAIN; mount++)
		PZC_EACH (item, &plan->items)
			if (item->level == floor->level && item->mount == mount)
				draw_item(floor, item);
	draw_walls(floor);
	PZC_EACH (opening, &plan->openings)
		if (opening->level == floor->level)
			draw_opening(floor, opening);
	name_rooms(floor);
}
