/* Ground, fences and plants. */
#include "preview/models.h"

#include <math.h>

enum { UNDER_BUILDING = 0x55504A, BARK = 0x6B5540 };
enum { BOARDS = 4, SECTORS = 7, RINGS = 4, LOBES = 4, BLADES = 5 };

/* A fence lower than `lowest_solid` has gaps between its boards. */
static const double usual_fence = 1.2, lowest_solid = 1.5;

static uint64_t dice_of(const struct pzc_spot *spot) {
	return pzc_hash_square(0, spot->at.x, spot->at.y);
}

static double roll_between(uint64_t *dice, double least, double most) {
	return least + (most - least) * pzc_roll(dice, 1000) / 1000;
}

static pzc_style_id ground_at(const struct pzc_spot *spot, struct pzc_square at) {
	return spot->cell->ground[pzc_cell_slot(spot->cell, at)];
}

/* Cuts off a corner that juts into another material, as games soften a stepped edge. Paving
 * has wedges for that. */
static void soften_corner(const struct pzc_spot *spot, enum pzc_side side, enum pzc_side end) {
	const struct pzc_square beside = pzc_step(spot->at, side), diagonal = pzc_step(beside, end);
	const pzc_style_id other = ground_at(spot, diagonal);
	if (other == ground_at(spot, spot->at) || other != ground_at(spot, beside) ||
	    other != ground_at(spot, pzc_step(spot->at, end)))
		return;
	if (pzc_is_paved(spot->cell->uses[pzc_cell_slot(spot->cell, spot->at)]) ||
	    pzc_is_paved(spot->cell->uses[pzc_cell_slot(spot->cell, diagonal)]))
		return;
	const double along = end == PZC_EAST, lift = 0.002;
	const struct pzc_vertex corners[] = {pzc_spot_vertex(spot, side, along, 0, lift),
	                                     pzc_spot_vertex(spot, side, 0.5, 0, lift),
	                                     pzc_spot_vertex(spot, side, along, 0.5, lift)};
	pzc_scene_face(spot->scene, corners, 3, pzc_spot_paint(spot, other, 100));
}

void pzc_model_ground(const struct pzc_spot *spot) {
	uint64_t dice = dice_of(spot);
	struct pzc_paint paint =
	    pzc_spot_paint(spot, ground_at(spot, spot->at), 99 + pzc_roll(&dice, 3));
	if (!pzc_spot_outdoors(spot, spot->at))
		paint.colour = pzc_colour_of(UNDER_BUILDING);
	pzc_spot_block(spot, PZC_NORTH, (struct pzc_strip){0, 1, 0, 1}, 0, 0, paint);
	for (int corner = 0; corner < 4; corner++)
		soften_corner(spot, corner / 2 ? PZC_SOUTH : PZC_NORTH, corner % 2 ? PZC_EAST : PZC_WEST);
}

/* Upright boards on two rails. */
static void draw_boards(const struct pzc_spot *spot, enum pzc_side side, pzc_style_id style,
                        int board_light, int rail_light) {
	const double height = pzc_spot_height(spot, style, usual_fence);
	const double gap = height < lowest_solid ? 0.05 : 0;
	for (int i = 0; i < BOARDS; i++) {
		const struct pzc_strip board = {(double)i / BOARDS + gap, (i + 1.0) / BOARDS - gap, -0.015,
		                                0.015};
		pzc_spot_block(spot, side, board, 0, height,
		               pzc_spot_paint(spot, style, board_light - i % 2 * 8));
	}
	for (int i = 1; i < 4; i += 2)
		pzc_spot_block(spot, side, (struct pzc_strip){0, 1, -0.03, 0.03}, height * i / 4 - 0.04,
		               height * i / 4 + 0.04, pzc_spot_paint(spot, style, rail_light));
}

void pzc_model_fence(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	draw_boards(spot, piece->side, piece->style, 104, 90);
}

void pzc_model_fence_post(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	pzc_spot_block(spot, PZC_NORTH, pzc_post_strip(0, 0, 0.07), 0,
	               pzc_spot_height(spot, piece->style, usual_fence) + 0.12,
	               pzc_spot_paint(spot, piece->style, 85));
}

/* Paler than a fence of its colour, with dark rails. An open gate is one leaf, swung aside. */
void pzc_model_gate(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const enum pzc_side swung = piece->side == PZC_NORTH ? PZC_WEST : PZC_NORTH;
	if (!piece->step || piece->part == 0)
		draw_boards(spot, piece->step ? swung : piece->side, piece->style, 118, 55);
	if (piece->part == 0)
		pzc_model_fence_post(spot, piece);
}

/* A lumpy ball of leaves. */
static void draw_foliage(const struct pzc_spot *spot, struct pzc_vertex centre, double radius,
                         struct pzc_paint paint, uint64_t *dice) {
	struct pzc_vertex mesh[RINGS + 1][SECTORS];
	const double twist = roll_between(dice, 0, PZC_PI);
	for (int ring = 0; ring <= RINGS; ring++)
		for (int i = 0; i < SECTORS; i++) {
			const double tilt = PZC_PI * ring / RINGS,
			             turn = twist + PZC_PI * (2 * i + ring) / SECTORS;
			const double out = radius * sin(tilt) * roll_between(dice, 0.85, 1.15);
			mesh[ring][i] =
			    (struct pzc_vertex){centre.x + out * cos(turn), centre.y + out * sin(turn),
			                        centre.z + 1.15 * radius * cos(tilt)};
		}
	for (int ring = 0; ring < RINGS; ring++)
		for (int i = 0; i < SECTORS; i++) {
			const int next = (i + 1) % SECTORS;
			const struct pzc_vertex strip[] = {mesh[ring][i], mesh[ring][next], mesh[ring + 1][i],
			                                   mesh[ring + 1][next]};
			pzc_scene_face(spot->scene, strip, 3, paint);
			pzc_scene_face(spot->scene, strip + 1, 3, paint);
		}
}

static void draw_tree(const struct pzc_spot *spot, pzc_style_id style, uint64_t *dice) {
	const double height =
	    fmin(PZC_TALLEST_PLANT, pzc_spot_height(spot, style, 6) * roll_between(dice, 0.75, 1.2));
	const int light = 115 + pzc_roll(dice, 35);
	pzc_spot_block(spot, PZC_NORTH, pzc_post_strip(0.5, 0.5, height / 55), 0, height * 0.6,
	               (struct pzc_paint){.colour = pzc_colour_of(BARK)});
	draw_foliage(spot, pzc_spot_vertex(spot, PZC_NORTH, 0.5, 0.5, height * 0.74), height * 0.21,
	             pzc_spot_paint(spot, style, light + 10), dice);
	for (int i = 0; i < LOBES; i++) {
		const struct pzc_point out =
		    pzc_rotated((struct pzc_point){height * 0.13, 0},
		                2 * PZC_PI * (i + roll_between(dice, 0, 0.7)) / LOBES);
		const struct pzc_vertex centre = pzc_spot_vertex(spot, PZC_NORTH, 0.5 + out.x, 0.5 + out.y,
		                                                 height * roll_between(dice, 0.46, 0.6));
		draw_foliage(spot, centre, height * 0.16, pzc_spot_paint(spot, style, light), dice);
	}
}

static void draw_tuft(const struct pzc_spot *spot, pzc_style_id style, uint64_t *dice) {
	for (int i = 0; i < BLADES; i++) {
		const double x = roll_between(dice, 0.2, 0.8), y = roll_between(dice, 0.2, 0.8);
		const double height = pzc_spot_height(spot, style, 0.3) * roll_between(dice, 0.6, 1.1);
		const struct pzc_vertex corners[] = {
		    pzc_spot_vertex(spot, PZC_NORTH, x - 0.08, y, 0),
		    pzc_spot_vertex(spot, PZC_NORTH, x + 0.08, y, 0),
		    pzc_spot_vertex(spot, PZC_NORTH, x + roll_between(dice, -0.12, 0.12), y - 0.1, height)};
		pzc_scene_face(spot->scene, corners, 3, pzc_spot_paint(spot, style, 108));
	}
}

void pzc_model_tree(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	draw_tree(spot, piece->style, &(uint64_t){dice_of(spot)});
}

void pzc_model_tuft(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	draw_tuft(spot, piece->style, &(uint64_t){dice_of(spot)});
}

void pzc_model_plant(const struct pzc_spot *spot) {
	const size_t slot = pzc_cell_slot(spot->cell, spot->at);
	const pzc_style_id style = spot->cell->plants[slot];
	uint64_t dice = dice_of(spot);
	if (!style)
		return;
	if (spot->cell->tiers[slot] == PZC_TREES) {
		draw_tree(spot, style, &dice);
	} else if (spot->cell->tiers[slot] == PZC_SHRUBS) {
		const double radius = pzc_spot_height(spot, style, 1.1) * roll_between(&dice, 0.42, 0.62);
		draw_foliage(spot, pzc_spot_vertex(spot, PZC_NORTH, 0.5, 0.5, radius * 0.7), radius,
		             pzc_spot_paint(spot, style, 115), &dice);
	} else {
		draw_tuft(spot, style, &dice);
	}
}
