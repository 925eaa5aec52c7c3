#include "tibia/assets/register.h"

_Static_assert(sizeof(Tibia__Register) == sizeof(Tibia__NewerRegister) &&
                   offsetof(Tibia__Register, houses) == offsetof(Tibia__NewerRegister, houses),
               "one struct holds both layouts");

static bool is_house(struct pzc_arena *arena, uint8_t *data, size_t size) {
	return pzc_message_decode(arena, &tibia__house__descriptor,
	                          &(struct pzc_buffer){data, size, 0});
}

/* Whether there are houses in a field where this layout has none. */
static bool has_stray_houses(struct pzc_arena *arena, const Tibia__Register *list) {
	PZC_EACH_IN (record, list, others)
		if (is_house(arena, record->data, record->len))
			return true;
	PZC_EACH_IN (field, &list->base, unknown_fields) {
		if (field->wire_type != PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED)
			continue;
		size_t prefix = 1; /* protobuf-c leaves the length in front */
		while (field->data[prefix - 1] & 0x80)
			prefix++;
		if (is_house(arena, field->data + prefix, field->len - prefix))
			return true;
	}
	return false;
}

Tibia__Register *pzc_register_decode(struct pzc_arena *arena, const struct pzc_buffer *bytes) {
	Tibia__Register *older = pzc_message_decode(arena, &tibia__register__descriptor, bytes);
	if (older && older->n_houses)
		return older;
	Tibia__Register *newer = pzc_message_decode(arena, &tibia__newer_register__descriptor, bytes);
	if (newer && newer->n_houses)
		return newer;
	/* A map without houses leaves their field empty. A newer file then still has later fields,
	 * since the bosses gave up field 4. */
	Tibia__Register *empty = older ? older : newer && newer->base.n_unknown_fields ? newer : NULL;
	return empty && !has_stray_houses(arena, empty) ? empty : NULL;
}
