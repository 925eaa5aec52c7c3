/* An HTTP server for one user's browser. It listens on loopback only, and takes only requests that
 * know its secret. All its work is done on the caller's thread, within pzc_http_turn. */
#pragma once

#include "base/buffer.h"

enum pzc_status {
	PZC_OK = 200,
	PZC_BAD_REQUEST = 400,
	PZC_FORBIDDEN = 403,
	PZC_NOT_FOUND = 404,
	PZC_CONFLICT = 409,
	PZC_TOO_LARGE = 413,
	PZC_SERVER_ERROR = 500,
};

/* A whole request, which waits until it is answered. */
struct pzc_exchange {
	const char *method, *path; /* the path is what follows the secret and its slash */
	struct pzc_buffer body;
	double arrival; /* by pzc_clock */
	struct MHD_Connection *connection;
	struct MHD_Response *response;
	enum pzc_status status; /* 0 while it waits */
};

struct pzc_exchanges {
	struct pzc_exchange **items;
	size_t count, capacity;
};

/* The most bytes that a request for this path may bring. */
typedef size_t pzc_body_limit(const char *path);

/* Port 0 takes any that is free. */
struct pzc_http *pzc_http_open(int port, pzc_body_limit *limit, struct pzc_error *error);
void pzc_http_close(struct pzc_http *http);

/* Of the page, with the secret in it. */
const char *pzc_http_address(const struct pzc_http *http);

/* Sends and receives for at most that long, and lists the requests that wait, the oldest first. */
const struct pzc_exchanges *pzc_http_turn(struct pzc_http *http, int milliseconds);

/* A value from the query string; empty if there is none. */
const char *pzc_exchange_value(const struct pzc_exchange *exchange, const char *name);

/* Both copy what they are given. */
void pzc_answer(struct pzc_exchange *exchange, const char *type, struct pzc_blob bytes);
void pzc_answer_text(struct pzc_exchange *exchange, enum pzc_status status, const char *text);
