/* What was put on exact squares. It is painted last, so it can take away whatever else is there. */
#include "model/tile.h"
#include "raster/steps.h"

#include <string.h>

#define BIT(kind) (1U << (kind))

/* Sets of pzc_piece_kind. A door or a window cannot stay without its wall. */
enum {
	FURNITURE = BIT(PZC_PIECE_STANDING) | BIT(PZC_PIECE_ON_TOP),
	THINGS = FURNITURE | BIT(PZC_PIECE_KERB) | BIT(PZC_PIECE_MARKING) | BIT(PZC_PIECE_RUG) |
	         BIT(PZC_PIECE_HUNG) | BIT(PZC_PIECE_CURTAIN) | BIT(PZC_PIECE_HUNG_NEAR) |
	         BIT(PZC_PIECE_FLOOR_WEAR) | BIT(PZC_PIECE_ON_ROOF),
	BARRIERS = BIT(PZC_PIECE_WALL) | BIT(PZC_PIECE_FITTING) | BIT(PZC_PIECE_FENCE) |
	           BIT(PZC_PIECE_GATE) | BIT(PZC_PIECE_TRIM) | BIT(PZC_PIECE_WALL_WEAR) |
	           BIT(PZC_PIECE_WINDOW_WEAR),
	FLOORS = BIT(PZC_PIECE_FLOOR) | BIT(PZC_PIECE_WEDGE) | BIT(PZC_PIECE_RAMP) |
	         BIT(PZC_PIECE_FLOOR_WEAR),
	POSTS = BIT(PZC_PIECE_POST) | BIT(PZC_PIECE_FENCE_POST),
	EVERYTHING = BIT(PZC_PIECE_KINDS) - 1,
};

/* Which pieces are to go. */
struct removal {
	unsigned kinds[PZC_SIDES]; /* by the piece's side */
	pzc_style_id style;        /* 0 for any */
};

static void remove_pieces(struct pzc_cell *cell, struct pzc_box box, int level,
                          const struct removal *removal) {
	uint32_t *firsts = cell->firsts[level - PZC_LOWEST_LEVEL];
	box = firsts ? pzc_box_overlap(box, cell->squares) : (struct pzc_box){0};
	PZC_EACH_SQUARE (at, box)
		for (uint32_t *link = &firsts[pzc_box_slot(cell->squares, at)]; *link;) {
			struct pzc_piece *piece = &cell->pieces.items[*link];
			if (removal->kinds[piece->side] & BIT(pzc_piece_role(piece)) &&
			    (!removal->style || removal->style == piece->style))
				*link = piece->next;
			else
				link = &piece->next;
		}
}

static void add_on_any_side(struct removal *removal, unsigned kinds) {
	for (enum pzc_side side = 0; side < PZC_SIDES; side++)
		removal->kinds[side] |= kinds;
}

static void add_replaced(struct removal *removal, const struct pzc_world *world,
                         const struct pzc_piece *piece) {
	const enum pzc_piece_kind role = pzc_piece_role(piece);
	if (!pzc_piece_kinds[role].on_edge) {
		add_on_any_side(removal, role == PZC_PIECE_STANDING ? FURNITURE
		                         : role == PZC_PIECE_FLOOR  ? FLOORS
		                                                    : BIT(role));
		return;
	}
	const struct pzc_tile_facts facts = pzc_tile_facts_of(&world->palette[piece->style]);
	for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST; side++)
		if (facts.edges[side])
			removal->kinds[side] |= role == PZC_PIECE_FITTING ? BIT(role) : BARRIERS;
}

/* A square has one floor, so a new floor or ground always replaces the old. */
static struct removal removal_of(const struct pzc_world *world, const struct pzc_object *put) {
	static const unsigned cleared[] = {[PZC_CLEAR_THINGS] = THINGS,
	                                   [PZC_CLEAR_WALLS] = THINGS | BARRIERS | POSTS,
	                                   [PZC_CLEAR_ALL] = EVERYTHING};
	const struct pzc_put_intent *intent = &put->intent.put;
	struct removal removal = {0};
	add_on_any_side(&removal, cleared[intent->clear]);
	if (intent->ground || intent->plant)
		add_on_any_side(&removal, FLOORS);
	if (intent->plant && intent->replace)
		add_on_any_side(&removal, FURNITURE);
	PZC_EACH (placed, &put->pieces)
		if (intent->replace || pzc_piece_role(&placed->piece) == PZC_PIECE_FLOOR)
			add_replaced(&removal, world, &placed->piece);
	return removal;
}

static void remove_item(struct pzc_cell *cell, const struct pzc_item *item) {
	struct removal itself = {.style = item->style}, load = {0};
	itself.kinds[item->back] = BIT(pzc_item_piece(item).kind);
	add_on_any_side(&load, item->mount == PZC_MOUNT_STANDING ? BIT(PZC_PIECE_ON_TOP) : 0);
	remove_pieces(cell, pzc_item_box(item), item->level, &itself);
	remove_pieces(cell, pzc_item_box(item), item->level, &load);
}

/* The planner's furniture goes whole: half a bed would be worse than none. */
static void remove_furniture(struct pzc_cell *cell, struct pzc_box box, int level, unsigned kinds) {
	PZC_EACH (index, &cell->objects) {
		const struct pzc_object *object = pzc_cell_object(cell, *index);
		if (object->intent.layer > PZC_BUILDING)
			return;
		if (object->plan && pzc_boxes_meet(object->box, box))
			PZC_EACH (item, &object->plan->items)
				if (item->level == level && kinds & BIT(pzc_item_piece(item).kind) &&
				    pzc_boxes_meet(pzc_item_box(item), box))
					remove_item(cell, item);
	}
}

static bool ground_is(const struct pzc_cell *cell, size_t slot, const char *quality) {
	return pzc_palette_number(cell->world, cell->ground[slot], quality);
}

static void lay_ground(struct pzc_cell *cell, const struct pzc_put_intent *intent, size_t slot) {
	if (intent->ground)
		cell->ground[slot] = intent->ground;
	else if (intent->soil && !ground_is(cell, slot, "soil"))
		cell->ground[slot] = intent->soil;
	cell->plants[slot] = intent->plant;
	cell->tiers[slot] = PZC_TREES;
	if (cell->uses[slot] == PZC_USE_OPEN ||
	    (intent->ground && cell->uses[slot] != PZC_USE_BUILDING))
		cell->uses[slot] = ground_is(cell, slot, "water") ? PZC_USE_WATER : PZC_USE_CLEARED;
}

void pzc_paint_put(struct pzc_cell *cell, const struct pzc_object *put) {
	const struct pzc_put_intent *intent = &put->intent.put;
	const int level = (int)fmax(PZC_LOWEST_LEVEL, fmin(intent->level, PZC_HIGHEST_LEVEL));
	const struct removal removal = removal_of(cell->world, put);
	const unsigned furniture = (removal.kinds[0] & THINGS) | (intent->displaces ? FURNITURE : 0);
	const struct pzc_box painted = pzc_box_overlap(put->box, cell->painted);
	if (level == 0)
		PZC_EACH_SQUARE (at, painted)
			lay_ground(cell, intent, pzc_cell_slot(cell, at));
	if (furniture && intent->indoors)
		remove_furniture(cell, put->box, level, furniture);
	remove_pieces(cell, put->box, level, &removal);
	PZC_EACH (placed, &put->pieces)
		pzc_cell_add(cell, placed->at, placed->level, placed->piece);
}
