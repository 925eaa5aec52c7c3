/* What every unit test includes: cmocka, scratch memory and files, and real data if there is any.
 *
 *     TEST(two_and_two_make_four) { assert_int_equal(2 + 2, 4); }
 *
 * A file needs no main and no list: its tests run in the order they are written. */
#pragma once

#include "base/buffer.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name)                                                   \
	static void name(void **state);                                  \
	__attribute__((constructor)) static void register_##name(void) { \
		register_test(#name, name, __LINE__);                        \
	}                                                                \
	static void name(__attribute__((unused)) void **state)

void register_test(const char *name, CMUnitTestFunction run, int line);

/* Emptied after each test. */
extern struct pzc_arena scratch;

/* A path in a folder that is removed after each test. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const void *bytes, size_t count);

/* A path in the folder of real data that $PZC_SHARED names. Skips the test if nothing is there. */
const char *shared_path(const char *name);

/* A whole file in scratch memory, with a zero byte after its end. */
struct pzc_buffer file_contents(const char *path);

/* Seeded afresh for each test. Both ranges include `least`; only the integers include `most`. */
int random_int(int least, int most);
double random_real(double least, double most);

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#define assert_near(actual, expected, tolerance) \
	check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* cmocka leaves a failed test by longjmp, but does not declare that. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() abort()
#endif
