/* Divides a car park into rows of stalls and aisles. All its stalls lie on one lattice, so none is
 * staggered, and the rows take the places across it at which they hold the most cars. */
#include "layout/rows.h"

#include "model/interior.h"

enum {
	AISLE = 6,
	NARROWEST_AISLE = 4,                /* where the aisle is a road outside the car park */
	END_STALLS = AISLE / PZC_CAR_WIDTH, /* left out at each end of a row that cars drive round */
	SHORTEST_ISLAND = 2,
};

/* For each corner of a mask's squares, how many are set north-west of it. Every place for a stall
 * is tried, and this tells at once whether the mask covers a box. */
struct sums {
	struct pzc_box corners;
	int *counts;
};

struct ground {
	struct sums free, paved;
};

static int *sum_at(const struct sums *sums, int x, int y) {
	return &sums->counts[pzc_box_slot(sums->corners, (struct pzc_square){x, y})];
}

static struct sums sums_of(const struct pzc_mask *mask) {
	const struct pzc_box corners = pzc_box_corners(mask->box);
	const struct sums sums = {corners, pzc_alloc(pzc_box_area(corners), sizeof *sums.counts)};
	PZC_EACH_SQUARE (at, mask->box)
		*sum_at(&sums, at.x + 1, at.y + 1) =
		    pzc_mask_has(mask, at) + *sum_at(&sums, at.x, at.y + 1) +
		    *sum_at(&sums, at.x + 1, at.y) - *sum_at(&sums, at.x, at.y);
	return sums;
}

static bool covers(const struct sums *sums, struct pzc_box box) {
	return pzc_box_covers(sums->corners, pzc_box_corners(box)) &&
	       *sum_at(sums, box.x1, box.y1) - *sum_at(sums, box.x0, box.y1) -
	               *sum_at(sums, box.x1, box.y0) + *sum_at(sums, box.x0, box.y0) ==
	           pzc_box_width(box) * pzc_box_height(box);
}

/* The stalls that have their north or west side on one line. */
struct row {
	const struct ground *park;
	struct pzc_edge first; /* of the first place on the lattice */
	int places;
	enum pzc_side facing;
};

static struct pzc_box stalls_of(const struct row *row, int first, int count) {
	const struct pzc_square at =
	    pzc_steps(row->first.at, pzc_along(row->first.side), first * PZC_CAR_WIDTH);
	return pzc_box_against((struct pzc_edge){at, row->first.side}, count * PZC_CAR_WIDTH,
	                       PZC_CAR_LENGTH);
}

static struct pzc_box beside(struct pzc_box box, enum pzc_side side, int depth) {
	const struct pzc_box strip = pzc_box_beside(box, side);
	return pzc_box_union(
	    strip, pzc_box_moved(strip, pzc_steps((struct pzc_square){0, 0}, side, depth - 1)));
}

/* An island has another aisle behind it, which cars must be able to get to. */
enum stall { NO_STALL, AT_EDGE, IN_ISLAND };

static enum stall stall_at(const struct row *row, int place) {
	const struct ground *park = row->park;
	const struct pzc_box stall = stalls_of(row, place, 1);
	if (place >= row->places || !covers(&park->free, stall) ||
	    !covers(&park->paved, beside(stall, pzc_opposite(row->facing), NARROWEST_AISLE)))
		return NO_STALL;
	const bool has_aisle_behind =
	    covers(&park->free, beside(stall, row->facing, PZC_CAR_LENGTH)) &&
	    covers(&park->paved, beside(stall, row->facing, PZC_CAR_LENGTH + NARROWEST_AISLE));
	return has_aisle_behind ? IN_ISLAND : AT_EDGE;
}

/* An island leaves a way round each end, unless a road passes there. */
static int stalls_to_spare(const struct row *row, int place, enum pzc_side end) {
	const struct pzc_box way = beside(stalls_of(row, place, 1), end, NARROWEST_AISLE);
	const bool has_road = covers(&row->park->paved, way) && !covers(&row->park->free, way);
	return stall_at(row, place) == IN_ISLAND && !has_road ? END_STALLS : 0;
}

/* Returns how many cars it holds, and adds its runs of stalls to `rows` unless that is NULL. */
static int fill_row(const struct row *row, struct pzc_rows *rows) {
	const enum pzc_side along = pzc_along(row->first.side);
	int cars = 0;
	for (int first = 0, end = 1; first < row->places; first = end++) {
		const enum stall kind = stall_at(row, first);
		if (kind == NO_STALL)
			continue;
		while (stall_at(row, end) == kind)
			end++;
		const int before = stalls_to_spare(row, first, pzc_opposite(along)),
		          after = stalls_to_spare(row, end - 1, along),
		          count = end - first - before - after;
		if (count < (before || after ? SHORTEST_ISLAND : 1))
			continue;
		cars += count;
		if (rows)
			pzc_push(rows, (struct pzc_row){stalls_of(row, first + before, count), row->facing});
	}
	return cars;
}

/* ---- Across the car park ---- */

/* The best for everything before some line: in any case, or with an aisle just before the line. */
enum state { ANY, AFTER_AISLE, STATES };

struct choice {
	int cars;
	int line; /* of the choice that it follows */
	enum state state;
	int row_line; /* where the row that it adds starts; under 0 if it adds none */
	bool faces_back;
};

struct sweep {
	const struct ground *park;
	struct pzc_box box;
	enum pzc_side side; /* that it starts from: north or west */
	int phase, depth;
	struct choice (*best)[STATES]; /* by line */
};

/* Lines start an aisle outside the car park, since a street may serve its first row. */
static struct row row_at(const struct sweep *sweep, int line, bool faces_back) {
	const struct pzc_box box = sweep->box;
	const int length = sweep->side == PZC_NORTH ? pzc_box_width(box) : pzc_box_height(box);
	const struct pzc_square at = pzc_steps(pzc_steps(pzc_box_first(box), sweep->side, AISLE - line),
	                                       pzc_along(sweep->side), sweep->phase);
	return (struct row){sweep->park,
	                    {at, sweep->side},
	                    (length - sweep->phase) / PZC_CAR_WIDTH,
	                    faces_back ? sweep->side : pzc_opposite(sweep->side)};
}

static void consider(const struct sweep *sweep, struct choice *best, struct choice choice) {
	if (choice.line < 0)
		return;
	choice.cars = sweep->best[choice.line][choice.state].cars;
	if (choice.row_line >= 0) {
		const struct row row = row_at(sweep, choice.row_line, choice.faces_back);
		choice.cars += fill_row(&row, NULL);
	}
	if (choice.cars > best->cars)
		*best = choice;
}

static int run_sweep(struct sweep *sweep) {
	for (int line = 0; line <= sweep->depth; line++) {
		struct choice *best = sweep->best[line];
		const int row = line - PZC_CAR_LENGTH, earlier = row - AISLE;
		best[ANY] = best[AFTER_AISLE] = (struct choice){.line = -1, .row_line = -1};
		consider(sweep, &best[AFTER_AISLE], (struct choice){0, line - 1, AFTER_AISLE, -1, false});
		consider(sweep, &best[AFTER_AISLE], (struct choice){0, line - AISLE, ANY, -1, false});
		consider(sweep, &best[AFTER_AISLE], (struct choice){0, earlier, ANY, earlier, true});
		consider(sweep, &best[ANY], (struct choice){0, line - 1, ANY, -1, false});
		consider(sweep, &best[ANY], (struct choice){0, line, AFTER_AISLE, -1, false});
		consider(sweep, &best[ANY], (struct choice){0, row, AFTER_AISLE, row, false});
	}
	return sweep->best[sweep->depth][ANY].cars;
}

static void list_rows(const struct sweep *sweep, struct pzc_rows *rows) {
	rows->count = 0;
	for (struct choice choice = sweep->best[sweep->depth][ANY]; choice.line >= 0;
	     choice = sweep->best[choice.line][choice.state])
		if (choice.row_line >= 0) {
			const struct row row = row_at(sweep, choice.row_line, choice.faces_back);
			fill_row(&row, rows);
		}
}

void pzc_car_park_rows(const struct pzc_car_park *park, struct pzc_rows *rows) {
	const struct pzc_box box = park->free.box;
	const struct ground ground = {sums_of(&park->free), sums_of(&park->paved)};
	int most = 0;
	for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST; side++)
		for (int phase = 0; phase < PZC_CAR_WIDTH && park->may_face[side]; phase++) {
			const int depth =
			    2 * AISLE + (side == PZC_NORTH ? pzc_box_height(box) : pzc_box_width(box));
			struct sweep sweep = {&ground, box,   side,
			                      phase,   depth, pzc_alloc((size_t)depth + 1, sizeof *sweep.best)};
			const int cars = run_sweep(&sweep);
			if (cars > most)
				list_rows(&sweep, rows);
			most = pzc_max(most, cars);
			free(sweep.best);
		}
	free(ground.free.counts);
	free(ground.paved.counts);
}
