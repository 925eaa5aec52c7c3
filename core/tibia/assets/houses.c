#include "tibia/assets/houses.h"

#include "base/quote.h"
#include "tibia/assets/previews.h"

#include <ctype.h>

/* The ways in which two houses can be the same, from the surest. */
enum rule { SAME_NAME, SAME_WORDS, SAME_BUT_STREET_WORD, SAME_PLACE, RULES };

/* A house of the map, of the template, or of both. */
struct entry {
	const struct pzc_house *house;
	struct pzc_house_tiles tiles;
	Tibia__House *record;
	Tibia__Preview *preview;
	const char *keys[RULES], *key; /* the latter for the rule being tried */
};

struct entries {
	struct entry *items;
	size_t count, capacity;
};

static bool is_street_word(const char *word, size_t length) {
	static const char *const words[] = {"street",    "place", "lane",   "avenue", "road",
	                                    "boulevard", "blvd",  "square", "way"};
	for (size_t i = 0; i < PZC_COUNT(words); i++)
		if (strlen(words[i]) == length && memcmp(words[i], word, length) == 0)
			return true;
	return false;
}

/* In lower case, with one space after each word. */
static const char *words_of(struct pzc_arena *arena, const char *name, bool street_words) {
	char *words = pzc_arena_alloc(arena, strlen(name) + 2, 1), *end = words;
	while (*name) {
		char *word = end;
		for (; *name && !isspace((unsigned char)*name); name++)
			*end++ = (char)tolower((unsigned char)*name);
		if (end > word && (street_words || !is_street_word(word, (size_t)(end - word))))
			*end++ = ' ';
		else
			end = word;
		name += *name != '\0';
	}
	*end = '\0';
	return words;
}

/* An empty key matches nothing. */
static void set_keys(struct pzc_arena *arena, struct entry *entry, const char *name,
                     struct pzc_position at) {
	entry->keys[SAME_NAME] = name;
	entry->keys[SAME_WORDS] = words_of(arena, name, true);
	entry->keys[SAME_BUT_STREET_WORD] = words_of(arena, name, false);
	entry->keys[SAME_PLACE] =
	    at.x || at.y ? pzc_arena_format(arena, "%d,%d,%d", at.x, at.y, at.z) : "";
}

static struct entries map_entries(const struct pzc_house_export *export,
                                  const struct pzc_house_tiles *tiles) {
	struct entries entries = {0};
	size_t next = 0, listed = 0;
	PZC_EACH (house, &export->map->houses) {
		struct entry entry = {.house = house};
		for (; next < tiles->count && tiles->items[next].house <= house->id; next++)
			entry.tiles.count += tiles->items[next].house == house->id;
		if (!entry.tiles.count)
			continue;
		entry.tiles.items = &tiles->items[next - entry.tiles.count];
		listed += entry.tiles.count;
		set_keys(export->arena, &entry, house->name, house->entry);
		pzc_push(&entries, entry);
	}
	if (entries.count < export->map->houses.count)
		pzc_note(export->notes, "%zu houses have no tile on the map, and are left out",
		         export->map->houses.count - entries.count);
	if (listed < tiles->count)
		pzc_note(export->notes, "%zu tiles belong to houses that the list of houses lacks",
		         tiles->count - listed);
	return entries;
}

static int by_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct entry *)a)->record->id, ((const struct entry *)b)->record->id);
}

static struct entry *entry_with_id(const struct entries *sorted, uint32_t id) {
	return pzc_search(sorted, &(struct entry){.record = &(Tibia__House){.id = id}}, by_id);
}

static struct entries template_entries(struct pzc_arena *arena, const Tibia__Register *list,
                                       const Tibia__Gallery *gallery) {
	struct entries entries = {0};
	PZC_EACH_IN (record, list, houses) {
		const Tibia__Triple *anchor = (*record)->anchor;
		struct entry entry = {.record = *record};
		set_keys(arena, &entry, (*record)->name,
		         (struct pzc_position){(int)anchor->x, (int)anchor->y, (int)anchor->z});
		pzc_push(&entries, entry);
	}
	pzc_sort(&entries, by_id);
	PZC_EACH_IN (preview, gallery, previews) {
		struct entry *entry = entry_with_id(&entries, (*preview)->house);
		if (entry && !entry->preview)
			entry->preview = *preview;
		PZC_EACH_IN (cell, (*preview)->frame->contents->layer, cells)
			(*cell)->has_mask = false;
	}
	return entries;
}

static int by_key(const void *a, const void *b) {
	const struct entry *first = a, *second = b;
	const int order = strcmp(first->key, second->key);
	return order           ? order
	       : first->record ? by_id(a, b)
	                       : PZC_ORDER(first->tiles.items, second->tiles.items);
}

static void sort_by_rule(struct entries *entries, enum rule rule) {
	PZC_EACH (entry, entries)
		entry->key = entry->keys[rule];
	pzc_sort(entries, by_key);
}

/* Moves each of the map's houses into the first free entry of the template's with the same key. */
static size_t pair_up(struct entries *theirs, struct entries *ours, enum rule rule) {
	size_t pairs = 0, next = 0;
	sort_by_rule(theirs, rule);
	sort_by_rule(ours, rule);
	PZC_EACH (their, theirs) {
		while (next < ours->count &&
		       (!ours->items[next].house || strcmp(ours->items[next].key, their->key) < 0))
			next++;
		if (their->house || !*their->key || next == ours->count ||
		    strcmp(ours->items[next].key, their->key) != 0)
			continue;
		their->house = ours->items[next].house;
		their->tiles = ours->items[next].tiles;
		ours->items[next].house = NULL;
		pairs++;
	}
	return pairs;
}

static char *clean_text(struct pzc_arena *arena, const char *text) {
	struct pzc_buffer line = {0};
	pzc_quote_line(&line, text, "");
	char *copy = pzc_arena_text(arena, pzc_buffer_text(&line));
	free(line.items);
	return copy;
}

static const char *town_name(const struct pzc_tibia_map *map, uint32_t id) {
	PZC_EACH (town, &map->towns)
		if (town->id == id)
			return town->name;
	return "";
}

/* The server sends the client a house's clientid, if it has one. */
static uint32_t wanted_id(const struct pzc_house *house) {
	return house->client_id ? house->client_id : house->id;
}

static Tibia__House *new_record(const struct pzc_house_export *export, const struct entry *entry) {
	const struct pzc_house *house = entry->house;
	Tibia__House *record = pzc_message_new(export->arena, &tibia__house__descriptor);
	record->has_rent = record->has_beds = record->has_size = true;
	record->has_guildhall = record->has_shop = true;
	record->id = wanted_id(house);
	record->name = clean_text(export->arena, house->name);
	record->remark = "";
	record->anchor =
	    pzc_triple_new(export->arena, house->entry.x || house->entry.y
	                                      ? house->entry
	                                      : entry->tiles.items[entry->tiles.count / 2].at);
	record->size = house->size;
	for (size_t i = 0; !house->size && i < entry->tiles.count; i++)
		record->size += pzc_tile_is_clear(export->map, entry->tiles.items[i].at);
	record->guildhall = house->guildhall;
	record->town = clean_text(export->arena, town_name(export->map, house->town));
	record->shop = strstr(house->name, "(Shop)") || strstr(house->name, "(shop)");
	return record;
}

/* Equal ids keep the template's house, which alone has keys, first, and then the order of the
 * map's. */
static int by_claim(const void *a, const void *b) {
	const struct entry *first = a, *second = b;
	int order = by_id(a, b);
	order = order ? order : !first->keys[SAME_NAME] - !second->keys[SAME_NAME];
	return order || !first->house || !second->house ? order
	                                                : PZC_ORDER(first->house, second->house);
}

/* Adds the houses that were not paired. One whose id is taken gets the next above all others. */
static void add_unpaired(const struct pzc_house_export *export, struct entries *all,
                         const struct entries *ours) {
	PZC_EACH (our, ours)
		if (our->house)
			pzc_push(all, (struct entry){.house = our->house,
			                             .tiles = our->tiles,
			                             .record = new_record(export, our)});
	pzc_sort(all, by_claim);
	uint32_t last = 0, spare = all->count ? all->items[all->count - 1].record->id : 0;
	PZC_EACH (entry, all) {
		const bool taken = entry->record->id == last;
		last = entry->record->id;
		if (taken && spare < UINT32_MAX)
			entry->record->id = ++spare;
	}
	pzc_sort(all, by_id);
}

static Tibia__Frame *draw_frame(const struct pzc_house_export *export,
                                const struct pzc_house_tiles *tiles) {
	if (!export->map->compiled)
		return pzc_frame_draw(export->arena, export->map, tiles);
	struct pzc_house_tiles walled = pzc_house_tiles_walled(export->map, tiles);
	Tibia__Frame *frame = pzc_frame_draw(export->arena, export->map, &walled);
	free(walled.items);
	return frame;
}

/* A template's frame is kept as long as the house is still in it. */
static bool draw_preview(const struct pzc_house_export *export, struct entry *entry,
                         struct pzc_error *error) {
	const struct pzc_house *house = entry->house;
	Tibia__Frame *frame = entry->preview ? entry->preview->frame : NULL;
	const bool whole = frame && pzc_frame_is_whole(frame);
	if (whole && export->keep_items)
		return true;
	const size_t shown = whole ? pzc_frame_shows(frame, export->map, house->id) : 0;
	if (shown) {
		pzc_frame_redraw(export->arena, export->map, frame);
		if (shown < entry->tiles.count)
			pzc_note(export->notes,
			         "the client's preview of \"%s\" has no place for %zu of its tiles",
			         house->name, entry->tiles.count - shown);
		return true;
	}
	entry->preview = pzc_message_new(export->arena, &tibia__preview__descriptor);
	entry->preview->frame = draw_frame(export, &entry->tiles);
	return entry->preview->frame || pzc_fail(error,
	                                         "the tiles of house %u, \"%s\", lie too far apart for "
	                                         "a preview; take the stray tiles out of the house",
	                                         house->id, house->name);
}

static bool update(const struct pzc_house_export *export, struct entry *entry,
                   struct pzc_error *error) {
	const struct pzc_house *house = entry->house;
	Tibia__House *record = entry->record;
	record->has_rent |= house->rent > 0;
	record->has_beds |= house->beds > 0;
	record->rent = house->rent ? house->rent : record->rent;
	record->beds = house->beds ? house->beds : record->beds;
	if (record->id != wanted_id(house))
		pzc_note(export->notes, "the client knows house %u, \"%s\", as %u; make that its clientid",
		         house->id, house->name, record->id);
	return draw_preview(export, entry, error);
}

static void store(struct pzc_arena *arena, const struct entries *all, Tibia__Register *list,
                  Tibia__Gallery *gallery) {
	list->houses = pzc_arena_alloc(arena, all->count, sizeof *list->houses);
	gallery->previews = pzc_arena_alloc(arena, all->count, sizeof *gallery->previews);
	list->n_houses = gallery->n_previews = 0;
	PZC_EACH (entry, all) {
		list->houses[list->n_houses++] = entry->record;
		if (!entry->preview)
			continue;
		entry->preview->house = entry->record->id;
		gallery->previews[gallery->n_previews++] = entry->preview;
	}
}

bool pzc_houses_export(struct pzc_house_export *export, Tibia__Register *list,
                       Tibia__Gallery *gallery, struct pzc_error *error) {
	struct pzc_house_tiles tiles = pzc_house_tiles_of(export->blocks);
	struct entries ours = map_entries(export, &tiles),
	               all = template_entries(export->arena, list, gallery);
	export->exported = ours.count;
	/* Rule by rule, so that a loose one never takes a house from a surer one. */
	for (enum rule rule = 0; export->match && rule < RULES; rule++)
		export->matched += pair_up(&all, &ours, rule);
	if (!export->matched)
		all.count = 0;
	add_unpaired(export, &all, &ours);
	bool ok = true;
	for (size_t i = 0; ok && i < all.count; i++)
		ok = !all.items[i].house || update(export, &all.items[i], error);
	store(export->arena, &all, list, gallery);
	free(all.items);
	free(ours.items);
	free(tiles.items);
	return ok;
}
