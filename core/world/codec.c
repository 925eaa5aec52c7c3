#include "world/codec.h"

enum { MOST_BLOB_BYTES = 256 << 20, MOST_LEVELS = PZC_HIGHEST_LEVEL + 1 };

static void code_edge(struct pzc_coder *coder, struct pzc_edge *edge, struct pzc_box within) {
	pzc_code_square(coder, &edge->at, within);
	PZC_CODE(coder, edge->side, 0, PZC_SIDES - 1);
}

static void code_mask(struct pzc_coder *coder, struct pzc_mask *mask) {
	struct pzc_box *box = &mask->box;
	PZC_CODE(coder, box->x0, 0, PZC_FARTHEST_SQUARE);
	PZC_CODE(coder, box->y0, 0, PZC_FARTHEST_SQUARE);
	PZC_TAKE(coder, box->x1, box->x0 + pzc_code_int(coder, pzc_box_width(*box), 1, 2 * PZC_CELL));
	PZC_TAKE(coder, box->y1, box->y0 + pzc_code_int(coder, pzc_box_height(*box), 1, 2 * PZC_CELL));
	PZC_TAKE(coder, mask->squares, pzc_code_bytes(coder, mask->squares, pzc_box_area(*box)));
}

static int last_option(const char *const *options) {
	int last = 0;
	while (options[last + 1])
		last++;
	return last;
}

static void code_field(struct pzc_coder *coder, const struct pzc_field *field, void *member) {
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		pzc_code_number(coder, member);
		break;
	case PZC_FIELD_INTEGER:
		PZC_CODE(coder, *(int *)member, 0, INT_MAX);
		break;
	case PZC_FIELD_OPTION:
		PZC_CODE(coder, *(int *)member, 0, last_option(field->options));
		break;
	case PZC_FIELD_FLAG:
		PZC_CODE(coder, *(bool *)member, false, true);
		break;
	case PZC_FIELD_TEXT:
	case PZC_FIELD_WORD:
		pzc_code_text(coder, member);
		break;
	case PZC_FIELD_STYLE:
		pzc_code_style(coder, member);
		break;
	default: /* an index into the interiors: only planning reads it, and it shifts as styles do */
		if (!coder->style_digests)
			PZC_CODE(coder, *(int *)member, 0, INT_MAX);
		break;
	}
}

static bool is_stored(const struct pzc_field *field) {
	return !(field->traits & PZC_FIELD_UNSTORED);
}

/* The layer goes by name and its fields are counted, so older blobs stay readable as both grow. */
static void code_intent(struct pzc_coder *coder, struct pzc_intent *intent) {
	const char *name = pzc_layer_of(intent)->name;
	pzc_code_text(coder, &name);
	pzc_code_require(coder, pzc_layer_named(name, &intent->layer));
	int count = 0;
	PZC_EACH (field, pzc_layer_of(intent))
		count += is_stored(field);
	count = pzc_code_int(coder, count, 0, count);
	PZC_EACH (field, pzc_layer_of(intent))
		if (is_stored(field) && count-- > 0)
			code_field(coder, field, pzc_field_in(intent, field));
}

#define CODE_LEVEL(coder, member, plan) PZC_CODE(coder, member, (plan)->lowest, (plan)->storeys - 1)

static void code_rooms(struct pzc_coder *coder, struct pzc_plan *plan) {
	PZC_CODE_LIST(coder, &plan->rooms);
	PZC_EACH (room, &plan->rooms) {
		pzc_code_text(coder, &room->name);
		CODE_LEVEL(coder, room->level, plan);
		pzc_code_style(coder, &room->floor);
		pzc_code_style(coder, &room->wall);
		pzc_code_box(coder, &room->box, plan->footprint.box);
		if (coder->version > 1) {
			PZC_CODE(coder, room->home, 0, INT_MAX);
			pzc_code_text(coder, &room->type);
		}
		if (coder->version > 2)
			PZC_CODE(coder, room->cuts, 0, PZC_CELL);
	}
	size_t slots = pzc_plan_slots(plan);
	PZC_TAKE(coder, plan->room_numbers,
	         pzc_code_array(coder, plan->room_numbers, &slots, sizeof *plan->room_numbers));
	for (size_t i = 0; i < slots; i++)
		PZC_CODE(coder, plan->room_numbers[i], 0, (int)plan->rooms.count);
}

static void code_walls(struct pzc_coder *coder, struct pzc_plan *plan) {
	PZC_CODE_LIST(coder, &plan->walls);
	PZC_EACH (wall, &plan->walls) {
		pzc_code_square(coder, &wall->edge.at, pzc_box_corners(plan->footprint.box));
		PZC_CODE(coder, wall->edge.side, PZC_NORTH, PZC_WEST);
		CODE_LEVEL(coder, wall->level, plan);
		PZC_CODE(coder, wall->stands, false, true);
		pzc_code_style(coder, &wall->style);
	}
}

static void code_openings(struct pzc_coder *coder, struct pzc_plan *plan) {
	PZC_CODE_LIST(coder, &plan->openings);
	PZC_EACH (opening, &plan->openings) {
		code_edge(coder, &opening->edge, plan->footprint.box);
		CODE_LEVEL(coder, opening->level, plan);
		PZC_CODE(coder, opening->kind, 0, PZC_OPENING_WIDE_DOOR);
		PZC_CODE(coder, opening->part, 0, UINT8_MAX);
		pzc_code_style(coder, &opening->style);
	}
}

static void code_flights(struct pzc_coder *coder, struct pzc_plan *plan) {
	PZC_CODE_LIST(coder, &plan->flights);
	PZC_EACH (flight, &plan->flights) {
		pzc_code_box(coder, &flight->steps, plan->footprint.box);
		PZC_CODE(coder, flight->rises, PZC_NORTH, PZC_WEST);
		if (coder->version > 1) {
			PZC_CODE(coder, flight->level, plan->lowest, plan->storeys - 2);
			PZC_CODE(coder, flight->railed, false, true);
		}
	}
}

/* In version 1 a flight stands for a whole stairwell. */
static void repeat_flights(struct pzc_coder *coder, struct pzc_plan *plan) {
	const size_t levels = (size_t)(plan->storeys - plan->lowest - 1);
	pzc_code_require(coder, plan->flights.count <= pzc_box_area(plan->footprint.box));
	const size_t count = coder->broken ? 0 : plan->flights.count * levels;
	struct pzc_flight *flights = pzc_arena_alloc(coder->reading, count, sizeof *flights);
	for (size_t i = 0; i < count; i++)
		flights[i] = pzc_flight_in_well(plan, plan->flights.items[i / levels],
		                                plan->lowest + (int)(i % levels));
	plan->flights.items = flights;
	plan->flights.count = count;
}

static void code_item(struct pzc_coder *coder, struct pzc_item *item, struct pzc_box within) {
	pzc_code_square(coder, &item->at, within);
	pzc_code_style(coder, &item->style);
	PZC_CODE(coder, item->level, -1, MOST_LEVELS - 1);
	PZC_CODE(coder, item->mount, 0, PZC_MOUNT_CURTAIN);
	PZC_CODE(coder, item->back, 0, PZC_SIDES - 1);
	PZC_CODE(coder, item->columns, 1, UINT8_MAX);
	PZC_CODE(coder, item->rows, 1, UINT8_MAX);
}

static void code_roof(struct pzc_coder *coder, struct pzc_plan *plan) {
	if (!pzc_code_int(coder, plan->roof.heights != NULL, false, true))
		return;
	PZC_TAKE(coder, plan->roof.corners, pzc_box_corners(plan->footprint.box));
	PZC_TAKE(coder, plan->roof.heights,
	         pzc_code_bytes(coder, plan->roof.heights, pzc_box_area(plan->roof.corners)));
}

static void code_plan(struct pzc_coder *coder, struct pzc_plan *plan) {
	code_mask(coder, &plan->footprint);
	PZC_CODE(coder, plan->lowest, -1, 0);
	PZC_CODE(coder, plan->storeys, 1, MOST_LEVELS);
	pzc_code_square(coder, &plan->start, plan->footprint.box);
	code_rooms(coder, plan);
	if (coder->version > 1)
		code_walls(coder, plan);
	code_openings(coder, plan);
	code_flights(coder, plan);
	if (coder->version == 1)
		repeat_flights(coder, plan);
	PZC_CODE_LIST(coder, &plan->items);
	PZC_EACH (item, &plan->items)
		code_item(coder, item, plan->footprint.box);
	code_roof(coder, plan);
}

static void code_piece(struct pzc_coder *coder, struct pzc_piece *piece) {
	pzc_code_style(coder, &piece->style);
	PZC_CODE(coder, piece->kind, 0, PZC_PIECE_KINDS - 1);
	const struct pzc_piece_traits *kind = &pzc_piece_kinds[piece->kind];
	pzc_code_require(coder, !kind->is_derived);
	PZC_CODE(coder, piece->part, 0, kind->last_part);
	PZC_CODE(coder, piece->side, 0,
	         pzc_piece_kinds[pzc_piece_role(piece)].on_edge ? PZC_WEST : PZC_EAST);
	PZC_CODE(coder, piece->step, 0, kind->last_step);
	if (piece->kind == PZC_PIECE_WALL || piece->kind == PZC_PIECE_GROUND)
		pzc_code_style(coder, &piece->trim);
}

static void code_prefab(struct pzc_coder *coder, struct pzc_plan *plan) {
	pzc_code_style(coder, &plan->facade);
	PZC_CODE_LIST(coder, &plan->tiles);
	PZC_EACH (placed, &plan->tiles) {
		PZC_CODE(coder, placed->at.x, -2 * PZC_CELL, 2 * PZC_CELL);
		PZC_CODE(coder, placed->at.y, -2 * PZC_CELL, 2 * PZC_CELL);
		PZC_CODE(coder, placed->level, PZC_LOWEST_LEVEL, PZC_HIGHEST_LEVEL);
		pzc_code_style(coder, &placed->piece.style);
		PZC_TAKE(coder, placed->piece.kind, PZC_PIECE_TILE);
		PZC_CODE(coder, placed->piece.part, 0, pzc_piece_kinds[PZC_PIECE_TILE].last_part);
		PZC_CODE(coder, placed->piece.side, 0,
		         pzc_piece_kinds[placed->piece.part].on_edge ? PZC_WEST : PZC_EAST);
	}
}

static void code_pieces(struct pzc_coder *coder, struct pzc_object *object) {
	PZC_CODE_LIST(coder, &object->pieces);
	PZC_EACH (placed, &object->pieces) {
		pzc_code_square(coder, &placed->at, object->box);
		code_piece(coder, &placed->piece);
		if (coder->version > 1)
			PZC_CODE(coder, placed->level, PZC_LOWEST_LEVEL, PZC_HIGHEST_LEVEL);
	}
}

static void code_zone(struct pzc_coder *coder, struct pzc_object *zone) {
	PZC_CODE_LIST(coder, &zone->rectangles);
	PZC_EACH (rectangle, &zone->rectangles) {
		pzc_code_box(coder, &rectangle->box, zone->box);
		pzc_code_style(coder, &rectangle->type);
		PZC_CODE(coder, rectangle->facing, 0, PZC_SIDES);
	}
	PZC_CODE_LIST(coder, &zone->depths);
	PZC_EACH (box, &zone->depths)
		pzc_code_box(coder, box, zone->box);
}

/* A blob starts with its version, negated. One of version 1 has a length there instead. */
static void code_version(struct pzc_coder *coder) {
	coder->version = -pzc_code_int(coder, -PZC_WORLD_VERSION, -PZC_WORLD_VERSION, INT_MAX);
	if (coder->version < 1) {
		coder->version = 1;
		coder->position = 0;
	}
}

static void code_object(struct pzc_coder *coder, struct pzc_object *object) {
	code_version(coder);
	code_intent(coder, &object->intent);
	pzc_code_shape(coder, &object->shape);
	code_pieces(coder, object);
	if (object->intent.layer == PZC_ZONE)
		code_zone(coder, object);
	if (object->intent.layer != PZC_BUILDING || pzc_is_canopy(object))
		return;
	if (coder->reading)
		object->plan = pzc_arena_alloc(coder->reading, 1, sizeof *object->plan);
	code_plan(coder, object->plan);
	if (coder->version > 1)
		code_prefab(coder, object->plan);
}

static void write_plain(struct pzc_coder *coder, const struct pzc_object *object,
                        const uint64_t *style_digests) {
	struct pzc_object copy = *object;
	coder->plain.count = 0;
	*coder = (struct pzc_coder){.plain = coder->plain, .style_digests = style_digests};
	code_object(coder, &copy);
}

struct pzc_blob pzc_codec_pack(struct pzc_codec *codec, const struct pzc_object *object) {
	enum { SMALL_BYTES = 2048 };
	const struct pzc_buffer *plain = &codec->coder.plain;
	write_plain(&codec->coder, object, NULL);
	if (!codec->compressor)
		codec->compressor = pzc_allocated(ZSTD_createCCtx());
	pzc_list_reserve(&codec->packed, ZSTD_compressBound(plain->count));
	/* Below level 0 there is no Huffman table, which costs a small object more than it saves. */
	const int level = plain->count < SMALL_BYTES ? -1 : 1;
	const size_t size =
	    ZSTD_compressCCtx(codec->compressor, codec->packed.items, codec->packed.capacity,
	                      plain->items, plain->count, level);
	return (struct pzc_blob){codec->packed.items, ZSTD_isError(size) ? 0 : size};
}

uint64_t pzc_codec_digest(struct pzc_codec *codec, const struct pzc_object *object,
                          const uint64_t *style_digests) {
	struct pzc_coder *coder = &codec->coder;
	write_plain(coder, object, style_digests);
	return pzc_hash_bytes(coder->styles_met, coder->plain.items, coder->plain.count);
}

bool pzc_codec_unpack(struct pzc_codec *codec, struct pzc_blob blob, struct pzc_arena *arena,
                      size_t style_count, struct pzc_object *object) {
	struct pzc_coder *coder = &codec->coder;
	const unsigned long long size = ZSTD_getFrameContentSize(blob.items, blob.count);
	if (size > MOST_BLOB_BYTES)
		return false;
	if (!codec->decompressor)
		codec->decompressor = pzc_allocated(ZSTD_createDCtx());
	pzc_list_reserve(&coder->plain, size);
	if (ZSTD_decompressDCtx(codec->decompressor, coder->plain.items, size, blob.items,
	                        blob.count) != size)
		return false;
	coder->plain.count = size;
	*coder =
	    (struct pzc_coder){.plain = coder->plain, .reading = arena, .style_count = style_count};
	code_object(coder, object);
	return pzc_coder_is_done(coder);
}

void pzc_codec_free(struct pzc_codec *codec) {
	ZSTD_freeCCtx(codec->compressor);
	ZSTD_freeDCtx(codec->decompressor);
	free(codec->coder.plain.items);
	free(codec->packed.items);
}
