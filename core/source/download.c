#include "source/download.h"

#include "base/os.h"
#include "source/caps.h"
#include "source/post.h"
#include "source/strangers.h"

#include <ctype.h>
#include <math.h>

enum { TRIES = 4, QUERY_SECONDS = 180, QUEUE_SECONDS = 60, LONGEST_WAIT = 900 };

static const char public_server[] = "https://overpass-api.de";

struct client {
	const struct pzc_overpass_request *request;
	struct pzc_post post;
	struct pzc_reply head;
	struct pzc_buffer *reply;
	struct pzc_error *error;
	struct pzc_arena arena;
};

/* A rule's function may look at any tag of any neighbour, so the query names no tags. A box finds
 * only outlines that touch it; is_in adds the lake or forest that surrounds it. */
static const char *query_for(struct pzc_arena *arena, struct pzc_extent bounds) {
	const struct pzc_point centre = pzc_extent_centre(bounds);
	const char *box = pzc_arena_format(arena, "%.7f,%.7f,%.7f,%.7f", bounds.least.y, bounds.least.x,
	                                   bounds.most.y, bounds.most.x);
	return pzc_arena_format(arena,
	                        "[out:json][timeout:%d];\n"
	                        "is_in(%.7f,%.7f)->.enclosing;\n"
	                        "(\n"
	                        "  node(%s)(if:count_tags()>0);\n"
	                        "  way(%s);\n"
	                        "  relation(%s)[type~\"^(multipolygon|boundary)$\"];\n"
	                        "  way(pivot.enclosing);\n"
	                        "  relation(pivot.enclosing)[type=multipolygon];\n"
	                        ");\n"
	                        "out geom;\n",
	                        QUERY_SECONDS, centre.y, centre.x, box, box, box);
}

/* Lists of servers give them with and without the path. */
static const char *interpreter_of(struct pzc_arena *arena, const char *server) {
	int length = (int)strlen(server);
	while (length && server[length - 1] == '/')
		length--;
	return pzc_arena_format(arena, "%.*s%s", length, server,
	                        strstr(server, "/interpreter") ? "" : "/api/interpreter");
}

static void put_form(struct pzc_buffer *form, const char *query) {
	pzc_put_text(form, "data=");
	for (; *query; query++)
		pzc_put_format(form, isalnum((unsigned char)*query) ? "%c" : "%%%02X", *query);
}

/* False if no whole reply came. */
static bool ask(struct client *client) {
	struct pzc_error cause;
	client->reply->count = 0;
	client->request->progress(0);
	const bool whole = pzc_post(&client->post, &client->head, client->reply, &cause);
	if (client->reply->count > PZC_MOST_JSON_BYTES)
		return pzc_fail(
		    client->error,
		    "the reply is over the limit of %d MiB; choose smaller bounds, or use a PBF extract",
		    PZC_MOST_JSON_BYTES >> 20);
	return whole ||
	       pzc_fail(client->error, "%s (%s); check the connection and --server, and try again",
	                client->reply->count ? "the reply was cut short" : "there is no reply",
	                cause.message);
}

/* Such as "HTTP 400 (Error: line 2: parse error)". */
static const char *answer_of(struct client *client, long status) {
	const char *words = pzc_page_words(&client->arena, pzc_buffer_text(client->reply));
	return pzc_arena_format(&client->arena, *words ? "HTTP %ld (%s)" : "HTTP %ld%s", status, words);
}

/* A redirect is not followed, because only the user chooses a server. */
static bool fail_as_refused(struct client *client, long status) {
	if (*client->head.location)
		return pzc_fail(client->error,
		                "the server redirects (HTTP %ld) to %s; if you trust that address, give it "
		                "with --server",
		                status, client->head.location);
	return pzc_fail(client->error, "the server refused with %s; check --server",
	                answer_of(client, status));
}

static const char *cause_of_delay(long status) {
	if (status == 429)
		return "the server has no free slot for this address";
	return status == 503 || status == 504 ? "the server is too busy" : "the server failed";
}

static bool ask_until_served(struct client *client, double pause) {
	for (int attempt = 1;; attempt++) {
		if (!ask(client))
			return false;
		const long status = client->head.status;
		if (status == 200)
			return true;
		if (status != 429 && status < 500)
			return fail_as_refused(client, status);
		const char *cause = cause_of_delay(status);
		const double asked = client->head.retry_after;
		if (attempt == TRIES || asked > LONGEST_WAIT)
			return pzc_fail(client->error, "%s: %s; try again later, or with smaller bounds", cause,
			                answer_of(client, status));
		const double seconds = fmax(ldexp(pause, attempt - 1), asked);
		client->request->waiting(pzc_arena_format(&client->arena, "%s (HTTP %ld)", cause, status),
		                         seconds);
		pzc_sleep(seconds);
	}
}

bool pzc_overpass_download(const struct pzc_overpass_request *request, struct pzc_buffer *reply,
                           struct pzc_error *error) {
	const char *server = request->server && *request->server ? request->server : public_server;
	const bool is_public = strstr(server, strstr(public_server, "//"));
	struct client client = {.request = request, .reply = reply, .error = error};
	struct pzc_buffer form = {0};
	put_form(&form, query_for(&client.arena, request->bounds));
	client.post =
	    (struct pzc_post){interpreter_of(&client.arena, server), pzc_buffer_text(&form),
	                      QUERY_SECONDS + QUEUE_SECONDS, PZC_MOST_JSON_BYTES, request->progress};
	const bool ok =
	    ask_until_served(&client, fmax(request->pause, is_public ? PZC_OVERPASS_PAUSE : 0)) ||
	    pzc_fail_in(error, "%s", client.post.url);
	free(form.items);
	pzc_arena_free(&client.arena);
	return ok;
}
