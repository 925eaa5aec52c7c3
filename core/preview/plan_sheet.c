#include "preview/plan_sheet.h"

#include "preview/floor_plan.h"
#include "preview/font.h"

#include <math.h>

/* In pixels. A sheet outgrows its usual size only to keep squares legible. */
enum { USUAL_WIDTH = 1400, USUAL_HEIGHT = 1100, MOST_WIDTH = 3200, MOST_HEIGHT = 2400 };
enum { LEGIBLE_SCALE = 24, LARGEST_SCALE = 72 };
enum { MARGIN = 24, TITLE_DOT = 2, LINE = 14 * TITLE_DOT, HEADING = MARGIN + 2 * LINE };
enum { LEAST_WIDTH = 640, LEAST_PANEL = 13 * PZC_LETTER_WIDTH * TITLE_DOT };

/* Each floor has a panel: a title, the drawing, and a margin to the right and below. */
struct grid {
	int columns, rows;
	double scale;
};

static struct grid largest_grid(struct pzc_box box, int floors, double width, double height) {
	struct grid best = {1, floors, -INFINITY};
	for (int columns = 1; columns <= floors && columns * (LEAST_PANEL + MARGIN) < width;
	     columns++) {
		const int rows = (floors + columns - 1) / columns;
		const double across = ((width - MARGIN) / columns - MARGIN) / pzc_box_width(box),
		             down = ((height - HEADING) / rows - MARGIN - LINE) / pzc_box_height(box);
		const double scale = fmin(LARGEST_SCALE, fmin(across, down));
		if (scale > best.scale || (scale == best.scale && rows < best.rows))
			best = (struct grid){columns, rows, scale};
	}
	return best;
}

static struct grid choose_grid(struct pzc_box box, int floors) {
	struct grid grid = largest_grid(box, floors, USUAL_WIDTH, USUAL_HEIGHT);
	if (grid.scale < LEGIBLE_SCALE) {
		grid = largest_grid(box, floors, MOST_WIDTH, MOST_HEIGHT);
		grid.scale = fmin(grid.scale, LEGIBLE_SCALE);
	}
	if (grid.scale > 1)
		grid.scale = floor(grid.scale);
	return grid;
}

static void write_line(struct pzc_canvas *canvas, struct pzc_point top_left, const char *line) {
	const struct pzc_text text = {line, (int)strlen(line), TITLE_DOT, false};
	const struct pzc_point half = pzc_text_extent(text, (struct pzc_point){0, 0}).most;
	pzc_text_draw(canvas, text, (struct pzc_point){top_left.x + half.x, top_left.y + half.y},
	              pzc_colour_of(PZC_PLAN_INK));
}

static void write_heading(struct pzc_canvas *canvas, struct pzc_arena *arena,
                          const struct pzc_object *building) {
	const struct pzc_box box = building->plan->footprint.box;
	write_line(canvas, (struct pzc_point){MARGIN, MARGIN / 2.0}, building->source_id);
	write_line(canvas, (struct pzc_point){MARGIN, MARGIN / 2.0 + LINE},
	           pzc_arena_format(arena, "%s, %d x %d squares at %d,%d",
	                            building->intent.building.kind, pzc_box_width(box),
	                            pzc_box_height(box), box.x0, box.y0));
}

static const char *floor_title(struct pzc_arena *arena, int level) {
	return level < 0 ? "cellar"
	       : level   ? pzc_arena_format(arena, "storey %d", level)
	                 : "ground floor";
}

struct pzc_picture pzc_plan_sheet(const struct pzc_world *world, const struct pzc_object *building,
                                  int lowest, int highest) {
	const struct pzc_plan *plan = building->plan;
	const struct pzc_box box = plan->footprint.box;
	const int floors = highest - lowest + 1;
	const struct grid grid = choose_grid(box, floors);
	const int across = pzc_max(LEAST_PANEL, (int)(pzc_box_width(box) * grid.scale)) + MARGIN,
	          down = LINE + (int)(pzc_box_height(box) * grid.scale) + MARGIN;
	struct pzc_arena arena = {0};
	struct pzc_canvas canvas = pzc_canvas_new(pzc_max(LEAST_WIDTH, MARGIN + grid.columns * across),
	                                          HEADING + grid.rows * down);
	pzc_canvas_add_paints(&canvas, pzc_colour_of(PZC_PLAN_PAPER));
	write_heading(&canvas, &arena, building);
	for (int i = 0; i < floors; i++) {
		const int level = lowest + i, left = MARGIN + i % grid.columns * across,
		          top = HEADING + i / grid.columns * down;
		write_line(&canvas, (struct pzc_point){left, top}, floor_title(&arena, level));
		pzc_floor_plan_draw(&(struct pzc_floor_plan){
		    &canvas, &world->styles, plan, level, {left, top + LINE}, grid.scale});
	}
	const struct pzc_picture picture = pzc_canvas_picture(&canvas);
	pzc_canvas_free(&canvas);
	pzc_arena_free(&arena);
	return picture;
}
