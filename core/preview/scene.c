#include "preview/scene.h"

#include "geo/vector.h"

#include <math.h>

enum { ABYSS = -1000, MOST_CORNERS = 4 };
enum { MOST_OVERSCAN = 2000 }; /* pixels */
enum { WIDEST_THING = 4 };     /* squares by which a tree's crown may overhang its own */

/* In percent of a colour. */
enum { SKY_LIGHT = 70, SOUTH_LIGHT = 9, SUN_LIGHT = 46, COURSE_SHADE = 11, CREASE_SHADE = 9 };

static const double courses_in_metre = 4;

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
	const struct pzc_point foot = in_picture(outlook, (struct pzc_point){point.x - camera->target.x,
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

struct pzc_scene pzc_scene_new(struct pzc_camera camera) {
	/* The sun's canvas is the larger, for high things in view whose shadows fall outside it. */
	const struct pzc_vertex beyond = cast(&camera, (struct pzc_vertex){.z = camera.top});
	struct pzc_scene scene = {camera, pzc_canvas_new(camera.width, camera.height),
	                          pzc_canvas_new(camera.width + (int)fmin(beyond.x, MOST_OVERSCAN),
	                                         camera.height + (int)fmin(beyond.y, MOST_OVERSCAN))};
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
	const double length = copysign(sqrt(x * x + y * y + z * z) + 1e-12, z - x * hides.x - y * hides.y);
	return (struct pzc_vertex){x / length, y / length, z / length};
}

void pzc_scene_face(struct pzc_scene *scene, const struct pzc_vertex *corners, int count,
                    struct pzc_paint paint) {
	struct pzc_vertex pixels[MOST_CORNERS], shadows[MOST_CORNERS];
	for (int i = 0; i < count; i++) {
		pixels[i] = project(&scene->camera, corners[i]);
		shadows[i] = cast(&scene->camera, pixels[i]);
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

static float height_at(const struct pzc_canvas *canvas, int x, int y) {
	const struct pzc_square at = {x, y};
	return pzc_box_holds(canvas->samples, at) ? canvas->heights[pzc_box_slot(canvas->samples, at)]
	                                          : ABYSS;
}

/* From 0 in full shadow to 4. */
static int sunshine(const struct pzc_scene *scene, struct pzc_square at, double z) {
	const struct pzc_vertex spot =
	    cast(&scene->camera,
	         (struct pzc_vertex){(double)at.x / PZC_SAMPLES, (double)at.y / PZC_SAMPLES, z});
	/* A surface must not shade itself, though its height is known only at the nearest samples. */
	const double above = z + 5 / (scene->camera.scale * PZC_SAMPLES);
	const int x = (int)(spot.x * PZC_SAMPLES), y = (int)(spot.y * PZC_SAMPLES);
	int lit = 0;
	for (int i = 0; i < 4; i++)
		lit += height_at(&scene->sunlit, x + i % 2, y + i / 2) < above;
	return lit;
}

/* How far a sample lies below the mean of its neighbours, from 0 to 4. That is nothing on a plane,
 * and most in corners and just behind an outline. */
static double crease(const struct pzc_scene *scene, struct pzc_square at, double z) {
	static const struct pzc_square reaches[] = {{2, 0}, {0, 2}, {5, 4}, {-5, 4}};
	double sum = 0;
	for (size_t i = 0; i < PZC_COUNT(reaches); i++) {
		const struct pzc_square by = reaches[i];
		const double dip = height_at(&scene->seen, at.x + by.x, at.y + by.y) +
		                   height_at(&scene->seen, at.x - by.x, at.y - by.y) - 2 * z;
		const double depth = dip * scene->camera.scale / 6;
		sum += depth < 0 ? 0 : depth > 1 ? 1 : depth;
	}
	return sum;
}

static void light_sample(struct pzc_scene *scene, struct pzc_square at) {
	const size_t slot = pzc_box_slot(scene->seen.samples, at);
	struct pzc_paint *paint = &scene->seen.paints[slot];
	const double z = scene->seen.heights[slot];
	if (z == ABYSS)
		return;
	double shade = CREASE_SHADE * crease(scene, at, z);
	/* Courses thinner than a few pixels would only shimmer. */
	if (paint->coursed && scene->camera.scale > 3 * courses_in_metre)
		shade += COURSE_SHADE * (z * courses_in_metre - floor(z * courses_in_metre) - 0.5);
	const double light = 100 + paint->sun * sunshine(scene, at, z) / 4.0;
	paint->colour = pzc_colour_lit(paint->colour, (int)(light * (100 - shade) / 100));
}

struct pzc_picture pzc_scene_finish(struct pzc_scene *scene) {
	PZC_EACH_SQUARE (at, scene->seen.samples)
		light_sample(scene, at);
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
	PZC_EACH_SQUARE (at, scene->seen.samples) {
		const size_t slot = pzc_box_slot(scene->seen.samples, at);
		const struct pzc_square pixel = {at.x / PZC_SAMPLES, at.y / PZC_SAMPLES};
		struct pzc_texel *texel = &texels[pzc_box_slot(pixels, pixel)];
		if (texel->alpha || scene->seen.heights[slot] == ABYSS)
			continue;
		light_sample(scene, at);
		*texel = (struct pzc_texel){scene->seen.paints[slot].colour, UINT8_MAX};
	}
	pzc_canvas_free(&scene->seen);
	pzc_canvas_free(&scene->sunlit);
	return texels;
}
