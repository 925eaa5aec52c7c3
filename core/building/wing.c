#include "building/wing.h"

#include "geo/parts.h"

#include <math.h>

enum { LEAST_TIMES_LARGER = 4, NARROWEST_REST = 3 };

static bool keeps_doors_clear(const struct pzc_shell *shell, struct pzc_box wing) {
	PZC_EACH (door, &shell->doors)
		if (pzc_box_holds(pzc_box_grown(wing, 1), door->at))
			return false;
	return true;
}

/* What is left must be one house, with no slit in it. */
static bool leaves_a_house(const struct pzc_shell *shell, struct pzc_box wing) {
	struct pzc_arena arena = {0};
	struct pzc_mask rest = pzc_mask_cropped(&arena, &shell->footprint);
	pzc_mask_fill(&rest, wing, false);
	bool sound = pzc_mask_count_parts(&rest, rest.box) == 1;
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const struct pzc_box beside = pzc_box_beside(wing, side);
		PZC_EACH_SQUARE (at, beside)
			sound &=
			    !pzc_mask_has(&rest, at) ||
			    pzc_mask_covers(&rest, pzc_box_against((struct pzc_edge){at, pzc_opposite(side)}, 1,
			                                           NARROWEST_REST));
	}
	pzc_arena_free(&arena);
	return sound;
}

static bool suits(const struct pzc_shell *shell, struct pzc_box wing, enum pzc_side front) {
	const enum pzc_side along = pzc_along(front);
	return pzc_mask_covers(&shell->outdoors, pzc_box_beside(wing, front)) &&
	       pzc_mask_covers(&shell->footprint, wing) &&
	       !(pzc_mask_meets(&shell->footprint, pzc_box_beside(wing, along)) &&
	         pzc_mask_meets(&shell->footprint, pzc_box_beside(wing, pzc_opposite(along)))) &&
	       keeps_doors_clear(shell, wing) && leaves_a_house(shell, wing);
}

/* Its width is odd, so that a wide door can be in the middle. It may be a little deeper or wider
 * than it should be, to use up a part of the outline. */
struct pzc_box pzc_wing_of(const struct pzc_shell *shell, const struct pzc_room_type *room) {
	static const int extra_depths[] = {0, 1, 2, -1, -2, -4, -6};
	const enum pzc_side front = shell->doors.items[0].side;
	const int width = (int)sqrt(room->squares * 2.0 / 3) | 1, depth = room->squares / width;
	if (!room->squares || shell->design || pzc_shell_is_carried(shell) ||
	    shell->upper_doors.count || shell->passage.count ||
	    pzc_mask_count(&shell->footprint) < (size_t)LEAST_TIMES_LARGER * (size_t)room->squares)
		return (struct pzc_box){0};
	for (size_t i = 0; i < PZC_COUNT(extra_depths) && 3 * (depth + extra_depths[i]) > 2 * depth;
	     i++)
		for (int extra_width = 0; extra_width <= 2; extra_width++)
			PZC_EACH_SQUARE (at, shell->footprint.box) {
				const struct pzc_box wing = pzc_box_against(
				    (struct pzc_edge){at, front}, width + extra_width, depth + extra_depths[i]);
				if (pzc_mask_has(&shell->outdoors, pzc_step(at, front)) &&
				    suits(shell, wing, front))
					return wing;
			}
	return (struct pzc_box){0};
}
