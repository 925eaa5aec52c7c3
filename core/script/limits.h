/* Rule files are strangers' programs, so their memory and their time are limited. The time is that
 * for which their thread computes, so a busy machine or Ctrl-Z costs them none. */
#pragma once

#include "base/memory.h"

#include <lua.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { PZC_RULE_MEMORY_MIB = 256, PZC_RULE_SECONDS = 5 };
enum { PZC_BLOCK_STEP = 16, PZC_BLOCK_CLASSES = 33 };

struct pzc_limits {
	const char *rule_file;
	size_t bytes;
	void *spare[PZC_BLOCK_CLASSES]; /* lists of freed blocks, by size */
	struct pzc_arena small;
	uint64_t clock; /* of the thread that opened the state, and must be the one to run it */
	double seconds_left;
	_Atomic double deadline; /* infinite while no Lua is running */
	atomic_bool closing;
	struct pzc_thread *watchdog;
	int return_line; /* see pzc_limits_call */
};

/* A state whose allocations count against the limits, which must not move afterwards. */
lua_State *pzc_limits_open(struct pzc_limits *limits);
void pzc_limits_close(struct pzc_limits *limits, lua_State *lua);

/* The clock runs only between these two. */
void pzc_limits_resume(struct pzc_limits *limits, lua_State *lua);
void pzc_limits_pause(struct pzc_limits *limits);

/* Any hook halves the speed of Lua. So pzc's own code runs without, until the clock next starts,
 * and calls an author's functions through pzc_limits_call. The watchdog covers whatever slips by.
 */
void pzc_limits_trust(lua_State *lua);

/* The same for only one call, of the function on top of the stack. */
void pzc_limits_call_trusted(lua_State *lua);

/* Like lua_call with one result, but on the clock, and leaves the line of the return in
 * return_line. A state has a single hook, which is why that shares a home with the clock. */
void pzc_limits_call(lua_State *lua, int arguments);
