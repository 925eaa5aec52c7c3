/* Sunlit solids, seen from the south-east. X and y are in squares, and z is in metres, three to a
 * storey.
 *
 * The camera and the sun both look down, so along any of their rays the higher of two surfaces is
 * the nearer. Each keeps a canvas of heights, and what the sun's canvas covers is in shadow. */
#pragma once

#include "preview/canvas.h"
#include "zomboid/read/pack.h"

enum { PZC_STOREY_METRES = 3, PZC_BACKDROP = 0xEEF0F0 };

enum pzc_outlook {
	PZC_ISOMETRIC,  /* the game's own */
	PZC_FROM_ABOVE, /* north is up, and things lean just enough to show their walls */
};

struct pzc_camera {
	struct pzc_vertex target; /* in the middle of the picture */
	double scale; /* pixels to a square's side from above, or else to half its diagonal */
	int width, height;
	double top; /* nothing is higher */
	enum pzc_outlook outlook;
};

/* The point on the ground that shows this many pixels right of and below the world's origin. */
struct pzc_point pzc_ground_under(enum pzc_outlook outlook, double scale, struct pzc_point pixel);

/* The squares on which something may stand that shows over these, or shades them. */
struct pzc_box pzc_squares_in_sight(enum pzc_outlook outlook, struct pzc_box ground, double top);

struct pzc_scene {
	struct pzc_camera camera;
	struct pzc_canvas seen, sunlit;
	uint64_t digest;
};

struct pzc_scene pzc_scene_new(struct pzc_camera camera);

/* One that draws nothing, and needs no finishing. Its digest, of the faces that could show, tells
 * quickly whether a picture would be the same as an earlier one. */
struct pzc_scene pzc_scene_rehearsal(struct pzc_camera camera);

/* Whether something that stands on this square could show, or cast a shadow that does. */
bool pzc_scene_reaches(const struct pzc_scene *scene, struct pzc_square at);

/* A flat, convex face of three or four corners, alike on both sides. */
void pzc_scene_face(struct pzc_scene *scene, const struct pzc_vertex *corners, int count,
                    struct pzc_paint paint);
void pzc_scene_flat(struct pzc_scene *scene, struct pzc_extent extent, double z,
                    struct pzc_paint paint);
void pzc_scene_block(struct pzc_scene *scene, struct pzc_extent extent, double bottom, double top,
                     struct pzc_paint paint);

/* Frees the scene. The caller frees the picture's pixels. */
struct pzc_picture pzc_scene_finish(struct pzc_scene *scene);

/* The same, but what nothing covers is transparent. The caller frees the texels. */
struct pzc_texel *pzc_scene_cut_out(struct pzc_scene *scene);
