/* Props and street furniture. They come last, when the doors are known and the cars are parked. */
#pragma once

#include "layout/fit.h"
#include "model/plan.h"

/* Places all of them. It adds an object for the grounds of each building that has any. */
void pzc_fit_props(struct pzc_fitter *fitter);

/* Adds the pieces of an item, with those that its style has on the same squares and above. */
void pzc_place_item(struct pzc_placed_pieces *pieces, const struct pzc_furniture *item,
                    struct pzc_edge back, int level);

/* ---- standing.c: what every way of placing them shares ---- */

/* Stands things for one object. */
struct pzc_dresser {
	struct pzc_fitter *fitter;
	struct pzc_placed_pieces *pieces;
	uint64_t seed;
	enum pzc_cover worst_soil; /* PZC_OPEN keeps off land that has a use */
	bool on_paving;            /* pavements and squares will do, though never a way */
	struct pzc_box plot;       /* houses' plots are barred, apart from this one */
};

/* For what belongs to no house. */
struct pzc_dresser pzc_public_dresser(struct pzc_fitter *fitter, struct pzc_object *owner);

/* The first side from this one on that the item can turn its back to. */
enum pzc_side pzc_back_for(const struct pzc_furniture *item, enum pzc_side side);

/* Whether the squares are free for it, and no fence runs between them. */
bool pzc_may_stand(const struct pzc_dresser *dresser, struct pzc_box box);

/* Stands an item, unless it would be in anybody's way. */
bool pzc_stand(struct pzc_dresser *dresser, const struct pzc_furniture *item, struct pzc_edge back);

/* The same with free squares all round it, and with the line's seats and ground. */
bool pzc_stand_free(struct pzc_dresser *dresser, const struct pzc_prop *line,
                    const struct pzc_furniture *item, struct pzc_edge back);

void pzc_pave(struct pzc_placed_pieces *pieces, struct pzc_box box, pzc_style_id ground);

/* Starts a line's own draws, and says how many pieces it gives something of so many squares. */
int pzc_prop_count(struct pzc_dresser *dresser, const struct pzc_object *owner,
                   const struct pzc_prop *line, double squares);

static inline const struct pzc_furniture *pzc_pick(struct pzc_dresser *dresser,
                                                   const struct pzc_furniture_options *options) {
	return &options->items[pzc_roll(&dresser->seed, (int)options->count)];
}

static inline struct pzc_square pzc_any_square(struct pzc_dresser *dresser, struct pzc_box box) {
	const int x = pzc_roll(&dresser->seed, pzc_box_width(box));
	return (struct pzc_square){box.x0 + x, box.y0 + pzc_roll(&dresser->seed, pzc_box_height(box))};
}

static inline struct pzc_box pzc_item_squares(const struct pzc_furniture *item,
                                              struct pzc_edge back) {
	return pzc_box_against(back, item->width, item->depth);
}

static inline const struct pzc_props *pzc_props_of(const struct pzc_fitter *fitter, int set) {
	return &fitter->layout->rule_results->prop_sets.items[set];
}

/* ---- The ways to place them ---- */

/* fixtures.c: what is mapped, such as a bench or the graves of a cemetery. */
void pzc_dress_fixture(struct pzc_fitter *fitter, struct pzc_object *fixture);

/* roadside.c */
void pzc_dress_road(struct pzc_fitter *fitter, struct pzc_object *road);
void pzc_dress_corners(struct pzc_fitter *fitter);

/* areas.c: land, or a paved area. */
void pzc_dress_area(struct pzc_fitter *fitter, struct pzc_object *object, int set);

/* doorsteps.c: keeps a building's outer doors free, and gives them paths. */
struct pzc_walker;
void pzc_dress_doors(struct pzc_fitter *fitter, struct pzc_walker *walker,
                     const struct pzc_object *building);

/* grounds.c and facades.c: what stands round it; and what is on its walls and its roof. */
void pzc_dress_grounds(struct pzc_fitter *fitter, const struct pzc_object *building);
void pzc_dress_facades(struct pzc_fitter *fitter, const struct pzc_object *building);

/* Whether an opening is a door on the ground that leads outdoors. */
bool pzc_is_outer_door(struct pzc_fitter *fitter, const struct pzc_opening *opening);

/* The outer walls on the ground, each as a side of the square outside it. They are in `scratch`. */
struct pzc_edges pzc_outer_walls(struct pzc_fitter *fitter, const struct pzc_shell *shell);

/* Whether a wall runs behind the whole of an item. */
static inline bool pzc_has_wall_behind(const struct pzc_shell *shell, struct pzc_box box,
                                       enum pzc_side back) {
	return pzc_mask_covers(&shell->ground, pzc_box_beside(box, back)) &&
	       !pzc_mask_meets(&shell->footprint, box);
}

static inline enum pzc_side pzc_front_of(const struct pzc_object *building) {
	return building->shell->doors.items[0].side;
}
