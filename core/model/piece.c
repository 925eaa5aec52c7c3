#include "model/piece.h"

#include "model/roof.h"
#include "model/slant.h"

enum { ANY = UINT8_MAX, TOP_STEP = PZC_ROOF_STEPS - 1 };

/* The camera looks from the south-east, so what hangs on a south or east wall comes after what
 * stands on the square. */
const struct pzc_piece_traits pzc_piece_kinds[PZC_PIECE_KINDS] = {
    [PZC_PIECE_FLOOR] = {0, PZC_FIRST_STAYS, .last_part = PZC_FLOOR_OPEN},
    [PZC_PIECE_KERB] = {1, PZC_FIRST_STAYS, .last_part = 2 * PZC_CORNER_SE - 1},
    [PZC_PIECE_MARKING] = {2, PZC_FIRST_STAYS, .last_part = PZC_LINE_PARTS - 1, .last_step = 1},
    [PZC_PIECE_RUG] = {3, PZC_EACH_STYLE, .last_part = ANY, .last_step = 1},
    [PZC_PIECE_WALL] = {4, PZC_FIRST_STAYS, .last_part = PZC_WALL_GAP, .on_edge = true},
    [PZC_PIECE_POST] = {5, PZC_FIRST_STAYS, .last_part = 0},
    [PZC_PIECE_FENCE] = {6, PZC_FIRST_STAYS, .last_part = PZC_FENCE_GATEWAY, .on_edge = true},
    [PZC_PIECE_FENCE_POST] = {7, PZC_FIRST_STAYS, .last_part = 0},
    [PZC_PIECE_GABLE] = {8, PZC_FIRST_STAYS, .on_edge = true, .is_derived = true},
    [PZC_PIECE_GABLE_TRIM] = {9, PZC_FIRST_STAYS, .on_edge = true, .is_derived = true},
    [PZC_PIECE_HUNG] = {10, PZC_EACH_STYLE, .last_part = ANY},
    [PZC_PIECE_FITTING] = {11, PZC_FIRST_STAYS, .on_edge = true, .is_derived = true},
    [PZC_PIECE_GATE] = {12, PZC_FIRST_STAYS, .last_part = ANY, .last_step = 1, .on_edge = true},
    [PZC_PIECE_CURTAIN] = {13, PZC_FIRST_STAYS, .last_part = ANY},
    [PZC_PIECE_STAIRS] = {14, PZC_FIRST_STAYS, .last_part = ANY},
    [PZC_PIECE_STANDING] = {15, PZC_EACH_STYLE, .last_part = ANY},
    [PZC_PIECE_ON_TOP] = {16, PZC_EACH_STYLE, .last_part = ANY},
    [PZC_PIECE_HUNG_NEAR] = {17, PZC_EACH_STYLE, .last_part = ANY},
    [PZC_PIECE_ROOF] = {18, PZC_FIRST_STAYS, .last_part = PZC_APEX, .last_step = TOP_STEP},
    [PZC_PIECE_RAMP] = {0, PZC_FIRST_STAYS, .last_part = PZC_RAMP_SQUARES - 1},
    [PZC_PIECE_TILE] = {.stacking = PZC_ALWAYS_STACKS, .last_part = PZC_PIECE_ROOF},
    [PZC_PIECE_TRIM] = {7, PZC_ALWAYS_STACKS, .last_part = ANY, .on_edge = true,
                        .is_derived = true},
    [PZC_PIECE_GROUND] = {.last_part = PZC_GROUND_DROPPED},
    [PZC_PIECE_ON_ROOF] = {19, PZC_EACH_STYLE, .last_part = ANY},
    [PZC_PIECE_WEDGE] = {0, PZC_FIRST_STAYS, .is_derived = true},
    [PZC_PIECE_FLOOR_WEAR] = {3, PZC_EACH_STYLE, .is_derived = true},
    [PZC_PIECE_WALL_WEAR] = {9, PZC_EACH_STYLE, .on_edge = true, .is_derived = true},
    [PZC_PIECE_WINDOW_WEAR] = {13, PZC_FIRST_STAYS, .on_edge = true, .is_derived = true},
};

struct pzc_box pzc_placed_pieces_box(const struct pzc_placed_pieces *pieces) {
	struct pzc_box box = {0};
	PZC_EACH (placed, pieces)
		box = pzc_box_union(box, pzc_box_of(placed->at));
	return box;
}
