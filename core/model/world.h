/* The settled world, in tile space. Layout makes it, the world file stores it, and cells are
 * painted from it; nothing after layout looks at a tag or decides a conflict. */
#pragma once

#include "base/hash.h"
#include "geo/projection.h"
#include "model/extras.h"
#include "model/object.h"

struct pzc_section {
	struct pzc_id id;
	struct pzc_box cells;
};

struct pzc_sections {
	struct pzc_section *items; /* in reading order */
	size_t count, capacity;
};

struct pzc_world {
	const char *name, *id, *description, *credit;
	struct pzc_listing listing;
	int64_t seed;
	struct pzc_projection projection;
	struct pzc_warp warp; /* the projection's, if the world was read from a file */
	struct pzc_styles styles;
	struct pzc_palette_entry
	    *palette; /* the Zomboid palette, by style; NULL if its file has none */
	struct pzc_intent background_land, background_zone;
	struct pzc_sections sections;
	struct pzc_extra_files extra_files;  /* of the mod */
	PZC_LIST(struct pzc_object) objects; /* in the order in which they are painted */
	struct pzc_arena arena;
	PZC_LIST(struct pzc_arena) worker_arenas;
};

void pzc_world_free(struct pzc_world *world);

/* Makes sure that there is one of `worker_arenas` for each job. */
void pzc_world_equip(struct pzc_world *world, int jobs);

/* The squares round all the buildings, or the whole map if it has none. */
struct pzc_box pzc_world_focus(const struct pzc_world *world);

/* The width of a road or a stream in tiles; 0 for anything else. */
double pzc_object_width(const struct pzc_world *world, const struct pzc_object *object);

/* The same with its pavements or its banks. */
double pzc_object_full_width(const struct pzc_world *world, const struct pzc_object *object);

/* The squares of a zone, land, water or road that lie in `window`. */
void pzc_object_scan(const struct pzc_world *world, const struct pzc_object *object,
                     struct pzc_box window, struct pzc_scan *scan);

/* The same with a road at just its given width, and round ends. Buildings make way for that. */
void pzc_object_scan_mapped(const struct pzc_world *world, const struct pzc_object *object,
                            struct pzc_box window, struct pzc_scan *scan);

/* A road's carriageway, and if `paved` its pavements too. */
struct pzc_ribbon pzc_road_ribbon(const struct pzc_world *world, const struct pzc_object *road,
                                  bool paved);
void pzc_road_scan(const struct pzc_world *world, const struct pzc_object *road, bool paved,
                   struct pzc_box window, struct pzc_scan *scan);

/* A number or a flag that the palette gives a style; 0 if it has none. */
int pzc_palette_number(const struct pzc_world *world, pzc_style_id style, const char *name);

/* The start of every random choice that belongs to this object. */
uint64_t pzc_object_seed(const struct pzc_world *world, const struct pzc_object *object);
