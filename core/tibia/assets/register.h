/* staticdata, the client's register of monsters, houses and quests, in either of its layouts.
 *
 * The file states no version, so the layout is told by where the houses are. Both layouts are held
 * in a Tibia__Register, whose descriptor says which it is, and so it is written back as it came. */
#pragma once

#include "tibia/assets/files.h"

/* NULL if the bytes are in neither layout. */
Tibia__Register *pzc_register_decode(struct pzc_arena *arena, const struct pzc_buffer *bytes);

static inline bool pzc_register_is_newer(const Tibia__Register *list) {
	return list->base.descriptor == &tibia__newer_register__descriptor;
}
