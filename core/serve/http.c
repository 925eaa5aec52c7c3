#include "serve/http.h"

#include "base/hash.h"
#include "base/os.h"

#include <microhttpd.h>
#include <nettle/memops.h>

#ifndef _WIN32 /* there the library's header brings it */
#include <netinet/in.h>
#endif

enum { MOST_CONNECTIONS = 64, IDLE_SECONDS = 120 };

struct pzc_http {
	struct MHD_Daemon *daemon;
	pzc_body_limit *limit;
	struct pzc_id secret;
	char hosts[2][32], address[96];
	struct pzc_exchanges waiting;
};

static const char *const usual_headers[][2] = {
    {"Cache-Control", "no-store"},
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
     "img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'; form-action 'none'"},
    {"Referrer-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
};

static void prepare(struct pzc_exchange *exchange, enum pzc_status status, const char *type,
                    struct pzc_blob bytes) {
	exchange->status = status;
	exchange->response = pzc_allocated(
	    MHD_create_response_from_buffer(bytes.count, (void *)bytes.items, MHD_RESPMEM_MUST_COPY));
	MHD_add_response_header(exchange->response, "Content-Type", type);
	for (size_t i = 0; i < PZC_COUNT(usual_headers); i++)
		MHD_add_response_header(exchange->response, usual_headers[i][0], usual_headers[i][1]);
}

void pzc_answer_text(struct pzc_exchange *exchange, enum pzc_status status, const char *text) {
	prepare(exchange, status, "text/plain; charset=utf-8",
	        (struct pzc_blob){(const uint8_t *)text, strlen(text)});
}

void pzc_answer(struct pzc_exchange *exchange, const char *type, struct pzc_blob bytes) {
	prepare(exchange, PZC_OK, type, bytes);
}

const char *pzc_exchange_value(const struct pzc_exchange *exchange, const char *name) {
	const char *value =
	    MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name);
	return value ? value : "";
}

static const char *header(const struct pzc_exchange *exchange, const char *name) {
	return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

/* Another site may have made its own name lead here, or may send a request from the user's browser.
 */
static bool is_from_own_page(const struct pzc_http *http, const struct pzc_exchange *exchange) {
	static const char scheme[] = "http://";
	const char *host = header(exchange, "Host"), *origin = header(exchange, "Origin");
	return host && (strcmp(host, http->hosts[0]) == 0 || strcmp(host, http->hosts[1]) == 0) &&
	       (!origin || (strncmp(origin, scheme, strlen(scheme)) == 0 &&
	                    strcmp(origin + strlen(scheme), host) == 0));
}

/* What follows the secret; NULL if the address does not start with that. */
static const char *path_of(const struct pzc_http *http, const char *url) {
	const bool known = strlen(url) >= PZC_ID_DIGITS + 2 && url[PZC_ID_DIGITS + 1] == '/' &&
	                   memeql_sec(url + 1, http->secret.text, PZC_ID_DIGITS);
	return known ? url + PZC_ID_DIGITS + 2 : NULL;
}

/* A body must declare its length, so that one too large is refused before it is read. */
static void admit(const struct pzc_http *http, struct pzc_exchange *exchange) {
	const char *length = header(exchange, "Content-Length");
	if (!exchange->path || !is_from_own_page(http, exchange))
		pzc_answer_text(exchange, PZC_FORBIDDEN, "Open the whole address that pzc serve printed.");
	else if (header(exchange, "Transfer-Encoding") ||
	         (length && strtoull(length, NULL, 10) > http->limit(exchange->path)))
		pzc_answer_text(exchange, PZC_TOO_LARGE, "That is more than pzc takes in one request.");
}

/* The library calls it for the headers, for each part of the body, at the end of that, and again
 * once the request is answered. */
static enum MHD_Result receive(void *context, struct MHD_Connection *connection, const char *url,
                               const char *method, const char *version, const char *bytes,
                               size_t *count, void **state) {
	(void)version;
	struct pzc_http *http = context;
	struct pzc_exchange *exchange = *state;
	if (!exchange) {
		*state = exchange = pzc_alloc(1, sizeof *exchange);
		*exchange = (struct pzc_exchange){method, path_of(http, url), .connection = connection};
		admit(http, exchange);
	} else if (*count) {
		pzc_put(&exchange->body, bytes, *count);
		*count = 0;
	} else if (!exchange->status) {
		exchange->arrival = pzc_clock();
		pzc_push(&http->waiting, exchange);
		MHD_suspend_connection(connection);
	}
	return exchange->status ? MHD_queue_response(connection, exchange->status, exchange->response)
	                        : MHD_YES;
}

static void forget(void *context, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode why) {
	(void)context, (void)connection, (void)why;
	struct pzc_exchange *exchange = *state;
	if (!exchange)
		return;
	if (exchange->response)
		MHD_destroy_response(exchange->response);
	free(exchange->body.items);
	free(exchange);
}

static bool listen_on_loopback(struct pzc_http *http, int port) {
	const struct sockaddr_in loopback = {.sin_family = AF_INET,
	                                     .sin_port = htons((uint16_t)port),
	                                     .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
	http->daemon =
	    MHD_start_daemon(MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, receive, http,
	                     MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_NOTIFY_COMPLETED, forget, NULL,
	                     MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
	                     MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
	return http->daemon;
}

struct pzc_http *pzc_http_open(int port, pzc_body_limit *limit, struct pzc_error *error) {
	struct pzc_http *http = pzc_alloc(1, sizeof *http);
	uint8_t secret[PZC_ID_DIGITS];
	if (!pzc_secret_bytes(secret, sizeof secret) || !listen_on_loopback(http, port)) {
		pzc_error_set(error,
		              "pzc serve cannot listen on port %d, which may be in use; choose "
		              "another --port, or leave it out",
		              port);
		free(http);
		return NULL;
	}
	port = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
	http->limit = limit;
	http->secret = pzc_id_of_bytes(secret, sizeof secret);
	snprintf(http->hosts[0], sizeof http->hosts[0], "127.0.0.1:%d", port);
	snprintf(http->hosts[1], sizeof http->hosts[1], "localhost:%d", port);
	snprintf(http->address, sizeof http->address, "http://%s/%s/", http->hosts[0],
	         http->secret.text);
	return http;
}

const char *pzc_http_address(const struct pzc_http *http) {
	return http->address;
}

const struct pzc_exchanges *pzc_http_turn(struct pzc_http *http, int milliseconds) {
	size_t kept = 0;
	PZC_EACH (exchange, &http->waiting)
		if ((*exchange)->status)
			MHD_resume_connection((*exchange)->connection);
		else
			http->waiting.items[kept++] = *exchange;
	const bool answered = kept < http->waiting.count;
	http->waiting.count = kept;
	MHD_run_wait(http->daemon, answered ? 0 : milliseconds);
	return &http->waiting;
}

/* The library must not be stopped while a request waits. */
void pzc_http_close(struct pzc_http *http) {
	if (!http)
		return;
	while (http->waiting.count) {
		PZC_EACH (exchange, &http->waiting)
			if (!(*exchange)->status)
				pzc_answer_text(*exchange, PZC_SERVER_ERROR, "pzc serve has stopped.");
		pzc_http_turn(http, 0);
	}
	MHD_stop_daemon(http->daemon);
	free(http->waiting.items);
	free(http);
}
