#include "world/warp_table.h"

/* In tiles. A file that says otherwise is damaged. */
static const double least_reach = 1, longest_reach = 1000, farthest_coordinate = 1e7;

void pzc_warp_table_store(struct pzc_database *database, const struct pzc_world *world) {
	const struct pzc_warp *warp = world->projection.warp;
	if (!warp)
		return;
	pzc_database_execute(database,
	                     "CREATE TABLE warp (fid INTEGER PRIMARY KEY, x0 REAL, y0 REAL,"
	                     " new_x0 REAL, new_y0 REAL, x1 REAL, y1 REAL, new_x1 REAL, new_y1 REAL,"
	                     " reach REAL, longest_reach REAL)");
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO warp VALUES (NULL,?,?,?,?,?,?,?,?,?,?)");
	PZC_EACH (link, &warp->links) {
		const struct pzc_knot a = warp->knots.items[link->ends[0]],
		                      b = warp->knots.items[link->ends[1]];
		pzc_database_insert(database, insert, "dddddddddd", a.from.x, a.from.y, a.to.x, a.to.y,
		                    b.from.x, b.from.y, b.to.x, b.to.y, link->reach, warp->reach);
	}
}

static struct pzc_knot knot_from(sqlite3_stmt *row, int column) {
	return (struct pzc_knot){
	    {sqlite3_column_double(row, column), sqlite3_column_double(row, column + 1)},
	    {sqlite3_column_double(row, column + 2), sqlite3_column_double(row, column + 3)}};
}

static bool is_sound(sqlite3_stmt *row) {
	for (int column = 0; column < 10; column++) {
		const double value = sqlite3_column_double(row, column);
		if (column < 8 ? !(fabs(value) < farthest_coordinate)
		               : !(value >= least_reach && value <= longest_reach))
			return false;
	}
	return true;
}

void pzc_warp_table_load(struct pzc_database *database, struct pzc_world *world) {
	if (!pzc_database_has_table(database, "warp"))
		return;
	struct pzc_warp *warp = &world->warp;
	sqlite3_stmt *row = pzc_database_prepare(
	    database, "SELECT x0, y0, new_x0, new_y0, x1, y1, new_x1, new_y1, reach, longest_reach"
	              " FROM warp ORDER BY fid");
	while (pzc_database_step(database, row)) {
		if (!is_sound(row)) {
			pzc_database_fail(database, "its table \"warp\" is damaged; build the map again");
			return;
		}
		if (!world->projection.warp)
			pzc_warp_init(warp, pzc_warp_area(pzc_map_squares(&world->projection)),
			              sqlite3_column_double(row, 9));
		world->projection.warp = warp;
		const uint32_t first = (uint32_t)warp->knots.count;
		pzc_push(&warp->knots, knot_from(row, 0));
		pzc_push(&warp->knots, knot_from(row, 4));
		pzc_warp_link(warp, (struct pzc_link){{first, first + 1}, sqlite3_column_double(row, 8)});
	}
}
