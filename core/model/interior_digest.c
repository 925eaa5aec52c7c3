/* Tells whether a room type, a programme or a list of finishes is that of an earlier build. Every
 * member counts, and none by a number that another rule could shift. */
#include "base/hash.h"
#include "model/interior.h"

#define WITH_VALUES(hash, ...) \
	pzc_hash_bytes(hash, (uint64_t[]){__VA_ARGS__}, sizeof(uint64_t[]){__VA_ARGS__})

static uint64_t with_pieces(uint64_t hash, const struct pzc_furniture_options *pieces,
                            const uint64_t *styles) {
	PZC_EACH (piece, pieces)
		hash = WITH_VALUES(hash, styles[piece->style], piece->width, piece->depth, piece->backs,
		                   piece->tall);
	return pzc_hash(hash, pieces->count);
}

static uint64_t with_furnishing(uint64_t hash, const struct pzc_furnishing *line,
                                const uint64_t *styles) {
	const struct pzc_furniture_options options[] = {line->piece, line->on, line->over, line->beside,
	                                                line->seat};
	for (size_t i = 0; i < PZC_COUNT(options); i++)
		hash = with_pieces(hash, &options[i], styles);
	return WITH_VALUES(pzc_hash_number(hash, line->chance), line->place, line->count, line->per,
	                   line->from, line->all_round, line->focus);
}

static uint64_t with_styles(uint64_t hash, const struct pzc_style_options *options,
                            const uint64_t *styles) {
	PZC_EACH (style, options)
		hash = pzc_hash(hash, styles[*style]);
	return pzc_hash(hash, options->count);
}

static uint64_t room_digest(const struct pzc_room_type *room, const uint64_t *styles) {
	uint64_t hash = pzc_hash_optional(
	    pzc_hash_optional(pzc_hash_optional(0, room->key), room->name), room->next_to);
	hash = WITH_VALUES(hash, room->squares, room->most_squares, room->access, room->windows,
	                   styles[room->door], styles[room->exit], room->exit_width, room->is_open,
	                   styles[room->front]);
	hash = pzc_hash_number(hash, room->share);
	hash = with_styles(with_styles(hash, &room->floors, styles), &room->walls, styles);
	PZC_EACH (line, &room->furnishings)
		hash = with_furnishing(hash, line, styles);
	return with_pieces(hash, &room->curtains, styles);
}

static uint64_t with_rooms(uint64_t hash, const struct pzc_room_list *rooms,
                           const struct pzc_interiors *interiors) {
	PZC_EACH (room, rooms)
		hash = pzc_hash(hash, interiors->rooms.items[*room].digest);
	return pzc_hash(hash, rooms->count);
}

void pzc_interiors_digest(struct pzc_interiors *interiors) {
	const uint64_t *styles = interiors->style_keys.items;
	PZC_EACH (room, &interiors->rooms)
		room->digest = pzc_hash(room_digest(room, styles),
		                        room_digest(&interiors->rooms.items[room->unlit], styles));
	PZC_EACH (programme, &interiors->programmes)
		programme->digest = WITH_VALUES(with_rooms(0, &programme->wanted, interiors),
		                                with_rooms(0, &programme->more, interiors), programme->unit,
		                                programme->reach);
	PZC_EACH (finishes, &interiors->finishes)
		PZC_EACH (finish, finishes)
			finishes->digest = WITH_VALUES(pzc_hash_optional(finishes->digest, finish->room),
			                               styles[finish->floor], styles[finish->wall]);
}
