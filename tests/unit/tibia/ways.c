#include "support.h"

#include "tibia/compile/ways.h"

/* A plan five squares wide: '.' is free, '+' breakable and '#' solid. A breach leaves 'o'. */
enum { WIDTH = 5 };

static enum pzc_going going(void *plan, struct pzc_square at) {
	const char square = ((char *)plan)[at.y * WIDTH + at.x];
	return square == '#' ? PZC_GOING_SOLID : square == '+' ? PZC_GOING_BREAKABLE : PZC_GOING_FREE;
}

static void breach(void *plan, struct pzc_square at) {
	((char *)plan)[at.y * WIDTH + at.x] = 'o';
}

static struct pzc_ways ways_of(char *plan) {
	return (struct pzc_ways){{0, 0, WIDTH, (int)strlen(plan) / WIDTH}, going, breach, plan};
}

// clang-format off
TEST(a_long_walk_is_better_than_a_breach) {
	char plan[] = "#####"
	              "#.+.."
	              "#.#.#"
	              "#...#"
	              "#####";
	const struct pzc_ways ways = ways_of(plan);
	assert_true(pzc_ways_open_out(&ways, (struct pzc_square){1, 1}));
	assert_null(strchr(plan, 'o'));
}

TEST(the_thinnest_wall_is_broken) {
	char plan[] = "#####"
	              ".++.#"
	              "###+#"
	              "###.#";
	const struct pzc_ways ways = ways_of(plan);
	assert_true(pzc_ways_open_out(&ways, (struct pzc_square){3, 1}));
	assert_string_equal(plan, "#####" ".++.#" "###o#" "###.#");
}

TEST(nothing_is_broken_in_vain) {
	char plan[] = "#####"
	              "#.+.#"
	              "#####";
	const struct pzc_ways ways = ways_of(plan);
	assert_false(pzc_ways_open_out(&ways, (struct pzc_square){1, 1}));
	assert_null(strchr(plan, 'o'));
}

TEST(every_room_that_can_be_joined_is) {
	char plan[] = ".+.#."
	              "+#+##"
	              "+#+.#";
	const struct pzc_ways ways = ways_of(plan);
	assert_int_equal(pzc_ways_open_all(&ways, &(struct pzc_squares){&(struct pzc_square){0}, 1, 1}), 3);
	assert_string_equal(plan, ".o.#." "+#o##" "+#o.#");
}
// clang-format on
