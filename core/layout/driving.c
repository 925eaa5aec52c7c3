#include "layout/driving.h"

#include <math.h>

enum {
	BUCKET = 64,
	LONGEST_WAY = 48, /* from a area to a road */
	LARGEST_SITE = 400,
	DOORSTEP = 6, /* squares that are left free outside a front door */
};

/* ---- The whole map ---- */

static void add_marked(struct pzc_traffic *traffic, struct pzc_marked marked) {
	pzc_index_add(&traffic->index, marked.box, traffic->marked.count);
	pzc_push(&traffic->marked, marked);
}

void pzc_traffic_mark(struct pzc_traffic *traffic, struct pzc_box box, unsigned marks) {
	add_marked(traffic, (struct pzc_marked){box, marks, NULL});
}

/* Mapped trees and street furniture are placed later, but must find their own spots free. */
static void mark_row(struct pzc_traffic *traffic, const struct pzc_object *object, double metres) {
	const double spacing = fmax(1, pzc_tiles(&traffic->fitter->layout->world.projection, metres));
	PZC_EACH (path, &object->shape) {
		struct pzc_stride stride = {.path = path, .spacing = spacing};
		for (struct pzc_point point; pzc_stride_next(&stride, &point);)
			if (pzc_box_holds(object->box, pzc_square_at(point)))
				pzc_traffic_mark(traffic, pzc_box_of(pzc_square_at(point)), PZC_BLOCKED);
	}
}

void pzc_traffic_begin(struct pzc_traffic *traffic, struct pzc_fitter *fitter) {
	*traffic = (struct pzc_traffic){
	    .fitter = fitter,
	    .drives = pzc_alloc(pzc_layout_feature_count(fitter->layout), sizeof *traffic->drives)};
	pzc_index_init(&traffic->index, fitter->terrain.squares, BUCKET);
	PZC_EACH_OBJECT (object, fitter, 0) {
		const struct pzc_intent *intent = &object->intent;
		PZC_EACH (placed, &object->pieces)
			if (placed->piece.kind == PZC_PIECE_STANDING && placed->level == 0)
				pzc_traffic_mark(traffic, pzc_box_of(placed->at), PZC_BLOCKED);
		if (intent->layer == PZC_ZONE)
			traffic->drives[object->feature] = intent->zone.cars && intent->zone.band > 0;
		else if (intent->layer == PZC_OBJECT)
			mark_row(traffic, object, intent->object.spacing);
		else if (intent->layer == PZC_FIXTURE && pzc_shape_closed(&object->shape))
			pzc_traffic_mark(traffic, object->box, PZC_KEEP_CLEAR);
		else if (intent->layer == PZC_FIXTURE)
			mark_row(traffic, object, intent->fixture.spacing);
	}
}

void pzc_traffic_finish(struct pzc_traffic *traffic) {
	PZC_EACH (apron, &traffic->aprons)
		pzc_push(&traffic->fitter->layout->world.objects, *apron);
	pzc_index_free(&traffic->index);
	free(traffic->aprons.items);
	free(traffic->marked.items);
	free(traffic->found.items);
	free(traffic->queue.items);
	free(traffic->drives);
}

/* Nothing grows under a piece, and one without a style shows nothing. An apron is bare anyway. */
static void keep_free(struct pzc_terrain *terrain, struct pzc_object *zone, struct pzc_box box) {
	PZC_EACH_SQUARE (at, box) {
		struct pzc_terrain_square *square = pzc_terrain_at(terrain, at);
		if (square->cover <= PZC_RESERVED && !zone->intent.zone.apron)
			pzc_place(&zone->pieces, at, (struct pzc_piece){.kind = PZC_PIECE_MARKING});
		square->taken = true;
	}
}

void pzc_traffic_park(struct pzc_traffic *traffic, struct pzc_object *zone, struct pzc_box box) {
	const unsigned what = zone->intent.zone.parking == PZC_PUMPS ? PZC_PUMP : PZC_PARKED;
	add_marked(traffic, (struct pzc_marked){box, PZC_BLOCKED | what, zone});
	keep_free(&traffic->fitter->terrain, zone, box);
}

/* ---- One area ---- */

static uint8_t *marks_at(const struct pzc_car_area *area, struct pzc_square at) {
	return pzc_mask_row(&area->marks, at.x, at.y);
}

static void mark(struct pzc_car_area *area, struct pzc_box box, unsigned marks) {
	box = pzc_box_overlap(box, area->marks.box);
	PZC_EACH_SQUARE (at, box)
		*marks_at(area, at) |= (uint8_t)marks;
}

static void mark_road(struct pzc_car_area *area, const struct pzc_object *road) {
	struct pzc_fitter *fitter = area->traffic->fitter;
	if (road->feature == area->zone->feature)
		return;
	const bool leads_out = road->intent.road.class >= PZC_TRACK && !road->intent.road.rails &&
	                       !area->traffic->drives[road->feature];
	pzc_object_scan(&fitter->layout->world, road, area->marks.box, &fitter->scan);
	PZC_EACH (span, &fitter->scan)
		mark(area, pzc_span_box(span), PZC_KEEP_CLEAR | (leads_out ? PZC_LEADS_OUT : 0));
}

static void mark_doorstep(struct pzc_car_area *area, const struct pzc_shell *shell) {
	if (shell->doors.count)
		mark(area, pzc_box_against(pzc_edge_flipped(shell->doors.items[0]), 1, DOORSTEP),
		     PZC_KEEP_CLEAR);
}

struct pzc_car_area pzc_car_area_open(struct pzc_traffic *traffic, struct pzc_object *zone,
                                      struct pzc_box about) {
	struct pzc_fitter *fitter = traffic->fitter;
	const struct pzc_box box =
	    pzc_box_overlap(pzc_box_grown(about, LONGEST_WAY), fitter->terrain.squares);
	struct pzc_car_area area = {
	    .traffic = traffic,
	    .zone = zone,
	    .marks = pzc_mask_new(
	        &fitter->scratch,
	        pzc_box_overlap(box, pzc_box_grown(pzc_box_of(pzc_box_middle(about)), LARGEST_SITE))),
	    .paved.type = PZC_SHAPE_LINE,
	};
	area.came_by = pzc_arena_alloc(&fitter->scratch, pzc_box_area(area.marks.box), 1);
	pzc_index_find(&fitter->index, area.marks.box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *object = pzc_fitter_object(fitter, *number);
		if (pzc_road_line_of(object))
			mark_road(&area, object);
		else if (pzc_is_building(object))
			mark_doorstep(&area, object->shell);
	}
	pzc_index_find(&traffic->index, area.marks.box, &traffic->found);
	PZC_EACH (number, &traffic->found)
		mark(&area, traffic->marked.items[*number].box, traffic->marked.items[*number].marks);
	return area;
}

/* An apron is a path of the zone's own feature, as wide as a car. */
void pzc_car_area_close(struct pzc_car_area *area) {
	struct pzc_fitter *fitter = area->traffic->fitter;
	struct pzc_world *world = &fitter->layout->world;
	const struct pzc_object *zone = area->zone;
	const pzc_style_id ground = zone->intent.zone.apron;
	if (area->paved.count) {
		const double width = PZC_CAR_WIDTH * world->projection.reference.metres_per_tile;
		const struct pzc_object apron = {
		    .source_id = zone->source_id,
		    .role = pzc_arena_format(&world->arena, "apron-%zu", area->traffic->aprons.count + 1),
		    .feature = zone->feature,
		    .intent = {PZC_ROAD, .road = {.surface = ground,
		                                  .paving = ground,
		                                  .width = width,
		                                  .drops_kerb = true}},
		    .shape = pzc_shape_copy(&world->arena, &area->paved),
		    .box = pzc_box_overlap(pzc_box_grown(pzc_extent_box(pzc_shape_extent(&area->paved)), 1),
		                           fitter->terrain.squares),
		};
		pzc_push(&area->traffic->aprons, apron);
	}
	pzc_arena_free(&fitter->scratch);
}

static inline bool is_in_the_way(const struct pzc_car_area *area, struct pzc_square at,
                                 unsigned marks) {
	const struct pzc_terrain_square square = *pzc_terrain_at(&area->traffic->fitter->terrain, at);
	return (*marks_at(area, at) & marks) | (square.cover >= PZC_ON_WATER) |
	       (square.north == PZC_FENCED) | (square.west == PZC_FENCED);
}

bool pzc_car_area_is_clear(const struct pzc_car_area *area, struct pzc_box box, unsigned marks) {
	if (!pzc_box_covers(area->marks.box, box))
		return false;
	PZC_EACH_SQUARE (at, box)
		if (is_in_the_way(area, at, marks))
			return false;
	return true;
}

bool pzc_car_area_is_spare(const struct pzc_car_area *area, struct pzc_box box) {
	return pzc_car_area_is_clear(area, box, PZC_BLOCKED | PZC_KEEP_CLEAR) &&
	       pzc_terrain_is_free(&area->traffic->fitter->terrain, box, PZC_ON_LANE);
}

void pzc_car_area_block(struct pzc_car_area *area, struct pzc_box box, bool blocked) {
	PZC_EACH_SQUARE (at, box)
		*marks_at(area, at) =
		    (uint8_t)((*marks_at(area, at) & ~PZC_BLOCKED) | (blocked ? PZC_BLOCKED : 0));
}

/* ---- Ways ---- */

static struct pzc_box car_at(struct pzc_square at) {
	return pzc_box_grown(pzc_box_of(at), PZC_CAR_WIDTH / 2);
}

static void add_paved_line(struct pzc_car_area *area, struct pzc_square from,
                           struct pzc_square to) {
	struct pzc_arena *arena = &area->traffic->fitter->scratch;
	if (!area->zone->intent.zone.apron)
		return;
	struct pzc_path *lines = pzc_arena_alloc(arena, area->paved.count + 1, sizeof *lines);
	for (size_t i = 0; i < area->paved.count; i++)
		lines[i] = area->paved.items[i];
	const struct pzc_point ends[] = {pzc_square_centre(from), pzc_square_centre(to)};
	lines[area->paved.count++] =
	    (struct pzc_path){.items = pzc_arena_copy(arena, ends, PZC_COUNT(ends), sizeof *ends),
	                      .count = PZC_COUNT(ends)};
	area->paved.items = lines;
}

void pzc_car_area_pave(struct pzc_car_area *area, struct pzc_box box) {
	const struct pzc_box middles = pzc_box_grown(box, -(PZC_CAR_WIDTH / 2));
	keep_free(&area->traffic->fitter->terrain, area->zone, box);
	if (pzc_box_width(middles) == 1)
		add_paved_line(area, pzc_box_first(middles),
		               (struct pzc_square){middles.x0, middles.y1 - 1});
	else
		for (int y = middles.y0; y < middles.y1; y++)
			add_paved_line(area, (struct pzc_square){middles.x0, y},
			               (struct pzc_square){middles.x1 - 1, y});
}

/* Goes back along the search, a straight stretch at a time. */
static void keep_way(struct pzc_car_area *area, struct pzc_square start, struct pzc_square end) {
	const struct pzc_box box = area->marks.box;
	struct pzc_square at = end;
	do {
		const struct pzc_square bend = at;
		const uint8_t side = area->came_by[pzc_box_slot(box, at)];
		while (!pzc_same_square(at, start) && area->came_by[pzc_box_slot(box, at)] == side) {
			at = pzc_steps(at, side, -1);
			*marks_at(area, at) |= PZC_LEADS_OUT;
		}
		pzc_car_area_pave(area, pzc_box_union(car_at(bend), car_at(at)));
	} while (!pzc_same_square(at, start));
}

static bool has_searched(const struct pzc_car_area *area, struct pzc_square at) {
	return *marks_at(area, at) & PZC_SEARCHED;
}

/* Only the three squares that the car's front moves onto are new. */
static inline bool can_advance(const struct pzc_car_area *area, struct pzc_edge step) {
	const struct pzc_square front = pzc_steps(step.at, step.side, 2);
	const enum pzc_side along = pzc_along(step.side);
	return !has_searched(area, pzc_across(step)) && pzc_box_holds(area->marks.box, front) &&
	       !is_in_the_way(area, front, PZC_BLOCKED) &&
	       !is_in_the_way(area, pzc_steps(front, along, -1), PZC_BLOCKED) &&
	       !is_in_the_way(area, pzc_steps(front, along, 1), PZC_BLOCKED);
}

/* A search that fails leaves its marks, so no later one goes through the same dead end again. */
bool pzc_car_area_drive_out(struct pzc_car_area *area, struct pzc_square from) {
	if (!pzc_car_area_is_clear(area, car_at(from), PZC_BLOCKED) || has_searched(area, from))
		return false;
	*marks_at(area, from) |= PZC_SEARCHED;
	struct pzc_squares *queue = &area->traffic->queue;
	queue->count = 0;
	pzc_push(queue, from);
	for (size_t next = 0; next < queue->count; next++) {
		const struct pzc_square at = queue->items[next];
		if (*marks_at(area, at) & PZC_LEADS_OUT) {
			keep_way(area, from, at);
			PZC_EACH (searched, queue)
				*marks_at(area, *searched) &= (uint8_t)~PZC_SEARCHED;
			return true;
		}
#pragma GCC unroll 4 /* so that each side is a constant */
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			if (can_advance(area, (struct pzc_edge){at, side})) {
				const struct pzc_square to = pzc_step(at, side);
				*marks_at(area, to) |= PZC_SEARCHED;
				area->came_by[pzc_box_slot(area->marks.box, to)] = (uint8_t)side;
				pzc_push(queue, to);
			}
	}
	return false;
}

bool pzc_car_area_add_stall(struct pzc_car_area *area, struct pzc_berth stall) {
	struct pzc_object *zone = area->zone;
	const int direction = zone->intent.zone.direction;
	const enum pzc_side facing =
	    direction ? (enum pzc_side)(direction - 1) : pzc_opposite(stall.out);
	const struct pzc_square ahead =
	    pzc_steps(pzc_box_middle(stall.box), stall.out, (PZC_CAR_LENGTH + PZC_CAR_WIDTH) / 2);
	const bool indoors =
	    pzc_cover_at(&area->traffic->fitter->terrain, pzc_box_first(stall.box)) == PZC_ON_BUILDING;
	const struct pzc_box run = indoors ? car_at(ahead) : pzc_box_union(stall.box, car_at(ahead));
	if (facing % 2 != stall.out % 2 || !pzc_box_covers(area->marks.box, stall.box) ||
	    *marks_at(area, pzc_box_middle(stall.box)) & PZC_BLOCKED ||
	    !pzc_car_area_is_clear(area, run, PZC_BLOCKED))
		return false;
	pzc_car_area_block(area, stall.box, true);
	if (!pzc_car_area_drive_out(area, ahead)) {
		pzc_car_area_block(area, stall.box, false);
		return false;
	}
	if (!indoors)
		add_paved_line(area, pzc_steps(pzc_box_middle(stall.box), stall.out, -1), ahead);
	pzc_traffic_park(area->traffic, zone, stall.box);
	pzc_push(&zone->rectangles,
	         (struct pzc_zone_box){stall.box, zone->intent.zone.type, (uint8_t)facing});
	return true;
}

static bool is_better(const struct pzc_berth *a, const struct pzc_berth *b) {
	if (a->cost != b->cost)
		return a->cost < b->cost;
	if (a->box.y0 != b->box.y0)
		return a->box.y0 < b->box.y0;
	if (a->box.x0 != b->box.x0)
		return a->box.x0 < b->box.x0;
	return a->out != b->out ? a->out < b->out : pzc_box_area(a->box) < pzc_box_area(b->box);
}

static void sift_down(struct pzc_berths *heap, size_t hole) {
	struct pzc_berth *items = heap->items;
	const struct pzc_berth sinking = items[hole];
	for (size_t child; (child = 2 * hole + 1) < heap->count; hole = child) {
		child += child + 1 < heap->count && is_better(&items[child + 1], &items[child]);
		if (!is_better(&items[child], &sinking))
			break;
		items[hole] = items[child];
	}
	items[hole] = sinking;
}

/* A heap, since one of the first few nearly always does. */
bool pzc_berths_take(struct pzc_berths *berths, struct pzc_berth *best) {
	for (size_t i = berths->count / 2; !berths->is_heap && i-- > 0;)
		sift_down(berths, i);
	berths->is_heap = true;
	if (!berths->count)
		return false;
	*best = berths->items[0];
	berths->items[0] = berths->items[--berths->count];
	sift_down(berths, 0);
	return true;
}
