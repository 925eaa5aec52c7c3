/* A bridge together with the roads that lead up to it, and what lies on and round their squares. A
 * place on it is known by its distance along the whole line. */
#pragma once

#include "layout/streets/legs.h"

enum pzc_course_mark {
	PZC_COURSE_PAVED = 1,
	PZC_COURSE_DRIVEN = 2,
	PZC_COURSE_MIDDLE = 4,
	PZC_COURSE_BUILT = 8,
	PZC_COURSE_WATER = 16,
	PZC_COURSE_ROAD = 32,      /* any other for cars or trains */
	PZC_COURSE_IN_THE_WAY = 64 /* one of those that runs across; or the middle of one beside */
};

/* The height of a deck. A ramp's squares have from 1 to PZC_RAMP_SQUARES. */
enum { PZC_DECK = PZC_RAMP_SQUARES + 1 };

/* From one distance along to a greater. */
struct pzc_stretch {
	double ends[2];
};

struct pzc_course {
	struct pzc_fitter *fitter;
	struct pzc_legs legs;
	PZC_LIST(struct pzc_stretch) leg_stretches;
	PZC_LIST(struct pzc_point) points;
	PZC_LIST(double) distances; /* of those */
	struct pzc_object road;     /* the bridge's intent, on as much of the line as may rise */

	const struct pzc_object *crossed; /* the first road under the bridge, or NULL */
	struct pzc_stretch over;          /* all that the bridge itself crosses */
	struct pzc_stretch bridged;       /* what is mapped as a bridge */
	struct pzc_stretch open;          /* between the nearest junctions */
	PZC_LIST(double) crossings;       /* under any of its legs */

	struct pzc_mask marks, heights; /* the latter are those of earlier overpasses */
	float *alongs;                  /* over the same box, where it is paved */
};

/* Nothing but `crossed` is set unless the bridge crosses something. Uses the fitter's scratch. */
void pzc_course_init(struct pzc_course *course, struct pzc_fitter *fitter, struct pzc_leg bridge);
void pzc_course_free(struct pzc_course *course);

struct pzc_point pzc_course_point(const struct pzc_course *course, double along);

static inline unsigned pzc_course_marks(const struct pzc_course *course, struct pzc_square at) {
	return pzc_box_holds(course->marks.box, at) ? *pzc_mask_row(&course->marks, at.x, at.y) : 0;
}

/* ---- descents.c ---- */

/* How one end of a deck comes down. */
struct pzc_descent {
	int direction;            /* -1 at the course's start, and 1 at its end */
	double top, foot;         /* distances along */
	struct pzc_edge brink;    /* the first square beyond the deck, and the way on from it */
	int ramp_squares;         /* 0 if it has stairs */
	struct pzc_box flight;    /* of those */
	enum pzc_side stairs_out; /* the way down them */
};

/* False if there is no room for one. */
bool pzc_find_descent(const struct pzc_course *course, int direction, struct pzc_descent *found);

/* What a descent makes of a square: a height, or 0 if it is not raised. */
int pzc_descent_height(const struct pzc_course *course, const struct pzc_descent *descent,
                       struct pzc_square at);
