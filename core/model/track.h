/* The pieces from which railway track is laid. Their ends are in half squares, counted from the
 * centre of the piece's square (0, 0). */
#pragma once

#include "model/piece.h"

#include <string.h>

enum { PZC_HEADINGS = 8, PZC_PLAIN_TRACKS = PZC_SIDES, PZC_TRACKS = PZC_PLAIN_TRACKS + 8 };

/* It may also be laid backwards. */
struct pzc_track {
	int from, to; /* headings, in eighths of a turn clockwise from the east */
	struct pzc_square enters, leaves;
	const char *squares; /* x and y of each, in the order of a rails style's tiles */
};

extern const struct pzc_track pzc_tracks[PZC_TRACKS];

static inline int pzc_track_square_count(const struct pzc_track *track) {
	return (int)(strlen(track->squares) + 1) / 3;
}

static inline struct pzc_square pzc_track_square(const struct pzc_track *track, int which) {
	const char *digits = track->squares + 3 * (size_t)which;
	return (struct pzc_square){digits[0] - '0', digits[1] - '0'};
}

/* The piece on its first square; the parts of the others count on from there. A plain track is
 * known by its side. The bends have the step 1, and their parts are counted through them all. */
struct pzc_piece pzc_track_piece(const struct pzc_track *track, pzc_style_id style);
