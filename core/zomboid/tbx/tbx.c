#include "zomboid/tbx/tbx.h"

#include "base/hash.h"

#include <strings.h>

enum { HASH_SLOTS = 1 << 15 };
_Static_assert(HASH_SLOTS >= 2 * PZC_TBX_MOST_NAMES, "the table of names stays half empty");

void pzc_tbx_free(struct pzc_tbx *tbx) {
	PZC_EACH (set, &tbx->sets)
		free(set->items);
	PZC_EACH (furniture, &tbx->furniture)
		for (int orient = 0; orient < PZC_TBX_ORIENTS; orient++)
			free(furniture->orients[orient].items);
	PZC_EACH (floor, &tbx->floors) {
		free(floor->objects.items);
		free(floor->user_tiles.items);
	}
	free(tbx->sets.items);
	free(tbx->furniture.items);
	free(tbx->rooms.items);
	free(tbx->floors.items);
	free(tbx->names.items);
	free(tbx->by_hash);
	pzc_arena_free(&tbx->arena);
	*tbx = (struct pzc_tbx){0};
}

pzc_tbx_tile pzc_tbx_tile_named(struct pzc_tbx *tbx, const char *name) {
	if (!tbx->by_hash) {
		tbx->by_hash = pzc_alloc(HASH_SLOTS, sizeof *tbx->by_hash);
		pzc_push(&tbx->names, "");
	}
	size_t slot = pzc_hash_text(0, name) % HASH_SLOTS;
	while (tbx->by_hash[slot] && strcmp(tbx->names.items[tbx->by_hash[slot]], name) != 0)
		slot = (slot + 1) % HASH_SLOTS;
	if (*name && !tbx->by_hash[slot] && tbx->names.count <= PZC_TBX_MOST_NAMES) {
		tbx->by_hash[slot] = (pzc_tbx_tile)tbx->names.count;
		pzc_push(&tbx->names, pzc_arena_text(&tbx->arena, name));
	}
	return tbx->by_hash[slot];
}

struct pzc_tbx_floor *pzc_tbx_add_floor(struct pzc_tbx *tbx) {
	uint16_t *rooms = pzc_arena_alloc(&tbx->arena, pzc_box_area(tbx->grid), sizeof *rooms);
	pzc_push(&tbx->floors, (struct pzc_tbx_floor){.rooms = rooms});
	return &tbx->floors.items[tbx->floors.count - 1];
}

struct pzc_tbx_member pzc_tbx_member(const struct pzc_tbx *tbx, uint16_t set, const char *name) {
	if (set)
		PZC_EACH (member, &tbx->sets.items[set - 1])
			if (strcmp(member->name, name) == 0)
				return *member;
	return (struct pzc_tbx_member){0};
}

bool pzc_tbx_same_sets(const struct pzc_tbx *tbx, uint16_t first, uint16_t second) {
	if (first == second || !first || !second)
		return first == second;
	const struct pzc_tbx_set *one = &tbx->sets.items[first - 1],
	                         *other = &tbx->sets.items[second - 1];
	if (one->category != other->category || one->count != other->count)
		return false;
	PZC_EACH (member, one)
		if (pzc_tbx_member(tbx, second, member->name).tile != member->tile)
			return false;
	return true;
}

int pzc_tbx_orient_used(const struct pzc_tbx_furniture *furniture, int orient) {
	if (furniture->orients[orient].count || orient >= PZC_SIDES)
		return orient;
	return orient == PZC_SOUTH && furniture->orients[PZC_NORTH].count ? PZC_NORTH : PZC_WEST;
}

bool pzc_tbx_is_outdoors(const char *room) {
	return strcasecmp(room, "emptyoutside") == 0;
}
