/* Masks and the index of boxes, against asking each square or box in turn. */
#include "geo/parts.h"
#include "support.h"

#include "geo/index.h"
#include "geo/mask.h"

enum { ROUNDS = 100 };

static const struct pzc_box everywhere = {-15, -15, 25, 25};

static struct pzc_box random_box(int reach, int longest) {
	const int x = random_int(-reach, reach), y = random_int(-reach, reach);
	const int width = random_int(1, longest), height = random_int(1, longest);
	return (struct pzc_box){x, y, x + width, y + height};
}

static struct pzc_mask random_mask(void) {
	struct pzc_mask mask = pzc_mask_new(&scratch, random_box(6, 12));
	const int percent = random_int(30, 95);
	PZC_EACH_SQUARE (at, mask.box)
		pzc_mask_set(&mask, at, random_int(1, 100) <= percent);
	return mask;
}

TEST(cropping_keeps_the_set_and_touches_it_on_every_side) {
	for (int i = 0; i < ROUNDS; i++) {
		const struct pzc_mask mask = random_mask(), cropped = pzc_mask_cropped(&scratch, &mask);
		PZC_EACH_SQUARE (at, everywhere)
			assert_int_equal(pzc_mask_has(&cropped, at), pzc_mask_has(&mask, at));
		const struct pzc_box box = cropped.box;
		const struct pzc_box sides[] = {{box.x0, box.y0, box.x1, box.y0 + 1},
		                                {box.x0, box.y1 - 1, box.x1, box.y1},
		                                {box.x0, box.y0, box.x0 + 1, box.y1},
		                                {box.x1 - 1, box.y0, box.x1, box.y1}};
		for (int side = 0; side < 4; side++)
			assert_int_equal(pzc_mask_meets(&mask, sides[side]), pzc_mask_count(&mask) > 0);
	}
}

TEST(adding_with_a_margin_grows_the_set_and_removing_cuts_it_out) {
	for (int i = 0; i < ROUNDS; i++) {
		const struct pzc_mask other = random_mask();
		struct pzc_mask mask = pzc_mask_new(&scratch, random_box(6, 16));
		const int margin = random_int(0, 3);
		pzc_mask_add(&mask, &other, margin);
		PZC_EACH_SQUARE (at, mask.box)
			assert_int_equal(pzc_mask_has(&mask, at),
			                 pzc_mask_meets(&other, pzc_box_grown(pzc_box_of(at), margin)));
		pzc_mask_fill(&mask, everywhere, true);
		pzc_mask_remove(&mask, &other);
		PZC_EACH_SQUARE (at, mask.box)
			assert_int_not_equal(pzc_mask_has(&mask, at), pzc_mask_has(&other, at));
	}
}

static size_t largest_area(const struct pzc_mask *mask, int least_side) {
	size_t largest = 0;
	PZC_EACH_SQUARE (first, mask->box)
		PZC_EACH_SQUARE (last, mask->box) {
			const struct pzc_box box = {first.x, first.y, last.x + 1, last.y + 1};
			if (pzc_min(pzc_box_width(box), pzc_box_height(box)) >= least_side &&
			    pzc_box_area(box) > largest && pzc_mask_covers(mask, box))
				largest = pzc_box_area(box);
		}
	return largest;
}

TEST(no_box_in_the_set_is_larger_than_the_largest) {
	for (int i = 0; i < ROUNDS; i++) {
		const struct pzc_mask mask = random_mask();
		const int least_side = random_int(1, 3);
		const struct pzc_box box = pzc_mask_largest_box(&mask, least_side);
		assert_true(pzc_mask_covers(&mask, box));
		assert_int_equal(pzc_box_area(box), largest_area(&mask, least_side));
	}
}

TEST(boxes_cover_the_set_exactly_once) {
	for (int i = 0; i < ROUNDS; i++) {
		struct pzc_mask mask = random_mask();
		struct pzc_boxes boxes = {0};
		pzc_mask_boxes(&mask, &boxes);
		PZC_EACH (box, &boxes) {
			assert_true(!pzc_box_empty(*box) && pzc_mask_covers(&mask, *box));
			pzc_mask_fill(&mask, *box, false);
		}
		assert_int_equal(pzc_mask_count(&mask), 0);
		free(boxes.items);
	}
}

TEST(blocks_vanish_where_the_set_is_one_square_wide) {
	struct pzc_mask rooms = pzc_mask_new(&scratch, everywhere);
	pzc_mask_fill(&rooms, (struct pzc_box){0, 0, 3, 3}, true);
	pzc_mask_fill(&rooms, (struct pzc_box){3, 1, 6, 2}, true);
	pzc_mask_fill(&rooms, (struct pzc_box){6, 0, 8, 2}, true);
	const struct pzc_mask blocks = pzc_mask_blocks(&scratch, &rooms);
	assert_int_equal(pzc_mask_count(&blocks), 4 + 1);
	assert_int_equal(pzc_mask_parts(&scratch, &blocks).count, 2);
}

static void take_part(struct pzc_mask *mask, struct pzc_square at, const struct pzc_parts *parts,
                      int number) {
	if (!pzc_mask_has(mask, at))
		return;
	assert_int_equal(pzc_part_at(parts, at), number);
	pzc_mask_set(mask, at, false);
	for (enum pzc_side side = 0; side < PZC_SIDES; side++)
		take_part(mask, pzc_step(at, side), parts, number);
}

TEST(parts_are_those_of_a_flood_fill_in_reading_order) {
	for (int i = 0; i < ROUNDS; i++) {
		struct pzc_mask mask = random_mask();
		const struct pzc_parts parts = pzc_mask_parts(&scratch, &mask);
		PZC_EACH_SQUARE (at, everywhere)
			assert_int_equal(pzc_part_at(&parts, at) != 0, pzc_mask_has(&mask, at));
		int count = 0;
		PZC_EACH_SQUARE (at, mask.box)
			if (pzc_mask_has(&mask, at))
				take_part(&mask, at, &parts, ++count);
		assert_int_equal(parts.count, count);
	}
}

TEST(an_index_finds_each_meeting_box_once_and_in_order) {
	struct pzc_box boxes[200];
	struct pzc_index index;
	struct pzc_found found = {0};
	pzc_index_init(&index, (struct pzc_box){-100, -100, 101, 101}, 16);
	for (size_t i = 0; i < PZC_COUNT(boxes); i++) {
		boxes[i] = random_box(100, 50);
		pzc_index_add(&index, boxes[i], i);
	}
	for (int round = 0; round < ROUNDS; round++) {
		const struct pzc_box wanted = random_box(100, 50);
		pzc_index_find(&index, wanted, &found);
		size_t expected[PZC_COUNT(boxes)], count = 0;
		for (size_t i = 0; i < PZC_COUNT(boxes); i++)
			if (pzc_boxes_meet(boxes[i], wanted))
				expected[count++] = i;
		assert_int_equal(found.count, count);
		assert_memory_equal(found.items, expected, count * sizeof *expected);
	}
	pzc_index_free(&index);
	free(found.items);
}

TEST(an_index_ignores_what_lies_outside_its_area) {
	struct pzc_index index;
	struct pzc_found found = {0};
	pzc_index_init(&index, (struct pzc_box){0, 0, 10, 10}, 16);
	pzc_index_add(&index, (struct pzc_box){10, 0, 12, 2}, 1);
	pzc_index_add(&index, (struct pzc_box){-1000000, 5, 1000000, 6}, 2);
	pzc_index_find(&index, everywhere, &found);
	assert_int_equal(found.count, 1);
	assert_int_equal(found.items[0], 2);
	pzc_index_free(&index);
	free(found.items);
}
