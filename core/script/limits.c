#include "script/limits.h"

#include "base/os.h"

#include <lauxlib.h>
#include <math.h>
#include <stdio.h>

enum { INSTRUCTIONS_PER_CHECK = 10000, GRACE_SECONDS = 1 };

static const char out_of_time[] = "the rules ran past their time limit";

static void *allocate(void *data, void *block, size_t old_size, size_t size) {
	struct pzc_limits *limits = data;
	const size_t most = (size_t)PZC_RULE_MEMORY_MIB << 20;
	const size_t others = limits->bytes - (block ? old_size : 0); /* else old_size is a type */
	if (size == 0) {
		free(block);
		limits->bytes = others;
		return NULL;
	}
	void *moved = size <= most - others ? realloc(block, size) : NULL;
	if (moved)
		limits->bytes = others + size;
	return moved;
}

static void hook(lua_State *lua, lua_Debug *event) {
	void *data;
	lua_getallocf(lua, &data);
	struct pzc_limits *limits = data;
	if (event->event == LUA_HOOKRET) {
		if (lua_getinfo(lua, "l", event) && event->currentline > 0)
			limits->return_line = event->currentline;
	} else if (pzc_clock() > limits->deadline) {
		/* From now on every instruction fails, so pcall cannot swallow the error. */
		lua_sethook(lua, hook, LUA_MASKCOUNT, 1);
		lua_pushfstring(lua, "%s; look for an endless loop", out_of_time);
		lua_error(lua);
	}
}

/* Hooks never fire inside C, where one backtracking string pattern can run for days. Rules run
 * before any output is touched, so ending the process loses nothing. */
static void *watch(void *data) {
	struct pzc_limits *limits = data;
	for (; !limits->closing; pzc_sleep(0.01))
		if (pzc_clock() > limits->deadline + GRACE_SECONDS) {
			fprintf(stderr, "%s: %s inside one library call; look for a slow string pattern\n",
			        limits->rule_file, out_of_time);
			_Exit(1);
		}
	return NULL;
}

lua_State *pzc_limits_open(struct pzc_limits *limits) {
	limits->seconds_left = PZC_RULE_SECONDS;
	limits->deadline = INFINITY;
	limits->watchdog = pzc_thread_start(watch, limits);
	return pzc_allocated(lua_newstate(allocate, limits));
}

void pzc_limits_close(struct pzc_limits *limits, lua_State *lua) {
	limits->closing = true;
	lua_close(lua);
	pzc_thread_join(limits->watchdog);
}

void pzc_limits_resume(struct pzc_limits *limits, lua_State *lua) {
	limits->deadline = pzc_clock() + limits->seconds_left;
	lua_sethook(lua, hook, LUA_MASKCOUNT, INSTRUCTIONS_PER_CHECK);
}

void pzc_limits_pause(struct pzc_limits *limits) {
	limits->seconds_left = limits->deadline - pzc_clock();
	limits->deadline = INFINITY;
}

void pzc_limits_trace_returns(lua_State *lua, bool on) {
	lua_sethook(lua, hook, LUA_MASKCOUNT | (on ? LUA_MASKRET : 0), lua_gethookcount(lua));
}
