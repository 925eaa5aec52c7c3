#include "script/limits.h"

#include "base/os.h"

#include <lauxlib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { INSTRUCTIONS_PER_CHECK = 10000, GRACE_SECONDS = 1 };

static const char out_of_time[] = "the rules ran past their time limit";

/* Nearly all of Lua's blocks are small and short-lived, so freed ones are kept by size and used
 * again. What is kept still counts against the limit. */
static void *take_block(struct pzc_limits *limits, size_t size) {
	const size_t class = (size + PZC_BLOCK_STEP - 1) / PZC_BLOCK_STEP;
	void *block = class < PZC_BLOCK_CLASSES ? limits->spare[class] : NULL;
	if (block) {
		limits->spare[class] = *(void **)block;
		__builtin_prefetch(limits->spare[class]); /* the collector freed it long ago */
		return block;
	}
	if (size > ((size_t)PZC_RULE_MEMORY_MIB << 20) - limits->bytes)
		return NULL;
	block = class < PZC_BLOCK_CLASSES ? pzc_arena_alloc(&limits->small, class, PZC_BLOCK_STEP)
	                                  : malloc(size);
	limits->bytes += block ? size : 0;
	return block;
}

static void give_back(struct pzc_limits *limits, void *block, size_t size) {
	const size_t class = (size + PZC_BLOCK_STEP - 1) / PZC_BLOCK_STEP;
	if (class < PZC_BLOCK_CLASSES) {
		*(void **)block = limits->spare[class];
		limits->spare[class] = block;
	} else {
		limits->bytes -= size;
		free(block);
	}
}

static void *allocate(void *data, void *block, size_t old_size, size_t size) {
	void *moved = size ? take_block(data, size) : NULL;
	if (!block || (size && !moved)) /* without a block, old_size is a type */
		return moved;
	if (moved)
		memcpy(moved, block, size < old_size ? size : old_size);
	give_back(data, block, old_size);
	return moved;
}

static void hook(lua_State *lua, lua_Debug *event) {
	void *data;
	lua_getallocf(lua, &data);
	struct pzc_limits *limits = data;
	if (event->event == LUA_HOOKRET) {
		if (lua_getinfo(lua, "l", event) && event->currentline > 0)
			limits->return_line = event->currentline;
	} else if (pzc_cpu_clock_read(limits->clock) > limits->deadline) {
		/* From now on every instruction fails, so pcall cannot swallow the error. */
		lua_sethook(lua, hook, LUA_MASKCOUNT, 1);
		lua_pushfstring(lua, "%s; look for an endless loop", out_of_time);
		lua_error(lua);
	}
}

/* Hooks never fire inside C, where one backtracking string pattern can run for days. Rules run
 * before any output is replaced, so ending the process loses nothing. */
static void *watch(void *data) {
	struct pzc_limits *limits = data;
	for (; !limits->closing; pzc_sleep(0.01))
		if (pzc_cpu_clock_read(limits->clock) > limits->deadline + GRACE_SECONDS) {
			fprintf(stderr, "%s: %s inside one library call; look for a slow string pattern\n",
			        limits->rule_file, out_of_time);
			_Exit(1);
		}
	return NULL;
}

lua_State *pzc_limits_open(struct pzc_limits *limits) {
	limits->clock = pzc_cpu_clock_of_thread();
	limits->seconds_left = PZC_RULE_SECONDS;
	limits->deadline = INFINITY;
	limits->watchdog = pzc_thread_start(watch, limits);
	return pzc_allocated(lua_newstate(allocate, limits));
}

void pzc_limits_close(struct pzc_limits *limits, lua_State *lua) {
	limits->closing = true;
	lua_close(lua);
	pzc_arena_free(&limits->small);
	pzc_thread_join(limits->watchdog);
}

void pzc_limits_resume(struct pzc_limits *limits, lua_State *lua) {
	limits->deadline = pzc_cpu_clock_read(limits->clock) + limits->seconds_left;
	lua_sethook(lua, hook, LUA_MASKCOUNT, INSTRUCTIONS_PER_CHECK);
}

void pzc_limits_pause(struct pzc_limits *limits) {
	limits->seconds_left = limits->deadline - pzc_cpu_clock_read(limits->clock);
	limits->deadline = INFINITY;
}

void pzc_limits_trust(lua_State *lua) {
	lua_sethook(lua, NULL, 0, 0);
}

void pzc_limits_call(lua_State *lua, int arguments) {
	const int mask = lua_gethookmask(lua);
	const int count = mask ? lua_gethookcount(lua) : INSTRUCTIONS_PER_CHECK;
	lua_sethook(lua, hook, LUA_MASKCOUNT | LUA_MASKRET, count);
	lua_call(lua, arguments, 1);
	lua_sethook(lua, hook, mask, lua_gethookcount(lua));
}

void pzc_limits_call_trusted(lua_State *lua) {
	const int mask = lua_gethookmask(lua), count = lua_gethookcount(lua);
	pzc_limits_trust(lua);
	lua_call(lua, 0, 0);
	lua_sethook(lua, hook, mask, count);
}
