#include "tibia/assets/files.h"

#include "tibia/assets/register.h"

enum { DIGITS = PZC_SHA256_DIGITS, LONGEST_NAME = 200 };

const char *const pzc_data_names[] = {"staticdata", "staticmapdata", "map", "appearances"};
const char *const pzc_view_names[] = {"subarea", "satellite", "minimap"};

bool pzc_name_is_plain(const char *name) {
	static const char letters[] =
	    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-.";
	const size_t length = strspn(name, letters);
	return length && length <= LONGEST_NAME && !name[length] && *name != '.';
}

/* What follows "<prefix>-", or NULL. */
static const char *after(const char *name, const char *prefix) {
	const size_t length = strlen(prefix);
	return strncmp(name, prefix, length) == 0 && name[length] == '-' ? name + length + 1 : NULL;
}

bool pzc_name_is_data(const char *name, enum pzc_data type) {
	const char *hash = after(name, pzc_data_names[type]);
	return hash && strspn(hash, "0123456789abcdef") == DIGITS && strcmp(hash + DIGITS, ".dat") == 0;
}

bool pzc_name_is_chunk(const char *name) {
	const char *ending = strchr(name, '.');
	return ending && strcmp(ending, ".bmp.lzma") == 0 &&
	       (after(name, pzc_view_names[PZC_MINIMAP]) || after(name, pzc_view_names[PZC_SATELLITE]));
}

static void *allocate(void *arena, size_t size) {
	return pzc_arena_alloc(arena, 1, size);
}

static void leave(void *arena, void *block) {
	(void)arena, (void)block;
}

void *pzc_message_decode(struct pzc_arena *arena, const ProtobufCMessageDescriptor *descriptor,
                         const struct pzc_buffer *bytes) {
	ProtobufCAllocator allocator = {allocate, leave, arena};
	return protobuf_c_message_unpack(descriptor, &allocator, bytes->count, bytes->items);
}

void *pzc_data_decode(struct pzc_arena *arena, enum pzc_data type, const struct pzc_buffer *bytes) {
	if (type == PZC_APPEARANCES)
		return pzc_message_decode(arena, &tibia__appearances__descriptor, bytes);
	ProtobufCMessage *message =
	    type == PZC_STATICDATA
	        ? (void *)pzc_register_decode(arena, bytes)
	        : pzc_message_decode(arena,
	                             type == PZC_MAPDATA ? &tibia__atlas__descriptor
	                                                 : &tibia__gallery__descriptor,
	                             bytes);
	if (!message)
		return NULL;
	/* protobuf-c accepts some damage, such as a field numbered 0, that it writes back unreadably.
	 */
	struct pzc_buffer again = {0};
	pzc_data_encode(message, &again);
	const bool sound = pzc_message_decode(arena, message->descriptor, &again);
	free(again.items);
	return sound ? message : NULL;
}

void pzc_data_encode(const void *message, struct pzc_buffer *out) {
	pzc_list_reserve(out, protobuf_c_message_get_packed_size(message));
	out->count = protobuf_c_message_pack(message, out->items);
}

static bool read_data(enum pzc_data type, const char *path, const char *name,
                      struct pzc_buffer *bytes, struct pzc_error *error) {
	return pzc_file_read(path, PZC_LARGEST_ASSET, bytes, error) &&
	       (!pzc_name_is_data(name, type) || strstr(name, pzc_digest_of(bytes).text) ||
	        pzc_fail(error, "%s: its contents do not have the hash in its name", path));
}

void *pzc_data_load(struct pzc_arena *arena, enum pzc_data type, const char *path, const char *name,
                    struct pzc_error *error) {
	struct pzc_buffer bytes = {0};
	void *message = NULL;
	if (read_data(type, path, name, &bytes, error) &&
	    !(message = pzc_data_decode(arena, type, &bytes)))
		pzc_error_set(error, "%s: it is %s not %s data in a layout that pzc knows", path,
		              pzc_name_is_data(name, type) ? "intact, but" : "damaged, or",
		              pzc_data_names[type]);
	free(bytes.items);
	return message;
}

bool pzc_data_is_intact(enum pzc_data type, const char *path, const char *name) {
	struct pzc_buffer bytes = {0};
	const bool intact =
	    pzc_name_is_data(name, type) && read_data(type, path, name, &bytes, &(struct pzc_error){0});
	free(bytes.items);
	return intact;
}

void *pzc_message_new(struct pzc_arena *arena, const ProtobufCMessageDescriptor *descriptor) {
	void *message = pzc_arena_alloc(arena, 1, descriptor->sizeof_message);
	protobuf_c_message_init(descriptor, message);
	return message;
}

/* The client's own files write zeroes out, so every field is marked as present. */
Tibia__Triple *pzc_triple_new(struct pzc_arena *arena, struct pzc_position at) {
	Tibia__Triple *triple = pzc_message_new(arena, &tibia__triple__descriptor);
	triple->has_x = triple->has_y = triple->has_z = true;
	triple->x = (uint32_t)at.x;
	triple->y = (uint32_t)at.y;
	triple->z = (uint32_t)at.z;
	return triple;
}
