#include "tibia/assets/appearances.h"

static uint8_t byte_of(uint32_t number) {
	return number > UINT8_MAX ? UINT8_MAX : (uint8_t)number;
}

static void take_flags(struct pzc_item_type *type, const Tibia__Flags *flags) {
	type->stacking = flags->has_ground ? PZC_STACK_GROUND
	                 : flags->border   ? PZC_STACK_BORDER
	                 : flags->bottom   ? PZC_STACK_BOTTOM
	                 : flags->top      ? PZC_STACK_TOP
	                                   : PZC_STACK_COMMON;
	type->pattern = flags->splash || flags->holds_fluid ? PZC_BY_FLUID
	                : flags->stackable                  ? PZC_BY_COUNT
	                : flags->hangs                      ? PZC_BY_HOOK
	                                                    : PZC_BY_POSITION;
	const uint32_t minimap = flags->minimap ? flags->minimap->value : 0;
	type->minimap = minimap < PZC_MINIMAP_COLOURS ? (uint8_t)minimap : 0;
	type->hook = flags->hook ? byte_of(flags->hook->value) : 0;
	type->shift_x = flags->shift ? byte_of(flags->shift->x) : 0;
	type->shift_y = flags->shift ? byte_of(flags->shift->y) : 0;
	type->blocks = flags->blocks;
	type->movable = !flags->fixed;
}

/* Those of the first layer and the first phase of any animation. */
static void take_sprites(struct pzc_arena *arena, struct pzc_item_type *type,
                         const Tibia__Sprites *sprites) {
	type->columns = byte_of(sprites->columns);
	type->rows = byte_of(sprites->rows);
	type->depths = byte_of(sprites->depths);
	const size_t count = (size_t)type->columns * type->rows * type->depths;
	const size_t layers = byte_of(sprites->layers);
	type->sprites = NULL;
	if (!count || !layers || count * layers > sprites->n_ids)
		return;
	uint32_t *ids = pzc_arena_alloc(arena, count, sizeof *ids);
	for (size_t i = 0; i < count; i++)
		ids[i] = sprites->ids[i * layers];
	type->sprites = ids;
}

void pzc_appearances_apply(struct pzc_item_types *types, const Tibia__Appearances *appearances) {
	static const Tibia__Flags none = TIBIA__FLAGS__INIT;
	types->complete = true;
	for (size_t id = 0; id < PZC_ITEM_IDS; id++)
		types->of[id].stacking = PZC_STACK_UNKNOWN;
	PZC_EACH_IN (each, appearances, objects) {
		const Tibia__Object *object = *each;
		if (object->id >= PZC_ITEM_IDS)
			continue;
		take_flags(&types->of[object->id], object->flags ? object->flags : &none);
		if (object->n_groups && object->groups[0]->sprites)
			take_sprites(&types->arena, &types->of[object->id], object->groups[0]->sprites);
	}
}

bool pzc_appearances_load(struct pzc_item_types *types, const struct pzc_catalog *client,
                          struct pzc_error *error) {
	const char *name = pzc_catalog_file(client, PZC_APPEARANCES);
	if (!name)
		return true;
	struct pzc_arena arena = {0};
	struct pzc_error cause;
	const Tibia__Appearances *appearances = pzc_data_load(
	    &arena, PZC_APPEARANCES, pzc_path_in(&arena, client->folder, name), name, &cause);
	if (appearances)
		pzc_appearances_apply(types, appearances);
	pzc_arena_free(&arena);
	return appearances || pzc_fail(error, "%s; put back the client's own", cause.message);
}
