/* Sunlit solids, seen from the south-east in the game's own projection. X and y are in squares, and
 * z is in metres, three to a storey.
 *
 * The camera and the sun both look down, so along any of their rays the higher of two surfaces is
 * the nearer. Each keeps a canvas of heights, and what the sun's canvas covers is in shadow. */
#pragma once

#include "preview/canvas.h"
#include "zomboid/read/pack.h"

enum { PZC_STOREY_METRES = 3, PZC_BACKDROP = 0xEEF0F0 };

struct pzc_camera {
	struct pzc_vertex target; /* in the middle of the picture */
	double scale;             /* pixels to a metre of height, or to half a square's diagonal */
	int width, height;
	double top; /* nothing is higher */
};

struct pzc_scene {
	struct pzc_camera camera;
	struct pzc_canvas seen, sunlit;
};

struct pzc_scene pzc_scene_new(struct pzc_camera camera);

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
