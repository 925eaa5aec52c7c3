#include "preview/scene.h"

#include "base/hash.h"
#include "geo/vector.h"

#include <math.h>

enum { ABYSS = -1000, MOST_CORNERS = 4 };
enum { MOST_OVERSCAN = 2000 }; /* pixels */
enum { WIDEST_THING = 4 };     /* squares by which a tree's crown may overhang its own */

/* In percent of a colour. */
enum { SKY_LIGHT = 70, SOUTH_LIGHT = 9, SUN_LIGHT = 46, COURSE_SHADE = 11, CREASE_SHADE = 9 };

enum { COURSES_IN_METRE = 4 };

static const struct outlook {
	struct pzc_point east, south; /* where a step that way leads in the picture */
	struct pzc_point hides;       /* the ground behind a point one metre up, from its foot */
	struct pzc_point shadow;      /* likewise; the sun is in the south-west */
} outlooks[] = {
    [PZC_ISOMETRIC] = {{1, 0.5}, {-1, 0.5}, {-1, -1}, {0.72, -0.5}},
    [PZC_FROM_ABOVE] = {{1, 0}, {0, 1}, {-0.25, -0.5}, {0.375, -0.5}},
};

static struct pzc_point in_picture(const struct outlook *outlook, struct pzc_point ground) {
	return (struct pzc_point){ground.x * outlook->east.x + ground.y * outlook->south.x,
	                          ground.x * outlook->east.y + ground.y * outlook->south.y};
}

struct pzc_point pzc_ground_under(enum pzc_outlook outlook, double scale, struct pzc_point pixel) {
	const struct pzc_point east = outlooks[outlook].east, south = outlooks[outlook].south;
	const double area = (east.x * south.y - east.y * south.x) * scale;
	return (struct pzc_point){(pixel.x * south.y - pixel.y * south.x) / area,
	                          (pixel.y * east.x - pixel.x * east.y) / area};
}

struct pzc_box pzc_squares_in_sight(enum pzc_outlook outlook, struct pzc_box ground, double top) {
	const struct pzc_point hides = outlooks[outlook].hides, shadow = outlooks[outlook].shadow;
	ground.x0 -= (int)ceil(top * shadow.x);
	ground.x1 -= (int)floor(top * hides.x);
	ground.y1 -= (int)floor(top * hides.y);
	return pzc_box_grown(ground, WIDEST_THING);
}

/* The pixel of a point, and its height. */
static struct pzc_vertex project(const struct pzc_camera *camera, struct pzc_vertex point) {
	const struct outlook *outlook = &outlooks[camera->outlook];
	const struct pzc_point foot =
	                           in_picture(outlook, (struct pzc_point){point.x - camera->target.x,
	                                                                  point.y - camera->target.y}),
	                       up = in_picture(outlook, outlook->hides);
	const double z = point.z - camera->target.z;
	return (struct pzc_vertex){camera->width / 2.0 + (foot.x + z * up.x) * camera->scale,
	                           camera->height / 2.0 + (foot.y + z * up.y) * camera->scale, point.z};
}

/* From a point's pixel to that of its shadow on the ground, which is its place in `sunlit`. */
static struct pzc_vertex cast(const struct pzc_camera *camera, struct pzc_vertex pixel) {
	const struct outlook *outlook = &outlooks[camera->outlook];
	const struct pzc_point by = in_picture(outlook, pzc_minus(outlook->shadow, outlook->hides));
	const double rise = pixel.z * camera->scale;
	return (struct pzc_vertex){pixel.x + rise * by.x, pixel.y + rise * by.y, pixel.z};
}

struct pzc_scene pzc_scene_rehearsal(struct pzc_camera camera) {
	/* The sun's canvas is the larger, for high things in view whose shadows fall outside it. */
	const struct pzc_vertex beyond = cast(&camera, (struct pzc_vertex){.z = camera.top});
	return (struct pzc_scene){camera, pzc_canvas_new(camera.width, camera.height),
	                          pzc_canvas_new(camera.width + (int)fmin(beyond.x, MOST_OVERSCAN),
	                                         camera.height + (int)fmin(beyond.y, MOST_OVERSCAN)),
	                          0};
}

struct pzc_scene pzc_scene_new(struct pzc_camera camera) {
	struct pzc_scene scene = pzc_scene_rehearsal(camera);
	pzc_canvas_add_paints(&scene.seen, pzc_colour_of(PZC_BACKDROP));
	pzc_canvas_add_heights(&scene.seen, ABYSS);
	pzc_canvas_add_heights(&scene.sunlit, ABYSS);
	return scene;
}

bool pzc_scene_reaches(const struct pzc_scene *scene, struct pzc_square at) {
	const struct pzc_camera *camera = &scene->camera;
	const struct pzc_vertex foot = project(camera, (struct pzc_vertex){at.x, at.y, 0});
	const struct pzc_vertex head = project(camera, (struct pzc_vertex){at.x, at.y, camera->top});
	const double slack = (camera->outlook == PZC_ISOMETRIC ? 2 : 1) * WIDEST_THING * camera->scale;
	return cast(camera, head).x > -slack && head.x < camera->width + slack && foot.y > -slack &&
	       head.y < camera->height + slack;
}

/* Of length 1, on the side of the face that the camera sees. */
static struct pzc_vertex normal_of(const struct pzc_vertex *corners, struct pzc_point hides) {
	const struct pzc_vertex o = corners[0];
	const struct pzc_vertex a = {corners[1].x - o.x, corners[1].y - o.y, corners[1].z - o.z},
	                        b = {corners[2].x - o.x, corners[2].y - o.y, corners[2].z - o.z};
	const double x = a.y * b.z - a.z * b.y, y = a.z * b.x - a.x * b.z, z = a.x * b.y - a.y * b.x;
	const double length =
	    copysign(sqrt(x * x + y * y + z * z) + 1e-12, z - x * hides.x - y * hides.y);
	return (struct pzc_vertex){x / length, y / length, z / length};
}

static bool meets(const struct pzc_canvas *canvas, const struct pzc_vertex *pixels, int count) {
	int beyond = -1; /* a bit for each side that all the corners are past */
	for (int i = 0; i < count; i++)
		beyond &= (pixels[i].x < 0) | (pixels[i].y < 0) << 1 |
		          (pixels[i].x * PZC_SAMPLES > canvas->samples.x1) << 2 |
		          (pixels[i].y * PZC_SAMPLES > canvas->samples.y1) << 3;
	return !beyond;
}

void pzc_scene_face(struct pzc_scene *scene, const struct pzc_vertex *corners, int count,
                    struct pzc_paint paint) {
	struct pzc_vertex pixels[MOST_CORNERS], shadows[MOST_CORNERS];
	for (int i = 0; i < count; i++) {
		pixels[i] = project(&scene->camera, corners[i]);
		shadows[i] = cast(&scene->camera, pixels[i]);
	}
	if (!meets(&scene->seen, pixels, count) && !meets(&scene->sunlit, shadows, count))
		return;
	if (!scene->seen.paints) {
		scene->digest =
		    pzc_hash(scene->digest, 2 * (uint64_t)pzc_colour_rgb(paint.colour) + paint.coursed);
		scene->digest = pzc_hash_bytes(scene->digest, corners, (size_t)count * sizeof *corners);
		return;
	}
	const struct outlook *outlook = &outlooks[scene->camera.outlook];
	const struct pzc_point shadow = outlook->shadow;
	const struct pzc_vertex normal = normal_of(corners, outlook->hides);
	const double sky = SKY_LIGHT + SOUTH_LIGHT * normal.y,
	             facing = (normal.z - normal.x * shadow.x - normal.y * shadow.y) /
	                      sqrt(1 + shadow.x * shadow.x + shadow.y * shadow.y);
	paint.colour = pzc_colour_lit(paint.colour, (int)sky);
	paint.sun = facing > 0 ? (uint8_t)(100 * SUN_LIGHT * facing / sky) : 0;
	pzc_canvas_polygon(&scene->seen, pixels, count, paint);
	pzc_canvas_polygon(&scene->sunlit, shadows, count, paint);
}

void pzc_scene_flat(struct pzc_scene *scene, struct pzc_extent extent, double z,
                    struct pzc_paint paint) {
	const struct pzc_point a = extent.least, b = extent.most;
	const struct pzc_vertex corners[] = {
	    {a.x, a.y, z}, {b.x, a.y, z}, {b.x, b.y, z}, {a.x, b.y, z}};
	pzc_scene_face(scene, corners, 4, paint);
}

void pzc_scene_block(struct pzc_scene *scene, struct pzc_extent extent, double bottom, double top,
                     struct pzc_paint paint) {
	/* Neither the camera nor the sun sees the north side. */
	const struct pzc_point a = extent.least, b = extent.most,
	                       path[] = {a, {a.x, b.y}, b, {b.x, a.y}};
	for (int i = 0; i < 3; i++) {
		const struct pzc_point from = path[i], to = path[i + 1];
		const struct pzc_vertex corners[] = {{from.x, from.y, bottom},
		                                     {to.x, to.y, bottom},
		                                     {to.x, to.y, top},
		                                     {from.x, from.y, top}};
		pzc_scene_face(scene, corners, 4, paint);
	}
	pzc_scene_flat(scene, extent, top, (struct pzc_paint){.colour = paint.colour});
}

static inline float height_at(const struct pzc_canvas *canvas, int x, int y) {
	const unsigned width = (unsigned)canvas->samples.x1;
	return (unsigned)x < width && (unsigned)y < (unsigned)canvas->samples.y1
	           ? canvas->heights[(size_t)y * width + (size_t)x]
	           : ABYSS;
}

/* What is the same for every sample of a picture. */
struct lighting {
	float cast_x, cast_y; /* samples from a point one metre up to its shadow */
	float slack;          /* in metres: a surface's height is known only at the nearest samples */
	float dip_depth;      /* of a dip of one metre */
	bool shows_courses;   /* those thinner than a few pixels would only shimmer */
};

static struct lighting lighting_of(const struct pzc_camera *camera) {
	const struct pzc_vertex by = cast(camera, (struct pzc_vertex){.z = PZC_SAMPLES});
	return (struct lighting){(float)by.x, (float)by.y, (float)(5 / (camera->scale * PZC_SAMPLES)),
	                         (float)camera->scale / 6, camera->scale > 3 * COURSES_IN_METRE};
}

/* From 0 in full shadow to 4. */
static inline int sunshine(const struct pzc_scene *scene, const struct lighting *lighting,
                           struct pzc_square at, float z) {
	const int x = (int)((float)at.x + z * lighting->cast_x),
	          y = (int)((float)at.y + z * lighting->cast_y);
	const float above = z + lighting->slack;
	const struct pzc_canvas *sunlit = &scene->sunlit;
	return (height_at(sunlit, x, y) < above) + (height_at(sunlit, x + 1, y) < above) +
	       (height_at(sunlit, x, y + 1) < above) + (height_at(sunlit, x + 1, y + 1) < above);
}

/* How far a sample lies below the mean of two that are opposite each other, from 0 to 1. That is
 * nothing on a plane, and most in corners and just behind an outline. */
static inline float dip(const struct pzc_canvas *seen, const struct lighting *lighting,
                        struct pzc_square at, float z, int right, int down) {
	const float depth = lighting->dip_depth * (height_at(seen, at.x + right, at.y + down) +
	                                           height_at(seen, at.x - right, at.y - down) - 2 * z);
	return depth < 0 ? 0 : depth > 1 ? 1 : depth;
}

static inline void light_sample(struct pzc_scene *scene, const struct lighting *lighting,
                                struct pzc_square at) {
	const struct pzc_canvas *seen = &scene->seen;
	const size_t slot = pzc_box_slot(seen->samples, at);
	struct pzc_paint *paint = &seen->paints[slot];
	const float z = seen->heights[slot];
	if (z == ABYSS)
		return;
	float shade =
	    CREASE_SHADE * (dip(seen, lighting, at, z, 2, 0) + dip(seen, lighting, at, z, 0, 2) +
	                    dip(seen, lighting, at, z, 5, 4) + dip(seen, lighting, at, z, -5, 4));
	if (paint->coursed && lighting->shows_courses)
		shade += COURSE_SHADE * (z * COURSES_IN_METRE - floorf(z * COURSES_IN_METRE) - 0.5F);
	const int light = 400 + paint->sun * sunshine(scene, lighting, at, z);
	paint->colour = pzc_colour_lit(paint->colour, (int)((float)light * (100 - shade)) / 400);
}

struct pzc_picture pzc_scene_finish(struct pzc_scene *scene) {
	const struct lighting lighting = lighting_of(&scene->camera);
	PZC_EACH_SQUARE (at, scene->seen.samples)
		light_sample(scene, &lighting, at);
	const struct pzc_picture picture = pzc_canvas_picture(&scene->seen);
	pzc_canvas_free(&scene->seen);
	pzc_canvas_free(&scene->sunlit);
	return picture;
}

/* A pixel is its first sample that anything covers. Soft edges would show as seams between tiles.
 */
struct pzc_texel *pzc_scene_cut_out(struct pzc_scene *scene) {
	const struct pzc_box pixels = {0, 0, scene->camera.width, scene->camera.height};
	struct pzc_texel *texels = pzc_alloc(pzc_box_area(pixels), sizeof *texels);
	const struct lighting lighting = lighting_of(&scene->camera);
	PZC_EACH_SQUARE (at, scene->seen.samples) {
		const size_t slot = pzc_box_slot(scene->seen.samples, at);
		const struct pzc_square pixel = {at.x / PZC_SAMPLES, at.y / PZC_SAMPLES};
		struct pzc_texel *texel = &texels[pzc_box_slot(pixels, pixel)];
		if (texel->alpha || scene->seen.heights[slot] == ABYSS)
			continue;
		light_sample(scene, &lighting, at);
		*texel = (struct pzc_texel){scene->seen.paints[slot].colour, UINT8_MAX};
	}
	pzc_canvas_free(&scene->seen);
	pzc_canvas_free(&scene->sunlit);
	return texels;
}
