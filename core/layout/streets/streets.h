/* What makes a band of asphalt a street: its junctions, corners, medians, lines and crossings; and
 * the track of a railway. All but the first become pieces of the roads. */
#pragma once

#include "layout/fit.h"

/* junctions.c: finds where roads for cars meet or end, and decides which ends are cut square. That
 * changes their squares, so it comes before the terrain. */
void pzc_join_streets(struct pzc_fitter *fitter);

/* corners.c: rounds the corners of junctions, and lays turning circles. */
void pzc_fit_corners(struct pzc_fitter *fitter);

/* medians.c: raises the ground between the two halves of a dual carriageway. */
void pzc_fit_medians(struct pzc_fitter *fitter);

/* crossings.c: paints crossings and stop lines, which other lines then keep off. */
void pzc_fit_crossings(struct pzc_fitter *fitter);

/* lines.c: paints a road's centre line, and those between its lanes. */
void pzc_fit_lines(struct pzc_fitter *fitter, struct pzc_object *road);

/* tracks.c */
void pzc_fit_tracks(struct pzc_fitter *fitter);

static inline bool pzc_is_for_cars(const struct pzc_object *object) {
	const struct pzc_road_intent *road = pzc_way_of(object);
	return road && road->class >= PZC_LANE && !road->rails && !pzc_box_empty(object->box);
}

/* ---- stations.c ---- */

/* Where a line passes the middle of a row or a column, whichever it crosses more squarely. */
struct pzc_station {
	struct pzc_point point;
	struct pzc_point way; /* a unit vector */
	enum pzc_side side;   /* of a square, along which the line runs: north or west */
};

typedef void pzc_station_visitor(struct pzc_fitter *fitter, struct pzc_object *road,
                                 struct pzc_station station);

void pzc_visit_stations(struct pzc_fitter *fitter, struct pzc_object *road,
                        pzc_station_visitor *visit);

/* In the station's own row or column, so far to the right of its line. */
struct pzc_point pzc_station_aside(struct pzc_station station, double distance);

/* Whether two roads may be halves of one dual carriageway. */
bool pzc_are_halves(const struct pzc_object *road, const struct pzc_object *other);

/* Whether another road of at least some class joins or crosses at a station, or passes within
 * `margin` of it. One that runs the same way does not count. */
bool pzc_is_junction(struct pzc_fitter *fitter, const struct pzc_object *road,
                     struct pzc_station station, enum pzc_road_class least, double margin);

/* Puts a flat piece on a road's own level. Where it is raised, only its deck takes one. */
void pzc_place_on_road(struct pzc_fitter *fitter, struct pzc_object *road, struct pzc_square at,
                       struct pzc_piece piece);

/* Repaints a square with a ground, and shows that in the terrain. */
void pzc_place_ground(struct pzc_fitter *fitter, struct pzc_object *owner, struct pzc_square at,
                      struct pzc_piece ground, enum pzc_cover cover);

static inline struct pzc_piece pzc_ground_piece(enum pzc_ground_form form, pzc_style_id ground,
                                                pzc_style_id kerb) {
	return (struct pzc_piece){
	    .style = ground, .trim = kerb, .kind = PZC_PIECE_GROUND, .part = (uint8_t)form};
}
