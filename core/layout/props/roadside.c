/* What stands along a road: lamps, poles and their wires, signs, hydrants and drains. */
#include "layout/props/props.h"

/* In tiles. A piece slides this far along the road to find a place. */
enum { SLIDE = 4, SHORTEST_WIRED_RUN = 20, NARROWEST_FURNISHED = 2 };

/* A place on the middle of the road, and the side of it that is being furnished. */
struct station {
	struct pzc_point point, way, outwards;
};

static double tiles_of(const struct pzc_dresser *dresser, double metres) {
	return pzc_tiles(&dresser->fitter->layout->world.projection, metres);
}

/* From the middle of a road to the middle of the squares that a place means. */
static double offset_of(const struct pzc_dresser *dresser, const struct pzc_object *road,
                        enum pzc_prop_place place) {
	const double half = pzc_object_width(&dresser->fitter->layout->world, road) / 2,
	             pavement = tiles_of(dresser, road->intent.road.pavement);
	if (place == PZC_AT_GUTTER || place == PZC_AT_CARRIAGEWAY)
		return place == PZC_AT_GUTTER ? half - 0.6 : half / 2;
	return half + (place == PZC_AT_KERB && lround(pavement) >= NARROWEST_FURNISHED
	                   ? 0.6
	                   : fmax(pavement + 0.6, 1));
}

static struct pzc_edge edge_at(struct station station, double ahead, double aside) {
	const struct pzc_point middle = pzc_ahead(station.point, station.way, ahead),
	                       spot = pzc_ahead(middle, station.outwards, aside);
	return (struct pzc_edge){pzc_square_at(spot), pzc_side_towards(middle, spot)};
}

/* 0, 1, -1, 2, -2 and so on. */
static int slide_of(int turn) {
	return turn % 2 ? turn / 2 + 1 : -turn / 2;
}

static void stand_beside(struct pzc_dresser *dresser, const struct pzc_furniture *item,
                         struct station station, double offset) {
	for (int turn = 0; turn <= 2 * SLIDE; turn++)
		for (int further = 0; further < 2; further++)
			if (pzc_stand(dresser, item,
			              edge_at(station, slide_of(turn), offset + further + item->depth - 1)))
				return;
}

static bool is_driven(struct pzc_terrain *terrain, struct pzc_square at) {
	const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
	return (square.cover == PZC_ON_LANE || square.cover == PZC_ON_STREET) && !square.marked &&
	       !square.is_ramp && !square.taken;
}

/* A drain needs a kerb behind it. */
static void lay_in_road(struct pzc_dresser *dresser, const struct pzc_prop *line,
                        struct pzc_edge back) {
	struct pzc_terrain *terrain = &dresser->fitter->terrain;
	const struct pzc_furniture *item = pzc_pick(dresser, &line->piece);
	const bool by_kerb = pzc_cover_at(terrain, pzc_across(back)) == PZC_ON_PATH;
	back.side = pzc_back_for(item, back.side);
	if (is_driven(terrain, back.at) && (by_kerb || line->place != PZC_AT_GUTTER))
		pzc_place_item(dresser->pieces, item, back, 0);
}

static bool takes_side(const struct pzc_prop *line, int sign) {
	return line->side != (sign > 0 ? PZC_LEFT_SIDE : PZC_RIGHT_SIDE);
}

static void furnish_station(struct pzc_dresser *dresser, const struct pzc_object *road,
                            const struct pzc_prop *line, struct station station) {
	const double offset = offset_of(dresser, road, line->place);
	if (line->place < PZC_AT_GUTTER)
		stand_beside(dresser, pzc_pick(dresser, &line->piece), station, offset);
	else if (line->place == PZC_AT_CARRIAGEWAY || !pzc_slants(station.way))
		lay_in_road(dresser, line, edge_at(station, 0, offset));
}

static struct station station_at(struct pzc_point point, struct pzc_point way, int sign) {
	return (struct station){point, way,
	                        pzc_ahead((struct pzc_point){0, 0}, pzc_right_of(way), sign)};
}

static void furnish_path(struct pzc_dresser *dresser, const struct pzc_object *road,
                         const struct pzc_prop *line, struct pzc_stride stride) {
	for (struct pzc_point point; pzc_stride_next(&stride, &point);) {
		const struct pzc_point *end =
		    &stride.path->items[pzc_min((int)stride.segment + 1, (int)stride.path->count - 1)];
		for (int sign = -1; sign <= 1; sign += 2)
			if (takes_side(line, sign) && pzc_box_holds(road->box, pzc_square_at(point)))
				furnish_station(dresser, road, line,
				                station_at(point, pzc_way_from(end[-1], *end), sign));
		pzc_arena_free(&dresser->fitter->scratch);
	}
}

/* ---- Poles. The game's wires run only along the grid, so only such stretches get any. ---- */

static void string_wires(struct pzc_dresser *dresser, const struct pzc_furniture *wires,
                         struct pzc_edge from, struct pzc_square to) {
	enum { WIRE_LEVEL = 2 };
	const struct pzc_box span = pzc_box_union(pzc_box_of(from.at), pzc_box_of(to));
	PZC_EACH_SQUARE (at, pzc_box_union(span, pzc_item_squares(wires, from)))
		if (pzc_cover_at(&dresser->fitter->terrain, at) >= PZC_ON_BUILDING)
			return;
	PZC_EACH_SQUARE (at, span)
		if (!pzc_same_square(at, to))
			pzc_place_item(dresser->pieces, wires, (struct pzc_edge){at, from.side}, WIRE_LEVEL);
}

static void raise_poles(struct pzc_dresser *dresser, const struct pzc_prop *line,
                        struct station start, double length, double offset) {
	const int spans = pzc_max(1, (int)lround(length / tiles_of(dresser, line->every)));
	const enum pzc_side back = fabs(start.way.x) > 0.5 ? PZC_NORTH : PZC_WEST;
	struct pzc_edge last = {.side = PZC_SIDES};
	for (int pole = 0; pole <= spans; pole++)
		for (int turn = 0; turn <= 4 * SLIDE; turn++) {
			const double ahead = 2 * SLIDE + (length - 4 * SLIDE) * pole / spans + slide_of(turn);
			const struct pzc_edge here = {edge_at(start, ahead, offset).at, back};
			if (!pzc_stand(dresser, line->piece.items, here))
				continue;
			if (last.side == back)
				string_wires(dresser, line->wires.items, last, here.at);
			last = here;
			break;
		}
}

static void wire_path(struct pzc_dresser *dresser, const struct pzc_object *road,
                      const struct pzc_prop *line, const struct pzc_path *path) {
	const struct pzc_extent map = pzc_box_extent(road->box);
	for (size_t first = 0, last = 1; last < path->count; first = last++) {
		struct pzc_point from = path->items[first], to = path->items[last];
		const bool along_x = fabs(to.x - from.x) > fabs(to.y - from.y);
		const struct pzc_point across = {!along_x, along_x};
		while (last + 1 < path->count &&
		       fabs(pzc_dot(pzc_minus(path->items[last + 1], from), across)) < 1)
			to = path->items[++last];
		if (fabs(pzc_dot(pzc_minus(to, from), across)) >= 1 || !pzc_clip_segment(map, &from, &to) ||
		    pzc_distance(from, to) < SHORTEST_WIRED_RUN)
			continue;
		const struct pzc_point way = pzc_way_from(from, to), axis = {round(way.x), round(way.y)};
		raise_poles(dresser, line, station_at(from, axis, line->side == PZC_LEFT_SIDE ? -1 : 1),
		            pzc_distance(from, to), offset_of(dresser, road, line->place));
	}
}

static void furnish_road(struct pzc_dresser *dresser, const struct pzc_object *road,
                         const struct pzc_prop *line, double phase) {
	const double spacing = fmax(2, tiles_of(dresser, line->every));
	PZC_EACH (path, &road->shape)
		if (line->wires.count)
			wire_path(dresser, road, line, path);
		else if (path->count > 1)
			furnish_path(dresser, road, line,
			             (struct pzc_stride){path, spacing, .along = phase * spacing});
}

void pzc_dress_road(struct pzc_fitter *fitter, struct pzc_object *road) {
	struct pzc_road_intent *intent = &road->intent.road;
	struct pzc_dresser dresser = pzc_public_dresser(fitter, road);
	const struct pzc_prop lamps = {PZC_AT_KERB,
	                               {&intent->lamp_item, 1},
	                               .every = fmax(4, intent->lamp_spacing),
	                               .side = PZC_RIGHT_SIDE};
	if (intent->lamp && !intent->bridge)
		furnish_road(&dresser, road, &lamps, 0.5);
	PZC_EACH (line, pzc_props_of(fitter, intent->props))
		if (line->place >= PZC_AT_KERB && line->place < PZC_AT_CORNER &&
		    pzc_prop_count(&dresser, road, line, INFINITY))
			furnish_road(&dresser, road, line, pzc_hash_fraction(pzc_hash(dresser.seed, 1)));
}

/* ---- Corners ---- */

/* How far the other roads reach from the middle, if the arm gives way to them; otherwise 0. */
static double setback_of(const struct pzc_fitter *fitter, const struct pzc_junction *junction,
                         const struct pzc_arm *arm) {
	const struct pzc_object *road = pzc_fitter_object(fitter, arm->road);
	double setback = 0;
	bool goes_on = false, is_lesser = false;
	PZC_EACH (other, junction) {
		const struct pzc_object *crossing = pzc_fitter_object(fitter, other->road);
		if (pzc_arms_oppose(arm, other)) {
			goes_on = true;
		} else if (other != arm && crossing->intent.road.class >= road->intent.road.class) {
			setback = fmax(setback, pzc_object_full_width(&fitter->layout->world, crossing) / 2);
			is_lesser |= crossing->rank > road->rank;
		}
	}
	return goes_on && !is_lesser ? 0 : setback;
}

/* A piece stands on the right of whoever arrives, and faces them. */
static void furnish_corner(struct pzc_fitter *fitter, const struct pzc_junction *junction,
                           const struct pzc_arm *arm) {
	struct pzc_object *road = pzc_fitter_object(fitter, arm->road);
	if (!pzc_road_line_of(road) || pzc_box_empty(road->box))
		return;
	struct pzc_dresser dresser = pzc_public_dresser(fitter, road);
	const struct station station =
	    station_at(junction->point, arm->way, road->intent.road.keeps_left ? 1 : -1);
	const enum pzc_side back = pzc_side_towards(arm->way, (struct pzc_point){0, 0});
	const double setback = setback_of(fitter, junction, arm),
	             offset = offset_of(&dresser, road, PZC_AT_KERB);
	PZC_EACH (line, pzc_props_of(fitter, road->intent.road.props)) {
		if (line->place != PZC_AT_CORNER || setback <= 0 ||
		    !pzc_prop_count(&dresser, road, line, INFINITY))
			continue;
		const struct pzc_furniture *item = pzc_pick(&dresser, &line->piece);
		for (int ahead = 1; ahead <= 2 * SLIDE; ahead++)
			if (pzc_stand(&dresser, item,
			              (struct pzc_edge){edge_at(station, setback + ahead, offset).at, back}))
				break;
	}
}

void pzc_dress_corners(struct pzc_fitter *fitter) {
	PZC_EACH (junction, &fitter->junctions) {
		PZC_EACH (arm, junction)
			if (junction->count > 2)
				furnish_corner(fitter, junction, arm);
		pzc_arena_free(&fitter->scratch);
	}
}
