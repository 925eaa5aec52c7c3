/* Checks the gaps, doors, windows, flights and furniture that an author placed, and claims their
 * squares and edges. Each function gives what is wrong, or NULL. */
#include "building/drawing.h"

struct marker {
	struct pzc_drawing *drawing;
	uint8_t *used; /* by the plan's slots: a bit for each side that has a mark */
};

static uint32_t number_at(const struct marker *marker, struct pzc_square at, int level) {
	return pzc_plan_number_at(&marker->drawing->plan, at, level);
}

static bool is_used(const struct marker *marker, struct pzc_edge edge, int level) {
	return marker->used[pzc_plan_slot(&marker->drawing->plan, edge.at, level)] & 1U << edge.side;
}

static void use_side(const struct marker *marker, struct pzc_edge edge, int level) {
	if (number_at(marker, edge.at, level))
		marker->used[pzc_plan_slot(&marker->drawing->plan, edge.at, level)] |=
		    (uint8_t)(1U << edge.side);
}

static void shut_edge(struct pzc_drawing *drawing, struct pzc_edge edge, int level) {
	pzc_drawing_claim(drawing, pzc_box_of(edge.at), level, 1U << edge.side);
	pzc_drawing_claim(drawing, pzc_box_of(pzc_across(edge)), level, 1U << pzc_opposite(edge.side));
}

static const char *take_edge(const struct marker *marker, const struct pzc_mark *mark,
                             struct pzc_edge edge) {
	const int level = mark->level;
	const uint32_t own = number_at(marker, edge.at, level),
	               other = number_at(marker, pzc_across(edge), level);
	if (own != number_at(marker, mark->edge.at, level) || own == other)
		return mark->width > 1 ? "the wall is too short for this wide door, which runs east or "
		                         "south from its square"
		                       : "there is no wall on that side of this square, because the same "
		                         "room lies beyond it";
	if (is_used(marker, edge, level))
		return "this wall is already open, or has a door or a window";
	if (other && mark->width > 1)
		return "a wide door must be in an outer wall";
	use_side(marker, edge, level);
	use_side(marker, pzc_edge_flipped(edge), level);
	if (mark->kind == PZC_MARK_WINDOW || mark->width > 1) /* a wide door starts locked */
		shut_edge(marker->drawing, edge, level);
	if (mark->kind == PZC_MARK_GAP)
		pzc_drawing_open(marker->drawing, edge, level);
	if (mark->kind == PZC_MARK_DOOR)
		pzc_drawing_claim(marker->drawing,
		                  pzc_box_union(pzc_box_of(edge.at), pzc_box_of(pzc_across(edge))), level,
		                  PZC_CLAIM_WALKWAY);
	return other || level >= 0 ? NULL : "this outer wall is underground, so nothing can open in it";
}

static const char *take_opening(const struct marker *marker, const struct pzc_mark *mark) {
	const struct pzc_box span = pzc_mark_box(mark);
	const char *problem = NULL;
	PZC_EACH_SQUARE (at, span)
		problem =
		    problem ? problem : take_edge(marker, mark, (struct pzc_edge){at, mark->edge.side});
	return problem;
}

/* How many squares of plain wall a piece has behind it. */
static int wall_behind(const struct marker *marker, const struct pzc_mark *mark) {
	const uint32_t room = number_at(marker, mark->edge.at, mark->level);
	const struct pzc_box behind = pzc_box_beside(pzc_mark_box(mark), mark->edge.side);
	int length = 0;
	PZC_EACH_SQUARE (at, behind) {
		const struct pzc_edge back =
		    pzc_edge_flipped((struct pzc_edge){at, pzc_opposite(mark->edge.side)});
		length += number_at(marker, at, mark->level) != room &&
		          number_at(marker, back.at, mark->level) == room &&
		          (mark->mount != PZC_MOUNT_HUNG || !is_used(marker, back, mark->level));
	}
	return length;
}

static const char *check_square(const struct marker *marker, const struct pzc_mark *mark,
                                struct pzc_square at) {
	const unsigned claims = pzc_drawing_claims(marker->drawing, at, mark->level);
	if (number_at(marker, at, mark->level) != number_at(marker, mark->edge.at, mark->level))
		return "this piece would reach out of its room; it runs east and south from its square";
	if (claims & PZC_CLAIM_STEPS)
		return "this piece would be on the stairs";
	if (mark->mount == PZC_MOUNT_ON_TOP && !(claims & PZC_CLAIM_FURNITURE))
		return "there is nothing here for this piece to stand on; list that first";
	if (mark->mount == PZC_MOUNT_STANDING && claims & (PZC_CLAIM_FURNITURE | PZC_CLAIM_SEAT))
		return "another piece stands here; to put this one on it, add on_top = true";
	if (mark->mount == PZC_MOUNT_STANDING && !mark->walkable && claims & PZC_CLAIM_WALKWAY)
		return "this piece would block a door or an end of the stairs";
	return NULL;
}

static const char *check_piece(const struct marker *marker, const struct pzc_mark *mark) {
	const struct pzc_box box = pzc_mark_box(mark);
	PZC_EACH_SQUARE (at, box) {
		const char *problem = check_square(marker, mark, at);
		if (problem)
			return problem;
	}
	return mark->mount == PZC_MOUNT_HUNG && wall_behind(marker, mark) < mark->piece.width
	           ? "this piece hangs, and there is no bare wall behind it"
	           : NULL;
}

/* Its back goes to a wall if it can. */
static void turn_piece(const struct marker *marker, struct pzc_mark *mark) {
	struct pzc_mark turned = *mark;
	int most = -1;
	for (turned.edge.side = 0; turned.edge.side < PZC_SIDES; turned.edge.side++) {
		const int merit = check_piece(marker, &turned) ? 0 : 1 + wall_behind(marker, &turned);
		if (mark->piece.backs & 1U << turned.edge.side && merit > most) {
			most = merit;
			*mark = turned;
		}
	}
}

static const char *take_piece(const struct marker *marker, struct pzc_mark *mark) {
	if (mark->edge.side == PZC_SIDES)
		turn_piece(marker, mark);
	const char *problem = check_piece(marker, mark);
	if (problem)
		return problem;
	const struct pzc_box box = pzc_mark_box(mark);
	if (mark->mount == PZC_MOUNT_HUNG)
		PZC_EACH_SQUARE (at, box)
			shut_edge(marker->drawing, (struct pzc_edge){at, mark->edge.side}, mark->level);
	if (mark->mount != PZC_MOUNT_STANDING)
		return NULL;
	pzc_drawing_claim(marker->drawing, box, mark->level,
	                  mark->walkable ? PZC_CLAIM_SEAT : PZC_CLAIM_FURNITURE);
	return pzc_drawing_room(marker->drawing, mark->edge.at, mark->level)->free_squares
	           ? NULL
	           : "this piece would leave no square of its room to stand on";
}

static const char *take_mark(const struct marker *marker, struct pzc_mark *mark) {
	/* An outer wall may be named from either side. */
	if (mark->kind <= PZC_MARK_WINDOW && !number_at(marker, mark->edge.at, mark->level) &&
	    number_at(marker, pzc_across(mark->edge), mark->level))
		mark->edge = pzc_edge_flipped(mark->edge);
	if (!number_at(marker, mark->edge.at, mark->level))
		return "there is no room on this square; rows and columns count from 1, at the top left";
	if (mark->kind == PZC_MARK_FLIGHT)
		return pzc_drawing_add_flight(marker->drawing, mark->edge, mark->level);
	return mark->kind == PZC_MARK_PIECE ? take_piece(marker, mark) : take_opening(marker, mark);
}

bool pzc_drawing_take_marks(struct pzc_settling *settling) {
	struct pzc_drawing *drawing = settling->drawing;
	const struct marker marker = {
	    drawing, pzc_arena_alloc(&settling->scratch, pzc_plan_slots(&drawing->plan), 1)};
	PZC_EACH (mark, &drawing->marks) {
		const struct pzc_square given = mark->edge.at;
		const char *problem = take_mark(&marker, mark);
		if (problem) {
			settling->fault = (struct pzc_drawing_fault){problem, mark, given, mark->level};
			return false;
		}
	}
	return true;
}
