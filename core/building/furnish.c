/* Furnishes a room from its type's set, in the set's order, so that the essentials come first. */
#include "building/floorspace.h"

#include <limits.h>

enum { NO_SPOT = INT_MIN, ROOMY = 14, SEEN_MERIT = 3, END_MERIT = 3 };

/* A piece in a place that it could take. */
struct spot {
	const struct pzc_furniture *piece;
	struct pzc_box box;
	enum pzc_side back;
	int merit;
};

struct furnisher {
	struct pzc_draft *draft;
	const struct pzc_room *room;
	struct pzc_floorspace space;
	uint64_t taste, seed;
	struct pzc_box last; /* the latest piece to stand at a wall */
	struct spot
	    focus; /* what rows face, and what the middle of the room gathers at; may be blank */
	struct pzc_box avoided; /* nothing is placed at the walls in it */
	struct pzc_box allowed; /* nor at those outside this */
	bool is_open;
	bool spreads; /* pieces keep apart, as along a corridor, instead of together */
};

static struct spot spot_at(const struct pzc_furniture *piece, struct pzc_edge back) {
	return (struct spot){piece, pzc_box_against(back, piece->width, piece->depth), back.side, 0};
}

/* The dwelling's own pick, and then the others in turn. NULL after the last. */
static const struct pzc_furniture *pick(const struct furnisher *furnisher,
                                        const struct pzc_furniture_options *options, size_t turn) {
	return turn < options->count
	           ? &options->items[(furnisher->taste % options->count + turn) % options->count]
	           : NULL;
}

static void add_item(struct furnisher *furnisher, const struct spot *spot, enum pzc_mount mount) {
	pzc_push(&furnisher->draft->plan.items,
	         (struct pzc_item){pzc_box_first(spot->box), spot->piece->style,
	                           (int8_t)furnisher->room->level, (uint8_t)mount, (uint8_t)spot->back,
	                           (uint8_t)pzc_box_width(spot->box),
	                           (uint8_t)pzc_box_height(spot->box)});
}

static bool fits(const struct furnisher *furnisher, const struct spot *spot) {
	return pzc_floorspace_fits(&furnisher->space, spot->piece, spot->box, spot->back);
}

static bool fits_at_wall(const struct furnisher *furnisher, const struct spot *spot) {
	return pzc_floorspace_all(&furnisher->space, pzc_box_beside(spot->box, spot->back), PZC_OUTSIDE,
	                          PZC_OUTSIDE) &&
	       fits(furnisher, spot);
}

static bool hangs(const struct furnisher *furnisher, const struct spot *spot) {
	return spot->piece->backs & 1U << spot->back &&
	       pzc_floorspace_hangs(&furnisher->space, spot->box, spot->back);
}

static void hang(struct furnisher *furnisher, const struct spot *spot) {
	PZC_EACH_SQUARE (at, spot->box)
		pzc_floorspace_at(&furnisher->space, at)->hangings |= (uint8_t)(1U << spot->back);
	add_item(furnisher, spot, PZC_MOUNT_HUNG);
}

static void stand(struct furnisher *furnisher, const struct spot *spot) {
	pzc_floorspace_take(&furnisher->space, spot->piece, spot->box, spot->back);
	add_item(furnisher, spot, PZC_MOUNT_STANDING);
}

/* ---- What goes with a piece. Each companion is one square. ---- */

/* A seat faces its table. It does not block the way, so it may stand on a walkway kept for it. */
static void add_seat(struct furnisher *furnisher, const struct pzc_furniture *seat,
                     struct pzc_edge back) {
	struct pzc_room_square *square = pzc_floorspace_at(&furnisher->space, back.at);
	const uint8_t state = square->state;
	PZC_EACH (door, &furnisher->space.doors)
		if (pzc_same_square(door->at, back.at))
			return;
	if ((state != PZC_FREE && state != PZC_WALKWAY) || square->has_seat ||
	    !(seat->backs & 1U << back.side) || pzc_box_holds(furnisher->space.stairwell, back.at))
		return;
	square->state = PZC_WALKWAY;
	square->has_seat = true;
	const struct spot spot = spot_at(seat, back);
	add_item(furnisher, &spot, PZC_MOUNT_STANDING);
}

static void add_seats(struct furnisher *furnisher, const struct pzc_furniture *seat,
                      const struct spot *table, bool all_round) {
	const enum pzc_side front = pzc_opposite(table->back);
	if (!all_round) {
		add_seat(furnisher, seat,
		         (struct pzc_edge){pzc_box_middle(pzc_box_beside(table->box, front)), front});
		return;
	}
	PZC_EACH_SQUARE (at, pzc_box_beside(table->box, front))
		add_seat(furnisher, seat, (struct pzc_edge){at, front});
	PZC_EACH_SQUARE (at, pzc_box_beside(table->box, table->back))
		add_seat(furnisher, seat, (struct pzc_edge){at, table->back});
}

/* The square of a box that lies at its back, at its first or its last end. */
static struct pzc_square back_corner(struct pzc_box box, enum pzc_side back, bool last) {
	const struct pzc_box behind = pzc_box_beside(box, back);
	const struct pzc_square end =
	    last ? (struct pzc_square){behind.x1 - 1, behind.y1 - 1} : pzc_box_first(behind);
	return pzc_steps(end, back, -1);
}

static void add_beside(struct furnisher *furnisher, const struct pzc_furniture *piece,
                       const struct spot *main) {
	for (int last = 0; last < 2; last++) {
		const struct pzc_square at = pzc_steps(back_corner(main->box, main->back, last),
		                                       pzc_along(main->back), last ? 1 : -1);
		const struct spot spot = spot_at(piece, (struct pzc_edge){at, main->back});
		if (fits_at_wall(furnisher, &spot))
			stand(furnisher, &spot);
	}
}

static void set_down(struct furnisher *furnisher, const struct pzc_furnishing *furnishing,
                     const struct spot *spot) {
	stand(furnisher, spot);
	const struct pzc_edge back = {back_corner(spot->box, spot->back, false), spot->back};
	const struct pzc_furniture *companion = pick(furnisher, &furnishing->on, 0);
	if (companion && companion->backs & 1U << back.side) {
		const struct spot top = spot_at(companion, back);
		add_item(furnisher, &top, PZC_MOUNT_ON_TOP);
	}
	if ((companion = pick(furnisher, &furnishing->over, 0))) {
		const struct spot above = spot_at(companion, back);
		if (hangs(furnisher, &above))
			hang(furnisher, &above);
	}
	if ((companion = pick(furnisher, &furnishing->beside, 0)))
		add_beside(furnisher, companion, spot);
	if ((companion = pick(furnisher, &furnishing->seat, 0)))
		add_seats(furnisher, companion, spot, furnishing->all_round);
}

/* ---- The ways to place a piece ---- */

static bool is_walkable(const struct furnisher *furnisher, struct pzc_box box) {
	return pzc_floorspace_all(&furnisher->space, box, PZC_FREE, PZC_WALKWAY);
}

/* The camera sees the fronts of what stands at the north and west walls. Pieces that touch a corner
 * or one another leave no useless gaps. */
static int wall_merit(const struct furnisher *furnisher, const struct pzc_furnishing *furnishing,
                      const struct spot *spot) {
	const struct pzc_square middle = pzc_box_middle(furnisher->room->box),
	                        own = pzc_box_middle(spot->box);
	const int off_axis = abs(spot->back % 2 == PZC_NORTH ? own.x - middle.x : own.y - middle.y);
	int merit = spot->back <= PZC_WEST ? SEEN_MERIT : 0;
	if (furnishing->place == PZC_PLACE_BY_DOOR) {
		int nearest = PZC_CELL;
		PZC_EACH (door, &furnisher->space.doors)
			nearest = pzc_min(nearest, pzc_steps_between(door->at, pzc_box_first(spot->box)) +
			                               (door->side != spot->back));
		return merit - 8 * nearest;
	}
	if (furnishing->focus) /* in the middle of an end wall; in a hall, the one far from the door */
		return merit + 2 * pzc_steps_between(own, middle) - 4 * off_axis +
		       (furnisher->is_open ? pzc_steps_between(own, furnisher->draft->plan.start) : 0);
	if (furnishing->place == PZC_PLACE_HUNG)
		return merit;
	if (furnisher->spreads)
		return merit + pzc_min(pzc_box_gap(spot->box, furnisher->last), 2 * END_MERIT);
	const enum pzc_side along = pzc_along(spot->back);
	const struct pzc_box ends[] = {pzc_box_beside(spot->box, along),
	                               pzc_box_beside(spot->box, pzc_opposite(along))};
	for (size_t i = 0; i < PZC_COUNT(ends); i++) {
		merit += is_walkable(furnisher, ends[i]) == (furnishing->beside.count > 0) ? END_MERIT : 0;
		if (furnishing->place == PZC_PLACE_RUN && pzc_boxes_meet(ends[i], furnisher->last))
			merit += 30;
	}
	if (furnishing->place == PZC_PLACE_RUN && !pzc_box_empty(furnisher->last))
		merit -= 2 * pzc_box_gap(spot->box, furnisher->last);
	return merit;
}

/* The most that wall_merit can add to that of being seen. */
static int most_merit(const struct pzc_furnishing *furnishing) {
	if (furnishing->focus || furnishing->place == PZC_PLACE_RUN)
		return INT_MAX / 2;
	return furnishing->place == PZC_PLACE_HUNG || furnishing->place == PZC_PLACE_BY_DOOR
	           ? 0
	           : 2 * END_MERIT;
}

static struct spot best_at_wall(struct furnisher *furnisher,
                                const struct pzc_furnishing *furnishing,
                                const struct pzc_furniture *piece, bool hung) {
	const int most = most_merit(furnishing);
	struct spot best = {.merit = NO_SPOT};
	PZC_EACH (wall, &furnisher->space.walls) {
		if (!(piece->backs & 1U << wall->side) || !pzc_box_holds(furnisher->allowed, wall->at) ||
		    pzc_box_holds(furnisher->avoided, wall->at) ||
		    (!hung && pzc_floorspace_at(&furnisher->space, wall->at)->state != PZC_FREE))
			continue;
		const int tie_break = pzc_roll(&furnisher->seed, 5);
		if ((wall->side <= PZC_WEST ? SEEN_MERIT : 0) + most + tie_break <= best.merit)
			continue;
		struct spot spot = spot_at(piece, *wall);
		spot.merit = wall_merit(furnisher, furnishing, &spot) + tie_break;
		if (spot.merit > best.merit && (hung ? hangs : fits_at_wall)(furnisher, &spot))
			best = spot;
	}
	return best;
}

static bool stands_free(const struct furnisher *furnisher, const struct spot *spot) {
	return is_walkable(furnisher, pzc_box_grown(spot->box, 1)) && fits(furnisher, spot);
}

static bool lies_flat(const struct furnisher *furnisher, const struct spot *spot) {
	if (!is_walkable(furnisher, spot->box) || pzc_boxes_meet(spot->box, furnisher->space.stairwell))
		return false;
	PZC_EACH_SQUARE (at, spot->box)
		if (pzc_floorspace_at(&furnisher->space, at)->has_rug)
			return false;
	return true;
}

static struct spot best_in_middle(const struct furnisher *furnisher,
                                  const struct pzc_furniture *piece, bool rug) {
	const struct spot *focus = &furnisher->focus;
	const struct pzc_box room = furnisher->room->box;
	const struct pzc_box middle =
	    focus->piece
	        ? pzc_box_moved(focus->box, pzc_steps((struct pzc_square){0, 0}, focus->back, -2))
	        : room;
	struct spot best = {.merit = NO_SPOT};
	PZC_EACH_SQUARE (at, room)
		for (struct pzc_edge back = {at, PZC_NORTH}; back.side <= PZC_WEST; back.side++) {
			struct spot spot = spot_at(piece, back);
			spot.merit = -abs(spot.box.x0 + spot.box.x1 - middle.x0 - middle.x1) -
			             abs(spot.box.y0 + spot.box.y1 - middle.y0 - middle.y1) -
			             (focus->piece && focus->back % 2 != back.side);
			if (spot.merit > best.merit && piece->backs & 1U << back.side &&
			    (rug ? lies_flat : stands_free)(furnisher, &spot))
				best = spot;
		}
	return best;
}

/* False if none of the options fits anywhere. */
static bool place_one(struct furnisher *furnisher, const struct pzc_furnishing *furnishing) {
	const enum pzc_place place = furnishing->place;
	const bool hung = place == PZC_PLACE_HUNG || place == PZC_PLACE_BY_DOOR;
	const bool in_middle = place == PZC_PLACE_MIDDLE || place == PZC_PLACE_RUG;
	struct spot spot = {.merit = NO_SPOT};
	const struct pzc_furniture *piece;
	for (size_t turn = 0;
	     spot.merit == NO_SPOT && (piece = pick(furnisher, &furnishing->piece, turn)); turn++) {
		if (in_middle)
			spot = best_in_middle(furnisher, piece, place == PZC_PLACE_RUG);
		/* A table for which the middle is too small goes to a wall. */
		if (spot.merit == NO_SPOT && place != PZC_PLACE_RUG)
			spot = best_at_wall(furnisher, furnishing, piece, hung);
	}
	if (spot.merit == NO_SPOT)
		return false;
	if (furnishing->focus)
		furnisher->focus = spot;
	if (hung) {
		hang(furnisher, &spot);
		/* It must be reached, and no part of a room that is listed apart may be all furniture. */
		if (place == PZC_PLACE_BY_DOOR &&
		    (furnisher->space.area >= ROOMY ||
		     !pzc_box_covers(furnisher->allowed, furnisher->room->box)))
			pzc_floorspace_keep_free(&furnisher->space, spot.box);
	} else if (place == PZC_PLACE_RUG) {
		PZC_EACH_SQUARE (at, spot.box)
			pzc_floorspace_at(&furnisher->space, at)->has_rug = true;
		add_item(furnisher, &spot, PZC_MOUNT_RUG);
	} else {
		set_down(furnisher, furnishing, &spot);
		furnisher->last = spot.box;
	}
	return true;
}

/* Rows face the room's focus, as pews face an altar. Without one they run along the room. */
static enum pzc_side back_of_rows(const struct furnisher *furnisher,
                                  const struct pzc_furnishing *furnishing,
                                  const struct pzc_furniture *piece) {
	const struct pzc_box room = furnisher->room->box;
	enum pzc_side back = pzc_box_width(room) >= pzc_box_height(room) ? PZC_NORTH : PZC_WEST;
	if (furnisher->focus.piece)
		back = furnishing->seat.count ? furnisher->focus.back : pzc_opposite(furnisher->focus.back);
	while (!(piece->backs & 1U << back))
		back = piece->backs & 1U << pzc_opposite(back) ? pzc_opposite(back) : pzc_turn(back);
	return back;
}

static void place_rows(struct furnisher *furnisher, const struct pzc_furnishing *furnishing,
                       int count) {
	const struct pzc_furniture *piece = pick(furnisher, &furnishing->piece, 0);
	const enum pzc_side back = back_of_rows(furnisher, furnishing, piece);
	const int seats = furnishing->seat.count ? 1 + furnishing->all_round : 0;
	const int along = pzc_max(1, piece->width + 1 + furnishing->all_round);
	/* On an open floor the aisles widen, rather than the rows stopping half way. */
	const int across =
	    pzc_max(pzc_max(1, piece->depth + 1 + seats),
	            furnisher->is_open ? furnisher->space.area / pzc_max(1, count * along) : 0);
	const struct pzc_square pitch = back % 2 == PZC_NORTH ? (struct pzc_square){along, across}
	                                                      : (struct pzc_square){across, along};
	const struct pzc_box inner =
	    pzc_box_grown(furnisher->room->box, piece->width > 1 || seats ? -2 : -1);
	const struct pzc_box shape = spot_at(piece, (struct pzc_edge){{0, 0}, back}).box;
	const struct pzc_square size = {pzc_box_width(shape), pzc_box_height(shape)};
	const struct pzc_square first = {inner.x0 + (pzc_box_width(inner) - size.x) % pitch.x / 2,
	                                 inner.y0 + (pzc_box_height(inner) - size.y) % pitch.y / 2};
	for (int y = first.y; y <= pzc_max(first.y, inner.y1 - size.y); y += pitch.y)
		for (int x = first.x; x <= pzc_max(first.x, inner.x1 - size.x) && count; x += pitch.x) {
			const struct spot spot = {piece, {x, y, x + size.x, y + size.y}, back, 0};
			if (stands_free(furnisher, &spot)) {
				set_down(furnisher, furnishing, &spot);
				count--;
			}
		}
}

/* Side by side, with their ends towards the front door and a lane between each and the next. */
static void place_at_entrance(struct furnisher *furnisher, const struct pzc_furnishing *furnishing,
                              int count) {
	enum { FROM_DOOR = 3, PITCH = 3 };
	const struct pzc_furniture *piece = pick(furnisher, &furnishing->piece, 0);
	const enum pzc_side front = furnisher->draft->shell->doors.items[0].side,
	                    along = pzc_along(front);
	PZC_EACH (door, &furnisher->space.doors)
		for (int turn = 0; door->side == front && turn < PZC_CELL / PITCH && count; turn++) {
			const int aside = (2 + turn / 2 * PITCH) * (turn % 2 ? -1 : 1),
			          inwards = FROM_DOOR + (front >= PZC_SOUTH ? piece->width - 1 : 0);
			const struct pzc_square at =
			    pzc_steps(pzc_steps(door->at, front, -inwards), along, aside);
			const struct spot spot = spot_at(piece, (struct pzc_edge){at, pzc_opposite(along)});
			if (piece->backs & 1U << spot.back && stands_free(furnisher, &spot)) {
				set_down(furnisher, furnishing, &spot);
				count--;
			}
		}
}

static void place_in_strips(struct furnisher *furnisher, const struct pzc_furnishing *furnishing) {
	for (int strip = 0; strip <= furnisher->room->cuts; strip++) {
		furnisher->allowed = pzc_room_strip(furnisher->room, strip);
		place_one(furnisher, furnishing);
	}
	furnisher->allowed = furnisher->room->box;
}

/* A game may list a room that wraps round another in two halves, each of which needs its own light
 * switch. So what hangs by a door is hung in both. */
static void place_in_halves(struct furnisher *furnisher, const struct pzc_furnishing *furnishing) {
	furnisher->allowed = pzc_west_half(furnisher->room->box);
	place_one(furnisher, furnishing);
	furnisher->avoided = furnisher->allowed;
	furnisher->allowed = furnisher->room->box;
	place_one(furnisher, furnishing);
	furnisher->avoided = (struct pzc_box){0};
}

void pzc_draft_furniture(struct pzc_draft *draft, uint32_t room_number) {
	const struct pzc_room_type *type = pzc_draft_type(draft, room_number);
	struct furnisher furnisher = {
	    .draft = draft,
	    .room = &draft->plan.rooms.items[room_number - 1],
	    .space = pzc_floorspace_of(draft, room_number),
	    .taste = pzc_draft_taste(draft, room_number, type->name),
	    .allowed = draft->plan.rooms.items[room_number - 1].box,
	    .is_open = type->is_open,
	    .spreads = type->access == PZC_ACCESS_HALL,
	    .seed = pzc_hash(~draft->seed, room_number),
	};
	const int area = furnisher.space.area;
	const bool wraps =
	    pzc_floorspace_at(&furnisher.space, pzc_box_first(furnisher.room->box))->state ==
	    PZC_OUTSIDE;
	PZC_EACH (furnishing, &type->furnishings) {
		furnisher.seed = pzc_hash(furnisher.seed, 0);
		if (area < furnishing->from || pzc_hash_fraction(furnisher.seed) >= furnishing->chance)
			continue;
		int count = furnishing->count + (furnishing->per ? area / furnishing->per : 0);
		if (furnishing->place == PZC_PLACE_ROWS)
			place_rows(&furnisher, furnishing, count);
		else if (furnishing->place == PZC_PLACE_ENTRANCE)
			place_at_entrance(&furnisher, furnishing, count);
		else if (furnishing->place == PZC_PLACE_BY_DOOR && count == 1 && furnisher.room->cuts)
			place_in_strips(&furnisher, furnishing);
		else if (furnishing->place == PZC_PLACE_BY_DOOR && count == 1 && wraps)
			place_in_halves(&furnisher, furnishing);
		else
			while (count > 0 && place_one(&furnisher, furnishing))
				count--;
	}
}
