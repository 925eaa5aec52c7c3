/* Errors are sentences for the user: where, what, and what to do next. A function that can fail
 * returns false or NULL and fills the caller's pzc_error. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#if defined __MINGW32__ && !defined __clang__ /* whose "printf" is Microsoft's */
#define PZC_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PZC_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

struct pzc_error {
	char message[1024];
};

void pzc_error_set(struct pzc_error *error, const char *format, ...) PZC_PRINTF(2, 3);

/* Puts a location before the message, for a caller that knows more than the callee did. */
void pzc_error_locate(struct pzc_error *error, const char *format, ...) PZC_PRINTF(2, 3);

/* Puts what to do next after the message, likewise. */
void pzc_error_advise(struct pzc_error *error, const char *format, ...) PZC_PRINTF(2, 3);

/* All are false, so that `return pzc_fail(...)` reports and fails at once. */
#define pzc_fail(...) (pzc_error_set(__VA_ARGS__), false)
#define pzc_fail_in(...) (pzc_error_locate(__VA_ARGS__), false)
#define pzc_fail_advising(...) (pzc_error_advise(__VA_ARGS__), false)

static inline const char *pzc_plural(size_t count) {
	return count == 1 ? "" : "s";
}
