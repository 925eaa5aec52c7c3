#include "model/track.h"

enum { EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_EAST = 7 };

const struct pzc_track pzc_tracks[PZC_TRACKS] = {
    {EAST, EAST, {-1, 2}, {1, 2}, "00 01 02"},
    {SOUTH, SOUTH, {2, -1}, {2, 1}, "00 10 20"},
    {SOUTH_EAST, SOUTH_EAST, {0, 0}, {2, 2}, "02 01 11 10 20"},
    {NORTH_EAST, NORTH_EAST, {2, 3}, {4, 1}, "00 10 11 21 22 32"},
    {EAST, SOUTH_EAST, {-1, 2}, {4, 4}, "00 10 01 11 21 31 02 12 22 13"},
    {SOUTH_EAST, SOUTH, {0, 0}, {6, 7}, "10 20 01 11 21 31 02 12 22 32 42 13 23 33 43"},
    {SOUTH, SOUTH_WEST, {4, -1}, {2, 3}, "00 10 20 30 11 21 31 22 32"},
    {EAST, NORTH_EAST, {-1, 4}, {4, 1}, "00 10 01 11 21 02 12 22 32 03 13 23"},
    {SOUTH_EAST, EAST, {0, 0}, {7, 6}, "10 20 01 11 21 31 02 12 22 32 13 23 33 24 34"},
    {SOUTH, SOUTH_EAST, {2, -1}, {4, 4}, "00 10 20 01 11 21 31 02 12 22 13"},
    {SOUTH_WEST, SOUTH, {4, 1}, {2, 7}, "00 10 01 11 21 02 12 22 32 03 13 23"},
    {NORTH_EAST, EAST, {2, 5}, {9, 2}, "10 20 30 40 01 11 21 31 41 12 22 32 42 23 33"},
};

struct pzc_piece pzc_track_piece(const struct pzc_track *track, pzc_style_id style) {
	struct pzc_piece piece = {.style = style, .kind = PZC_PIECE_RUG};
	if (track < pzc_tracks + PZC_PLAIN_TRACKS)
		piece.side = (uint8_t)(track - pzc_tracks);
	else
		piece.step = 1;
	for (const struct pzc_track *bend = pzc_tracks + PZC_PLAIN_TRACKS; bend < track; bend++)
		piece.part += pzc_track_square_count(bend);
	return piece;
}
