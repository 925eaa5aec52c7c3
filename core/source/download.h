/* A polite client of the Overpass API: one request, and a few more only if the server is busy. */
#pragma once

#include "base/buffer.h"
#include "geo/shape.h"

/* The seconds that the public server's operators ask for after a refusal. */
enum { PZC_OVERPASS_PAUSE = 30 };

struct pzc_overpass_request {
	const char *server; /* NULL or empty for the public one */
	struct pzc_extent bounds;
	double pause; /* seconds before the second try; it doubles for each one after */
	void (*progress)(size_t bytes);
	void (*waiting)(const char *cause, double seconds);
};

/* True if the server sent all of a reply that it calls good, which may still report an error. */
bool pzc_overpass_download(const struct pzc_overpass_request *request, struct pzc_buffer *reply,
                           struct pzc_error *error);
