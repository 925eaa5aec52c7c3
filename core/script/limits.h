/* Rule files are strangers' programs, so their memory and their time are limited. */
#pragma once

#include <lua.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { PZC_RULE_MEMORY_MIB = 256, PZC_RULE_SECONDS = 5 };

struct pzc_limits {
	const char *rule_file;
	size_t bytes;
	double seconds_left;
	_Atomic double deadline; /* infinite while no Lua is running */
	atomic_bool closing;
	struct pzc_thread *watchdog;
	int return_line; /* see pzc_limits_trace_returns */
};

/* A state whose allocations count against the limits, which must not move afterwards. */
lua_State *pzc_limits_open(struct pzc_limits *limits);
void pzc_limits_close(struct pzc_limits *limits, lua_State *lua);

/* The clock runs only between these two. */
void pzc_limits_resume(struct pzc_limits *limits, lua_State *lua);
void pzc_limits_pause(struct pzc_limits *limits);

/* While on, return_line holds the line of the last return from a Lua function. A state has a single
 * hook, which is why this shares a home with the clock. */
void pzc_limits_trace_returns(lua_State *lua, bool on);
