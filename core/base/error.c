#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void pzc_error_set(struct pzc_error *error, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->message, sizeof error->message, format, arguments);
	va_end(arguments);
}

void pzc_error_locate(struct pzc_error *error, const char *format, ...) {
	const struct pzc_error cause = *error;
	struct pzc_error place;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(place.message, sizeof place.message, format, arguments);
	va_end(arguments);
	/* A place may quote a user's id of any length, and must leave room for the cause. */
	pzc_error_set(error, "%.*s: %s", (int)sizeof place.message / 2, place.message, cause.message);
}

void pzc_error_advise(struct pzc_error *error, const char *format, ...) {
	const struct pzc_error cause = *error;
	struct pzc_error advice;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(advice.message, sizeof advice.message, format, arguments);
	va_end(arguments);
	pzc_error_set(error, "%s; %s", cause.message, advice.message);
}
