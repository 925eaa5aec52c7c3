/* What the files of this folder share. Lua errors jump, so everything that a call into Lua builds
 * hangs from the script and is freed with it. */
#pragma once

#include "script/limits.h"
#include "script/script.h"

#include <lauxlib.h>

#define PZC_LIBRARY_MISMATCH "pzc's Lua library does not match the program; install it again"

struct pzc_script {
	lua_State *lua;
	const char *home;
	struct pzc_limits limits;
	struct pzc_notes *notes;
	const struct pzc_features *features;
	const struct pzc_survey *survey; /* NULL until the rules are deciding */
	uint64_t seed;
	struct pzc_rule_results rule_results;
	struct pzc_found found;
	struct pzc_tag_list tags;
	struct pzc_buffer file;
	FILE *journal;
	struct pzc_arena arena;
};

static inline struct pzc_script *pzc_script_of(lua_State *lua) {
	return *(struct pzc_script **)lua_getextraspace(lua);
}

/* Runs `step` within the limits and turns any Lua error into `error`. */
bool pzc_script_run(struct pzc_script *script, void (*step)(struct pzc_script *, void *),
                    void *argument, struct pzc_error *error);

/* Calls a function of lua/pzc/init.lua with the arguments on the stack, leaving one result. */
void pzc_script_call(struct pzc_script *script, const char *function, int arguments);
void pzc_script_call_for(struct pzc_script *script, const char *function, int arguments,
                         int results);

/* The same for a function of another module, which takes no arguments. */
void pzc_script_call_in(struct pzc_script *script, const char *module, const char *function);

/* Members of the table on top of the stack. Text is copied to the arena, and is NULL if absent. */
const char *pzc_script_text(struct pzc_script *script, const char *name);
double pzc_script_number(struct pzc_script *script, const char *name);
int pzc_script_integer(struct pzc_script *script, const char *name);
bool pzc_script_flag(struct pzc_script *script, const char *name);

/* A member's place among `options`, which end with NULL. Absent, it is the first. */
int pzc_script_option(struct pzc_script *script, const char *name, const char *const *options);

/* Fills an item from the value on top of the stack. */
typedef void pzc_item_reader(struct pzc_script *script, void *item);

/* An array in the arena, read from the list that is member `name`, or with NULL the top itself. */
void *pzc_script_items(struct pzc_script *script, const char *name, size_t size,
                       pzc_item_reader *read, size_t *count);

#define pzc_script_list(script, name, list, read) \
	((list)->items = pzc_script_items(script, name, sizeof *(list)->items, read, &(list)->count))

pzc_item_reader pzc_script_read_text, pzc_script_read_furniture;

/* edits.c: the table on top of the stack as a point; and its member `name`, or with NULL itself, as
 * tags, together with any that wait in `script->tags`. */
struct pzc_point pzc_script_point(struct pzc_script *script);
struct pzc_tags pzc_script_tags(struct pzc_script *script, const char *name);

/* By pzc_shape_type, and then NULL. */
extern const char *const pzc_script_shape_names[];

/* fields.c: from the table on top of the stack, these read its `layer`; one field; and each field
 * of that layer which it has. */
void pzc_script_read_layer(struct pzc_script *script, struct pzc_intent *intent);
void pzc_script_read_field(struct pzc_script *script, const struct pzc_field *field, void *member);
void pzc_script_read_fields(struct pzc_script *script, struct pzc_intent *intent);

/* choices.c: reads the result that is on top of the stack. */
struct pzc_rule_result pzc_script_rule_result(struct pzc_script *script);

/* decide.c: appends the list of results on top of the stack, and adds to the time limit. */
void pzc_script_read_rule_results(struct pzc_script *script, size_t feature);

/* interior.c: gives the results new lists, of all that is used so far. The old ones stay valid. */
void pzc_script_read_interiors(struct pzc_script *script);

/* Open the modules "pzc.base.native", "pzc.catalogue.declarations" and "pzc.rules.choices". */
int pzc_script_open_native(lua_State *lua);
int pzc_script_open_declarations(lua_State *lua);
int pzc_script_open_choices(lua_State *lua);

/* Open the modules that make designs, which lie beside the code that makes their plans. */
int pzc_script_open_prefab_loader(lua_State *lua);
int pzc_script_open_drawing_loader(lua_State *lua);
