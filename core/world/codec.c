#include "world/codec.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_BLOB_BYTES = 256 << 20, MOST_LEVELS = 32, FARTHEST_SQUARE = 1 << 24 };

/* ---- Numbers, text and arrays. Writing leaves its argument as it was. ---- */

static void require(struct pzc_codec *codec, bool sound) {
	codec->broken |= !sound;
}

static uint8_t next_byte(struct pzc_codec *codec) {
	require(codec, codec->position < codec->plain.count);
	return codec->broken ? 0 : codec->plain.items[codec->position++];
}

/* Seven bits a byte, the lowest first. */
static uint64_t code_bits(struct pzc_codec *codec, uint64_t bits) {
	if (!codec->reading) {
		uint64_t rest = bits;
		for (; rest >= 0x80; rest >>= 7)
			pzc_push(&codec->plain, (uint8_t)(rest | 0x80));
		pzc_push(&codec->plain, (uint8_t)rest);
		return bits;
	}
	bits = 0;
	for (unsigned shift = 0, byte = 0x80; shift < 64 && byte >= 0x80; shift += 7) {
		byte = next_byte(codec);
		bits |= (uint64_t)(byte & 0x7F) << shift;
	}
	return bits;
}

/* The lowest bit is the sign. A value read from outside the range marks the blob as damaged. */
static inline int code_int(struct pzc_codec *codec, int value, int least, int most) {
	const uint64_t bits = code_bits(codec, (uint64_t)llabs(value) << 1 | (value < 0));
	const int64_t number = (int64_t)(bits >> 1) * (bits & 1 ? -1 : 1);
	require(codec, number >= least && number <= most);
	return codec->reading && codec->broken ? least : (int)number;
}

/* Sets a member only while reading: other threads may be using what is being written. */
#define TAKE(codec, member, value) ((codec)->reading ? (void)((member) = (value)) : (void)(value))
#define CODE(codec, member, least, most) \
	TAKE(codec, member, code_int(codec, (int)(member), least, most))

static void code_number(struct pzc_codec *codec, double *number) {
	uint64_t bits;
	memcpy(&bits, number, sizeof bits);
	bits = code_bits(codec, bits);
	if (codec->reading)
		memcpy(number, &bits, sizeof bits);
	require(codec, isfinite(*number));
}

static void code_style(struct pzc_codec *codec, pzc_style_id *style) {
	CODE(codec, *style, 0, codec->reading ? (int)codec->reading->styles.count - 1 : UINT16_MAX);
}

/* Room for an array that is being read, and a terminator. Every item takes a byte, which bounds a
 * damaged count. */
static void *code_array(struct pzc_codec *codec, void *items, size_t *count, size_t size) {
	if (!codec->reading)
		return items;
	require(codec, *count <= codec->plain.count - codec->position);
	*count = codec->broken ? 0 : *count;
	return pzc_arena_alloc(&codec->reading->arena, *count + 1, size);
}

/* Codes a list's length; the caller then codes each item. */
#define CODE_LIST(codec, list)               \
	(CODE(codec, (list)->count, 0, INT_MAX), \
	 TAKE(codec, (list)->items,              \
	      code_array(codec, (list)->items, &(list)->count, sizeof *(list)->items)))

static uint8_t *code_bytes(struct pzc_codec *codec, uint8_t *bytes, size_t count) {
	bytes = code_array(codec, bytes, &count, 1);
	if (!codec->reading) {
		pzc_put(&codec->plain, bytes, count);
	} else {
		memcpy(bytes, codec->plain.items + codec->position, count);
		codec->position += count;
	}
	return bytes;
}

static void code_text(struct pzc_codec *codec, const char **text) {
	const int length = code_int(codec, *text ? (int)strlen(*text) : -1, -1, INT_MAX);
	if (length >= 0)
		TAKE(codec, *text, (const char *)code_bytes(codec, (uint8_t *)*text, (size_t)length));
}

/* ---- Geometry ---- */

static void code_square(struct pzc_codec *codec, struct pzc_square *at, struct pzc_box within) {
	TAKE(codec, at->x,
	     within.x0 + code_int(codec, at->x - within.x0, 0, pzc_box_width(within) - 1));
	TAKE(codec, at->y,
	     within.y0 + code_int(codec, at->y - within.y0, 0, pzc_box_height(within) - 1));
}

static void code_edge(struct pzc_codec *codec, struct pzc_edge *edge, struct pzc_box within) {
	code_square(codec, &edge->at, within);
	CODE(codec, edge->side, 0, PZC_SIDES - 1);
}

static void code_box(struct pzc_codec *codec, struct pzc_box *box, struct pzc_box within) {
	struct pzc_square first = {box->x0, box->y0}, past = {box->x1, box->y1};
	code_square(codec, &first, within);
	code_square(codec, &past, pzc_box_corners(within));
	TAKE(codec, *box, ((struct pzc_box){first.x, first.y, past.x, past.y}));
}

static void code_mask(struct pzc_codec *codec, struct pzc_mask *mask) {
	struct pzc_box *box = &mask->box;
	CODE(codec, box->x0, 0, FARTHEST_SQUARE);
	CODE(codec, box->y0, 0, FARTHEST_SQUARE);
	TAKE(codec, box->x1, box->x0 + code_int(codec, pzc_box_width(*box), 1, 2 * PZC_CELL));
	TAKE(codec, box->y1, box->y0 + code_int(codec, pzc_box_height(*box), 1, 2 * PZC_CELL));
	TAKE(codec, mask->squares, code_bytes(codec, mask->squares, pzc_box_area(*box)));
}

static void code_shape(struct pzc_codec *codec, struct pzc_shape *shape) {
	CODE(codec, shape->type, PZC_SHAPE_NONE, PZC_SHAPE_AREA);
	CODE_LIST(codec, shape);
	PZC_EACH (path, shape) {
		CODE(codec, path->hole, false, true);
		CODE_LIST(codec, path);
		PZC_EACH (point, path) {
			code_number(codec, &point->x);
			code_number(codec, &point->y);
		}
	}
}

/* ---- Intents and plans ---- */

static int last_choice(const char *const *choices) {
	int last = 0;
	while (choices[last + 1])
		last++;
	return last;
}

static void code_field(struct pzc_codec *codec, const struct pzc_field *field, void *member) {
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		code_number(codec, member);
		break;
	case PZC_FIELD_INTEGER:
		CODE(codec, *(int *)member, 0, field->choices ? last_choice(field->choices) : INT_MAX);
		break;
	case PZC_FIELD_FLAG:
		CODE(codec, *(bool *)member, false, true);
		break;
	case PZC_FIELD_TEXT:
		code_text(codec, member);
		break;
	case PZC_FIELD_STYLE:
		code_style(codec, member);
		break;
	}
}

/* The layer goes by name and its fields are counted, so older blobs stay readable as both grow. */
static void code_intent(struct pzc_codec *codec, struct pzc_intent *intent) {
	const char *name = pzc_layers[intent->layer].name;
	code_text(codec, &name);
	require(codec, pzc_layer_named(name, &intent->layer));
	const struct pzc_layer_schema *layer = &pzc_layers[intent->layer];
	const int count = code_int(codec, (int)layer->count, 0, (int)layer->count);
	for (const struct pzc_field *field = layer->items; field < layer->items + count; field++)
		code_field(codec, field, (char *)intent + field->offset);
}

#define CODE_LEVEL(codec, member, plan) CODE(codec, member, (plan)->lowest, (plan)->storeys - 1)

static void code_rooms(struct pzc_codec *codec, struct pzc_plan *plan) {
	CODE_LIST(codec, &plan->rooms);
	PZC_EACH (room, &plan->rooms) {
		code_text(codec, &room->name);
		CODE_LEVEL(codec, room->level, plan);
		code_style(codec, &room->floor);
		code_style(codec, &room->wall);
		code_box(codec, &room->box, plan->footprint.box);
	}
	size_t slots = pzc_plan_slots(plan);
	TAKE(codec, plan->room_numbers,
	     code_array(codec, plan->room_numbers, &slots, sizeof *plan->room_numbers));
	for (size_t i = 0; i < slots; i++)
		CODE(codec, plan->room_numbers[i], 0, (int)plan->rooms.count);
}

static void code_openings(struct pzc_codec *codec, struct pzc_plan *plan) {
	CODE_LIST(codec, &plan->openings);
	PZC_EACH (opening, &plan->openings) {
		code_edge(codec, &opening->edge, plan->footprint.box);
		CODE_LEVEL(codec, opening->level, plan);
		CODE(codec, opening->kind, 0, PZC_OPENING_WIDE_DOOR);
		CODE(codec, opening->part, 0, UINT8_MAX);
		code_style(codec, &opening->style);
	}
}

static void code_flights(struct pzc_codec *codec, struct pzc_plan *plan) {
	CODE_LIST(codec, &plan->flights);
	PZC_EACH (flight, &plan->flights) {
		code_box(codec, &flight->steps, plan->footprint.box);
		CODE(codec, flight->rises, PZC_NORTH, PZC_WEST);
	}
}

static void code_item(struct pzc_codec *codec, struct pzc_item *item, struct pzc_box within) {
	code_square(codec, &item->at, within);
	code_style(codec, &item->style);
	CODE(codec, item->level, -1, MOST_LEVELS - 1);
	CODE(codec, item->mount, 0, PZC_MOUNT_CURTAIN);
	CODE(codec, item->back, 0, PZC_SIDES - 1);
	CODE(codec, item->columns, 1, UINT8_MAX);
	CODE(codec, item->rows, 1, UINT8_MAX);
}

static void code_roof(struct pzc_codec *codec, struct pzc_plan *plan) {
	if (!code_int(codec, plan->roof.heights != NULL, false, true))
		return;
	TAKE(codec, plan->roof.corners, pzc_box_corners(plan->footprint.box));
	TAKE(codec, plan->roof.heights,
	     code_bytes(codec, plan->roof.heights, pzc_box_area(plan->roof.corners)));
}

static void code_plan(struct pzc_codec *codec, struct pzc_plan *plan) {
	code_mask(codec, &plan->footprint);
	CODE(codec, plan->lowest, -1, 0);
	CODE(codec, plan->storeys, 1, MOST_LEVELS);
	code_square(codec, &plan->start, plan->footprint.box);
	code_rooms(codec, plan);
	code_openings(codec, plan);
	code_flights(codec, plan);
	CODE_LIST(codec, &plan->items);
	PZC_EACH (item, &plan->items)
		code_item(codec, item, plan->footprint.box);
	code_roof(codec, plan);
}

static void code_pieces(struct pzc_codec *codec, struct pzc_object *object) {
	CODE_LIST(codec, &object->pieces);
	PZC_EACH (piece, &object->pieces) {
		code_square(codec, &piece->at, object->box);
		code_style(codec, &piece->style);
		CODE(codec, piece->kind, PZC_PIECE_MARKING, PZC_PIECE_STANDING);
		CODE(codec, piece->part, 0, UINT8_MAX);
		CODE(codec, piece->side, 0,
		     piece->kind == PZC_PIECE_FENCE || piece->kind == PZC_PIECE_GATE ? PZC_WEST : PZC_EAST);
		CODE(codec, piece->step, 0, 1);
		require(codec, piece->kind != PZC_PIECE_WALL && piece->kind != PZC_PIECE_FITTING &&
		                   piece->kind != PZC_PIECE_GABLE);
	}
}

static void code_zone(struct pzc_codec *codec, struct pzc_object *zone) {
	CODE_LIST(codec, &zone->rectangles);
	PZC_EACH (rectangle, &zone->rectangles) {
		code_box(codec, &rectangle->box, zone->box);
		code_style(codec, &rectangle->type);
		CODE(codec, rectangle->facing, 0, PZC_SIDES);
	}
	CODE_LIST(codec, &zone->depths);
	PZC_EACH (box, &zone->depths)
		code_box(codec, box, zone->box);
}

static void code_object(struct pzc_codec *codec, struct pzc_object *object) {
	code_intent(codec, &object->intent);
	code_shape(codec, &object->shape);
	code_pieces(codec, object);
	if (object->intent.layer == PZC_ZONE)
		code_zone(codec, object);
	if (object->intent.layer != PZC_BUILDING)
		return;
	if (codec->reading)
		object->plan = pzc_arena_alloc(&codec->reading->arena, 1, sizeof *object->plan);
	code_plan(codec, object->plan);
}

const struct pzc_buffer *pzc_codec_pack(struct pzc_codec *codec, const struct pzc_object *object) {
	struct pzc_object copy = *object;
	codec->reading = NULL;
	codec->broken = false;
	codec->plain.count = 0;
	code_object(codec, &copy);
	if (!codec->compressor)
		codec->compressor = pzc_allocated(ZSTD_createCCtx());
	pzc_list_reserve(&codec->packed, ZSTD_compressBound(codec->plain.count));
	const size_t size =
	    ZSTD_compressCCtx(codec->compressor, codec->packed.items, codec->packed.capacity,
	                      codec->plain.items, codec->plain.count, 1);
	codec->packed.count = ZSTD_isError(size) ? 0 : size;
	return &codec->packed;
}

bool pzc_codec_unpack(struct pzc_codec *codec, const void *blob, size_t size,
                      struct pzc_world *world, struct pzc_object *object) {
	const unsigned long long plain_size = ZSTD_getFrameContentSize(blob, size);
	if (plain_size > MOST_BLOB_BYTES)
		return false;
	if (!codec->decompressor)
		codec->decompressor = pzc_allocated(ZSTD_createDCtx());
	pzc_list_reserve(&codec->plain, plain_size);
	if (ZSTD_decompressDCtx(codec->decompressor, codec->plain.items, plain_size, blob, size) !=
	    plain_size)
		return false;
	codec->plain.count = plain_size;
	codec->reading = world;
	codec->position = 0;
	codec->broken = false;
	code_object(codec, object);
	return !codec->broken && codec->position == codec->plain.count;
}

void pzc_codec_free(struct pzc_codec *codec) {
	ZSTD_freeCCtx(codec->compressor);
	ZSTD_freeDCtx(codec->decompressor);
	free(codec->plain.items);
	free(codec->packed.items);
}
