#include "viewer/offers.h"

#include "base/hash.h"
#include "base/os.h"
#include "model/plan.h"

#include <lauxlib.h>
#include <lualib.h>

/* Most features are decided just like some other, so Lua is asked about few. */
enum { REMEMBERED_KEYS = 1 << 14 };

/* What an offer depends on. */
struct subject {
	const char *id;
	const struct pzc_entry *entry;
	bool closed, flat, pitched;
	struct {
		const struct pzc_rule_result *items;
		size_t count;
	} results;
};

struct search {
	const struct pzc_layout *layout;
	struct pzc_offers *offers;
	struct subject *subjects;
	struct pzc_buffer code;
	struct {
		uint64_t key;
		size_t feature;
	} seen[REMEMBERED_KEYS];
};

static struct subject *subjects_of(const struct pzc_layout *layout) {
	struct subject *subjects = pzc_alloc(layout->ledger.count, sizeof *subjects), *next = subjects;
	PZC_EACH (feature, layout->survey->features)
		next++->closed = pzc_shape_closed(&feature->shape);
	PZC_EACH (feature, &layout->generated)
		next++->closed = pzc_shape_closed(&feature->shape);
	for (size_t i = 0; i < layout->ledger.count; i++) {
		const char *id = pzc_layout_id(layout, i);
		subjects[i].id = strncmp(id, "geo-", 4) == 0 ? id + 4 : id;
		subjects[i].entry = &layout->ledger.items[i];
	}
	PZC_EACH (result, layout->rule_results)
		if (subjects[result->feature].results.count++ == 0)
			subjects[result->feature].results.items = result;
	PZC_EACH (object, &layout->world.objects)
		if (object->plan) {
			subjects[object->feature].flat |= !object->plan->roof.heights;
			subjects[object->feature].pitched |= object->plan->roof.heights != NULL;
		}
	return subjects;
}

/* One id can stand in for another in a line only if neither needs escapes there. */
static bool needs_escapes(const char *id) {
	for (const unsigned char *at = (const unsigned char *)id; *at; at++)
		if (*at < ' ' || strchr("\"\\\177", *at))
			return true;
	return false;
}

static uint64_t key_of(const struct subject *subject) {
	uint64_t key = pzc_hash_optional(subject->entry->outcome, subject->entry->reason);
	key = pzc_hash_optional(key, needs_escapes(subject->id) ? subject->id : NULL);
	key = pzc_hash(pzc_hash(pzc_hash(key, subject->closed), subject->flat), subject->pitched);
	PZC_EACH (result, &subject->results)
		key = pzc_hash_bytes(pzc_hash(key, result->layer), result->origins,
		                     result->origin_count * sizeof *result->origins);
	return key;
}

static void set_text(lua_State *lua, const char *name, const char *text) {
	lua_pushstring(lua, text);
	lua_setfield(lua, -2, name);
}

static void set_flag(lua_State *lua, const char *name, bool flag) {
	lua_pushboolean(lua, flag);
	lua_setfield(lua, -2, name);
}

static void push_layer(lua_State *lua, const struct pzc_rule_result *result,
                       const struct pzc_field_origin *origins) {
	lua_newtable(lua);
	set_text(lua, "name", pzc_layers[result->layer].name);
	lua_createtable(lua, 0, (int)result->origin_count);
	for (size_t i = 0; i < result->origin_count; i++)
		set_text(lua, origins[result->origins[i]].field, origins[result->origins[i]].value);
	lua_setfield(lua, -2, "values");
}

static void push_subject(lua_State *lua, const struct subject *subject,
                         const struct pzc_field_origin *origins) {
	lua_newtable(lua);
	set_text(lua, "id", subject->id);
	set_text(lua, "reason", subject->entry->reason);
	set_flag(lua, "built", subject->entry->outcome != PZC_EVIDENCE);
	set_flag(lua, "closed", subject->closed);
	set_flag(lua, "flat", subject->flat);
	set_flag(lua, "pitched", subject->pitched);
	lua_newtable(lua);
	PZC_EACH (result, &subject->results) {
		push_layer(lua, result, origins);
		lua_rawseti(lua, -2, result - subject->results.items + 1);
	}
	lua_setfield(lua, -2, "layers");
}

static const char *kept_text(lua_State *lua, int index, struct pzc_arena *arena) {
	return lua_isstring(lua, index) ? pzc_arena_text(arena, lua_tostring(lua, index)) : NULL;
}

/* The file's function is on top of the stack, and stays there. */
static struct pzc_offer ask(lua_State *lua, const struct search *search, size_t feature) {
	struct pzc_arena *arena = &search->offers->arena;
	lua_pushvalue(lua, -1);
	push_subject(lua, &search->subjects[feature], search->layout->rule_results->origins.items);
	lua_call(lua, 1, 3);
	const struct pzc_offer offer = {feature, kept_text(lua, -3, arena), kept_text(lua, -2, arena),
	                                kept_text(lua, -1, arena)};
	lua_pop(lua, 3);
	return offer;
}

static int find_all(lua_State *lua) {
	struct search *search = lua_touserdata(lua, 1);
	luaL_openlibs(lua);
	if (luaL_loadbufferx(lua, pzc_buffer_text(&search->code), search->code.count, "@override.lua",
	                     "t") != LUA_OK)
		return lua_error(lua);
	lua_call(lua, 0, 1);
	for (size_t feature = 0; feature < search->offers->count; feature++) {
		const uint64_t key = key_of(&search->subjects[feature]) | 1; /* 0 is an empty slot's */
		const size_t slot = (key >> 32) % REMEMBERED_KEYS;
		if (search->seen[slot].key == key) {
			search->offers->items[feature].model = search->seen[slot].feature;
			continue;
		}
		search->offers->items[feature] = ask(lua, search, feature);
		search->seen[slot].key = key;
		search->seen[slot].feature = feature;
	}
	return 0;
}

bool pzc_offers_find(struct pzc_offers *offers, const struct pzc_layout *layout, const char *home,
                     struct pzc_error *error) {
	*offers = (struct pzc_offers){.count = layout->ledger.count};
	offers->items = pzc_arena_alloc(&offers->arena, offers->count, sizeof *offers->items);
	struct search *search = pzc_alloc(1, sizeof *search);
	search->layout = layout;
	search->offers = offers;
	search->subjects = subjects_of(layout);
	lua_State *lua = pzc_allocated(luaL_newstate());
	lua_pushcfunction(lua, find_all);
	lua_pushlightuserdata(lua, search);
	const char *path = pzc_arena_format(&offers->arena, "%s/lua/pzc/repl/override.lua", home);
	const bool ok = pzc_file_read(path, SIZE_MAX, &search->code, error) &&
	                (lua_pcall(lua, 1, 0, 0) == LUA_OK ||
	                 pzc_fail(error, "%s; install pzc again", lua_tostring(lua, -1)));
	lua_close(lua);
	free(search->code.items);
	free(search->subjects);
	free(search);
	return ok;
}
