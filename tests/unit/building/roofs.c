#include "building/roof_design.h"
#include "support.h"

#include "layout/footprint.h"
#include "model/roof.h"

static struct pzc_mask rectangle(int width, int height) {
	struct pzc_mask mask = pzc_mask_new(&scratch, (struct pzc_box){0, 0, width, height});
	pzc_mask_fill(&mask, mask.box, true);
	return mask;
}

static void assert_piece(const struct pzc_roof *roof, const struct pzc_mask *footprint, int x,
                         int y, enum pzc_roof_form form, int height) {
	const struct pzc_roof_piece piece =
	    pzc_roof_piece_at(roof, footprint, (struct pzc_square){x, y});
	assert_int_equal(piece.form, form);
	assert_int_equal(piece.height, height);
}

TEST(a_gable_runs_along_the_longer_side_with_a_ridge_over_an_odd_span) {
	const struct pzc_mask footprint = rectangle(8, 5);
	const struct pzc_roof roof = pzc_roof_design(&scratch, &footprint, PZC_ROOF_GABLED);
	assert_piece(&roof, &footprint, 0, 0, PZC_SLOPE_N, 0);
	assert_piece(&roof, &footprint, 7, 2, PZC_RIDGE_X, 2);
	assert_piece(&roof, &footprint, 3, 3, PZC_SLOPE_S, 1);
	assert_int_equal(pzc_roof_gable_at(&roof, &footprint, (struct pzc_edge){{7, 2}, PZC_EAST}).form,
	                 PZC_GABLE_PEAK);
	assert_int_equal(
	    pzc_roof_gable_at(&roof, &footprint, (struct pzc_edge){{3, 0}, PZC_NORTH}).form,
	    PZC_GABLE_NONE);
}

TEST(a_hipped_roof_over_a_wide_building_turns_level_one_storey_up) {
	const struct pzc_mask footprint = rectangle(30, 20);
	const struct pzc_roof roof = pzc_roof_design(&scratch, &footprint, PZC_ROOF_HIPPED);
	assert_piece(&roof, &footprint, 0, 0, PZC_OUTER_NW, 0);
	assert_piece(&roof, &footprint, 24, 10, PZC_SLOPE_E, 5);
	assert_piece(&roof, &footprint, 15, 10, PZC_ROOF_LEVEL, PZC_ROOF_STEPS);
}

TEST(any_footprint_gets_a_whole_roof_and_most_a_pitched_one) {
	enum { TRIES = 2000 };
	int pitched = 0;
	for (int i = 0; i < TRIES; i++) {
		struct pzc_mask squares = pzc_mask_new(&scratch, (struct pzc_box){0, 0, 32, 32});
		for (int wings = random_int(1, 4); wings; wings--) {
			const struct pzc_square corner = {random_int(0, 12), random_int(0, 12)};
			pzc_mask_fill(
			    &squares,
			    pzc_box_moved((struct pzc_box){0, 0, random_int(2, 18), random_int(2, 18)}, corner),
			    true);
		}
		const struct pzc_mask footprint = pzc_footprint_tidied(&scratch, &squares);
		const struct pzc_roof roof =
		    pzc_roof_design(&scratch, &footprint, i % 2 ? PZC_ROOF_GABLED : PZC_ROOF_HIPPED);
		assert_true(pzc_roof_is_whole(&roof, &footprint));
		pitched += roof.heights != NULL;
	}
	assert_in_range(pitched, TRIES * 7 / 10, TRIES - 1);
}
