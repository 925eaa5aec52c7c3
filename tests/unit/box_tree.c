/* A tree filled in one go, as SQLite itself sees it. */
#include "world/box_tree.h"
#include "support.h"

/* None, and either side of one node's worth and of two levels' worth. */
static const size_t counts[] = {0, 1, 51, 52, 2601, 2602, 6000};

static struct pzc_box random_box(int longest) {
	const int x = random_int(-3000, 3000), y = random_int(-3000, 3000);
	return (struct pzc_box){x, y, x + random_int(0, longest), y + random_int(0, longest)};
}

static struct pzc_boxes fill(struct pzc_database *database, size_t count) {
	struct pzc_boxes boxes = {pzc_arena_alloc(&scratch, count, sizeof *boxes.items), count, count};
	PZC_EACH (box, &boxes)
		*box = random_box(60);
	pzc_database_open(database, ":memory:", true);
	pzc_database_execute(database, "CREATE VIRTUAL TABLE t USING rtree_i32 (id, x0, x1, y0, y1)");
	pzc_box_tree_fill(database, "t", &boxes);
	return boxes;
}

static void check_and_close(struct pzc_database *database) {
	struct pzc_error error;
	sqlite3_stmt *rule_result = pzc_database_prepare(database, "SELECT rtreecheck('t')");
	assert_true(pzc_database_step(database, rule_result));
	assert_string_equal(pzc_column_text(rule_result, 0), "ok");
	assert_true(pzc_database_close(database, &error));
}

static void check_search(struct pzc_database *database, const struct pzc_boxes *boxes,
                         struct pzc_box in) {
	sqlite3_stmt *row = pzc_database_prepare(
	    database, "SELECT id FROM t WHERE x1 >= ? AND x0 <= ? AND y1 >= ? AND y0 <= ? ORDER BY id");
	pzc_database_bind(row, "iiii", (int64_t)in.x0, (int64_t)in.x1, (int64_t)in.y0, (int64_t)in.y1);
	PZC_EACH (box, boxes)
		if (box->x1 >= in.x0 && box->x0 <= in.x1 && box->y1 >= in.y0 && box->y0 <= in.y1) {
			assert_true(pzc_database_step(database, row));
			assert_int_equal(sqlite3_column_int(row, 0), box - boxes->items + 1);
		}
	assert_false(pzc_database_step(database, row));
}

TEST(a_search_finds_exactly_the_boxes_that_it_touches) {
	for (size_t i = 0; i < PZC_COUNT(counts); i++) {
		struct pzc_database database;
		const struct pzc_boxes boxes = fill(&database, counts[i]);
		check_search(&database, &boxes, (struct pzc_box){-4000, -4000, 4000, 4000});
		for (int round = 0; round < 20; round++)
			check_search(&database, &boxes, random_box(1500));
		check_and_close(&database);
	}
}

TEST(the_tree_stays_sound_when_it_is_edited) {
	for (size_t i = 0; i < PZC_COUNT(counts); i++) {
		struct pzc_database database;
		fill(&database, counts[i]);
		pzc_database_execute(&database, "DELETE FROM t WHERE id % 7 = 0;"
		                                "UPDATE t SET x1 = x1 + 500 WHERE id % 11 = 0;"
		                                "INSERT INTO t VALUES (NULL, 1, 2, 3, 4)");
		check_and_close(&database);
	}
}
