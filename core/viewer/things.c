#include "viewer/things.h"

#include "model/design.h"
#include "model/plan.h"
#include "viewer/json.h"

static void put_room_runs(struct pzc_buffer *out, const struct pzc_plan *plan) {
	const size_t slots = pzc_plan_slots(plan);
	pzc_json_begin(out);
	for (size_t first = 0, next = 0; first < slots; first = next) {
		while (next < slots && plan->room_numbers[next] == plan->room_numbers[first])
			next++;
		pzc_json_numbers(out, (int)plan->room_numbers[first], (int)(next - first));
	}
	pzc_json_end(out);
}

static void put_rooms(struct pzc_buffer *out, const struct pzc_plan *plan) {
	pzc_json_begin(out);
	PZC_EACH (room, &plan->rooms) {
		pzc_json_text(out, room->type ? room->type : room->name);
		pzc_json_numbers(out, room->floor);
	}
	pzc_json_end(out);
}

static void put_fittings(struct pzc_buffer *out, const struct pzc_plan *plan) {
	const struct pzc_square corner = pzc_box_first(plan->footprint.box);
	pzc_json_begin(out);
	PZC_EACH (opening, &plan->openings) {
		const struct pzc_edge edge = pzc_edge_owned(opening->edge);
		pzc_json_numbers(out, opening->level, edge.at.x - corner.x, edge.at.y - corner.y,
		                 (int)edge.side, opening->kind == PZC_OPENING_WINDOW);
	}
	pzc_json_end(out);
	pzc_json_begin(out);
	PZC_EACH (item, &plan->items)
		if (item->mount == PZC_MOUNT_STANDING) {
			pzc_json_numbers(out, item->level, item->style);
			pzc_json_box(out, pzc_item_box(item), corner);
		}
	pzc_json_end(out);
	pzc_json_begin(out);
	PZC_EACH (flight, &plan->flights) {
		pzc_json_numbers(out, flight->level);
		pzc_json_box(out, flight->steps, corner);
	}
	pzc_json_end(out);
}

/* A digit for the height of each corner of the grid, in base 36; none for a flat roof. */
static void put_roof(struct pzc_buffer *out, const struct pzc_roof *roof) {
	static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
	pzc_put_u8(out, '"');
	for (size_t i = 0; roof->heights && i < pzc_box_area(roof->corners); i++)
		pzc_put_u8(out, (unsigned)digits[pzc_min(roof->heights[i], sizeof digits - 2)]);
	pzc_put_text(out, "\",");
}

/* Where a drawn plan of even sides, and one of odd sides, has its middle square unless shifted. */
static void put_middles(struct pzc_buffer *out, const struct pzc_object *object) {
	for (int side = 2; side <= 3; side++) {
		const struct pzc_square corner =
		    pzc_design_centring((struct pzc_box){0, 0, side, side}, &object->shape);
		pzc_json_numbers(out, corner.x + 1, corner.y + 1);
	}
}

static void put_building(struct pzc_buffer *out, const struct pzc_object *object) {
	const struct pzc_building_intent *intent = &object->intent.building;
	const struct pzc_plan *plan = object->plan;
	pzc_json_box(out, plan->footprint.box, (struct pzc_square){0});
	pzc_json_numbers(out, plan->lowest, plan->storeys, plan->facade ? plan->facade : intent->wall,
	                 plan->roof.heights ? intent->roof : intent->flat_roof);
	put_roof(out, &plan->roof);
	put_room_runs(out, plan);
	put_rooms(out, plan);
	put_fittings(out, plan);
	put_middles(out, object);
}

static pzc_style_id ground_of(const struct pzc_object *object) {
	switch (object->intent.layer) {
	case PZC_LAND:
		return object->intent.land.ground;
	case PZC_WATER:
		return object->intent.water.ground;
	case PZC_ROAD:
	case PZC_OVERPASS:
		return object->intent.road.surface;
	default:
		return 0;
	}
}

/* Widths are in tenths of a square, and 0 fills the outline. */
static void put_ground(struct pzc_buffer *out, const struct pzc_world *world,
                       const struct pzc_object *object) {
	const struct pzc_road_intent *way = pzc_way_of(object);
	const int tenths = pzc_form_of(&object->intent).fills ? 0 : 10;
	pzc_json_numbers(out, (int)(object - world->objects.items), ground_of(object),
	                 (int)(tenths * pzc_object_width(world, object)), way ? way->paving : 0,
	                 (int)(tenths * pzc_object_full_width(world, object)));
}

/* What a piece is to the page: an edge's north or west side, or a whole square; -1 if it is not
 * shown. */
static int place_of(const struct pzc_piece *piece) {
	enum { ON_SQUARE = 2 };
	switch (piece->kind) {
	case PZC_PIECE_FENCE:
	case PZC_PIECE_GATE:
		return piece->side;
	case PZC_PIECE_STANDING:
	case PZC_PIECE_GROUND:
	case PZC_PIECE_TILE:
		return piece->style ? ON_SQUARE + (piece->kind != PZC_PIECE_GROUND) : -1;
	default:
		return -1;
	}
}

/* Each counts from the one before. A gate has no style. */
static void put_pieces(struct pzc_buffer *out, const struct pzc_object *object) {
	struct pzc_square last = {0};
	PZC_EACH (placed, &object->pieces)
		if (placed->level == 0 && place_of(&placed->piece) >= 0) {
			pzc_json_numbers(out, placed->at.x - last.x, placed->at.y - last.y,
			                 place_of(&placed->piece),
			                 placed->piece.kind == PZC_PIECE_GATE ? 0 : placed->piece.style);
			last = placed->at;
		}
}

void pzc_viewer_put_thing(struct pzc_buffer *out, const struct pzc_world *world,
                          const struct pzc_object *object) {
	pzc_json_begin(out);
	pzc_json_begin(out);
	if (object->plan)
		put_building(out, object);
	pzc_json_end(out);
	pzc_json_begin(out);
	if (ground_of(object))
		put_ground(out, world, object);
	pzc_json_end(out);
	pzc_json_begin(out);
	put_pieces(out, object);
	pzc_json_end(out);
	pzc_json_begin(out);
	PZC_EACH (each, &object->rectangles) {
		pzc_json_numbers(out, each->type);
		pzc_json_box(out, each->box, (struct pzc_square){0});
	}
	pzc_json_end(out);
	pzc_json_end(out);
}
