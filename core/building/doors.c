/* Inner doors are a minimum spanning tree over the squares of a level, grown from its
 * entrances or its stairs. So every room can be reached, whatever the shape of the floor, and a
 * bedroom or a bathroom is walked through only where there is no other way. */
#include "building/draft.h"

/* Each tier outweighs all that come before it. */
enum { BY_PLACE = 1, BY_ACCESS = 100, BY_HOME = 10000, BY_BAY = 100000 };

struct link {
	struct pzc_edge edge;
	int cost;
};

struct joiner {
	struct pzc_draft *draft;
	int level;
	struct pzc_box box; /* the footprint's */
	uint32_t *floors;   /* pzc_draft_floor_at, for each of its squares */
	uint32_t *parents;  /* disjoint sets of the level's squares */
};

static uint32_t root_of(const struct joiner *joiner, uint32_t member) {
	uint32_t *parents = joiner->parents;
	for (; parents[member] != member; member = parents[member])
		parents[member] = parents[parents[member]];
	return member;
}

static uint32_t set_at(const struct joiner *joiner, struct pzc_square at) {
	return root_of(joiner, (uint32_t)pzc_box_slot(joiner->box, at));
}

/* False if they were joined already. */
static bool join(const struct joiner *joiner, uint32_t first, uint32_t second) {
	joiner->parents[second] = first;
	return first != second;
}

static inline uint32_t number_at(const struct joiner *joiner, struct pzc_square at) {
	return pzc_box_holds(joiner->box, at) ? joiner->floors[pzc_box_slot(joiner->box, at)] : 0;
}

/* Whether two squares are in the rooms on either side of a wall. */
static inline bool lie_in(const struct joiner *joiner, const uint32_t rooms[2],
                          struct pzc_square near, struct pzc_square far) {
	return number_at(joiner, near) == rooms[0] && number_at(joiner, far) == rooms[1];
}

/* Whether the wall between the same two rooms goes on for this many squares one way. */
static bool wall_goes_on(const struct joiner *joiner, const uint32_t rooms[2], struct pzc_edge edge,
                         int squares) {
	edge.at = pzc_steps(edge.at, pzc_along(edge.side), squares);
	return lie_in(joiner, rooms, edge.at, pzc_across(edge));
}

/* A door is best one square from the end of its wall, which leaves the longest stretch for
 * furniture. */
static int place_cost(const struct joiner *joiner, const uint32_t rooms[2], struct pzc_edge edge) {
	const bool corner = pzc_draft_is_corner(joiner->draft, edge, joiner->level);
	const bool at_end =
	    !wall_goes_on(joiner, rooms, edge, -1) || !wall_goes_on(joiner, rooms, edge, 1);
	const bool midway =
	    wall_goes_on(joiner, rooms, edge, -2) && wall_goes_on(joiner, rooms, edge, 2);
	const bool cramped =
	    !lie_in(joiner, rooms, pzc_steps(edge.at, edge.side, -1), pzc_steps(edge.at, edge.side, 2));
	const struct pzc_square corner_of_plan = pzc_box_first(joiner->box);
	const uint64_t tie_break = pzc_hash_square(joiner->draft->seed, edge.at.x - corner_of_plan.x,
	                                           edge.at.y - corner_of_plan.y);
	return 40 * cramped + 24 * corner + 8 * at_end + 12 * midway + (int)(tie_break % 8);
}

static int link_cost(const struct joiner *joiner, const uint32_t rooms[2], struct pzc_edge edge) {
	static const int access_costs[] = {[PZC_ACCESS_HALL] = 0,
	                                   [PZC_ACCESS_THROUGH] = 1,
	                                   [PZC_ACCESS_PRIVATE] = 5,
	                                   [PZC_ACCESS_END] = 15};
	const struct pzc_room_role *roles = joiner->draft->roles.items;
	const struct pzc_room_role *a = &roles[rooms[0] - 1], *b = &roles[rooms[1] - 1];
	/* A dwelling is joined within itself first, and so gets a single door to the landing. */
	const int strangers = a->home == b->home ? 0 : a->home && b->home ? 2 : 1;
	return BY_BAY * (a->bay != b->bay) + BY_HOME * strangers +
	       BY_ACCESS * (access_costs[a->type->access] + access_costs[b->type->access]) +
	       BY_PLACE * place_cost(joiner, rooms, edge);
}

static int by_cost(const void *first, const void *second) {
	const struct link *a = first, *b = second;
	if (a->cost != b->cost)
		return PZC_ORDER(a->cost, b->cost);
	if (a->edge.at.y != b->edge.at.y)
		return PZC_ORDER(a->edge.at.y, b->edge.at.y);
	return PZC_ORDER(2 * a->edge.at.x + (int)a->edge.side, 2 * b->edge.at.x + (int)b->edge.side);
}

/* The more private of the two rooms says what door it has. */
pzc_style_id pzc_draft_inner_door(const struct pzc_draft *draft, struct pzc_edge edge, int level) {
	const struct pzc_room_role
	    *roles = draft->roles.items,
	    *a = &roles[pzc_plan_number_at(&draft->plan, edge.at, level) - 1],
	    *b = &roles[pzc_plan_number_at(&draft->plan, pzc_across(edge), level) - 1];
	if (a->home != b->home || a->bay != b->bay)
		return draft->intent->home_door;
	return (a->type->access >= b->type->access ? a : b)->type->door;
}

static void add_door(const struct joiner *joiner, struct pzc_edge edge) {
	pzc_draft_add_opening(
	    joiner->draft,
	    (struct pzc_opening){edge, pzc_draft_inner_door(joiner->draft, edge, joiner->level),
	                         (int8_t)joiner->level, PZC_OPENING_DOOR, 0});
}

/* These doors come first, so the tree leaves out others in their place. */
static void open_passage(const struct joiner *joiner) {
	PZC_EACH (step, &joiner->draft->shell->passage) {
		const struct pzc_edge edge = pzc_edge_owned(*step);
		const uint32_t own = number_at(joiner, edge.at),
		               other = number_at(joiner, pzc_across(edge));
		if (own && other && own != other &&
		    join(joiner, set_at(joiner, edge.at), set_at(joiner, pzc_across(edge))))
			add_door(joiner, edge);
	}
}

static void join_rooms(const struct joiner *joiner) {
	PZC_LIST(struct link) links = {0};
	PZC_EACH_SQUARE (at, joiner->box)
		for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++) {
			const uint32_t own = number_at(joiner, at), other = number_at(joiner, pzc_across(edge));
			if (!own || !other)
				continue;
			if (own == other || pzc_draft_has_door(joiner->draft, edge, joiner->level))
				join(joiner, set_at(joiner, pzc_across(edge)), set_at(joiner, at));
			else if (!pzc_draft_has_opening(joiner->draft, edge, joiner->level))
				pzc_push(&links,
				         (struct link){edge, link_cost(joiner, (uint32_t[]){own, other}, edge)});
		}
	pzc_sort(&links, by_cost);
	PZC_EACH (link, &links)
		if (join(joiner, set_at(joiner, link->edge.at), set_at(joiner, pzc_across(link->edge))))
			add_door(joiner, link->edge);
	free(links.items);
}

void pzc_draft_join_rooms(struct pzc_draft *draft, int level, const struct pzc_edges *arrivals) {
	const struct pzc_box box = draft->plan.footprint.box;
	const uint32_t squares = (uint32_t)pzc_box_area(box);
	const struct joiner joiner = {draft, level, box,
	                              pzc_arena_alloc(&draft->arena, squares, sizeof(uint32_t)),
	                              pzc_arena_alloc(&draft->arena, squares + 1, sizeof(uint32_t))};
	PZC_EACH_SQUARE (at, box)
		joiner.floors[pzc_box_slot(box, at)] = pzc_draft_floor_at(draft, at, level);
	for (uint32_t i = 0; i <= squares; i++)
		joiner.parents[i] = i;
	/* The ways in count as joined already, through the set that no square is. */
	PZC_EACH (arrival, arrivals)
		join(&joiner, squares, set_at(&joiner, arrival->at));
	if (level == 0)
		open_passage(&joiner);
	join_rooms(&joiner);
}

void pzc_draft_doors(struct pzc_draft *draft, int level) {
	struct pzc_edges arrivals = {0};
	PZC_EACH (bay, &draft->bays)
		if (level == 0 ? bay->has_door : !pzc_box_empty(bay->stairwell))
			pzc_edges_add(&draft->arena, &arrivals,
			              level == 0 ? bay->door
			                         : (struct pzc_edge){.at = pzc_box_first(bay->stairwell)});
	pzc_draft_join_rooms(draft, level, &arrivals);
}
