#include "source/download.h"

#include "base/os.h"
#include "source/caps.h"
#include "source/strangers.h"

#include <curl/curl.h>
#include <math.h>

enum { TRIES = 4, QUERY_SECONDS = 180, QUEUE_SECONDS = 60, LONGEST_WAIT = 900 };

static const char public_server[] = "https://overpass-api.de";

struct client {
	const struct pzc_overpass_request *request;
	CURL *curl;
	const char *url;
	struct pzc_buffer *reply;
	struct pzc_error *error;
	char problem[CURL_ERROR_SIZE];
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

static size_t receive(char *bytes, size_t size, size_t count, void *data) {
	const struct client *client = data;
	pzc_put(client->reply, bytes, size * count);
	client->request->progress(client->reply->count);
	return client->reply->count <= PZC_MOST_JSON_BYTES ? count : 0;
}

static void prepare(struct client *client) {
	CURL *curl = client->curl;
	char *query = pzc_allocated(
	    curl_easy_escape(curl, query_for(&client->arena, client->request->bounds), 0));
	curl_easy_setopt(curl, CURLOPT_POSTFIELDS, pzc_arena_format(&client->arena, "data=%s", query));
	curl_free(query);
	curl_easy_setopt(curl, CURLOPT_URL, client->url);
	curl_easy_setopt(curl, CURLOPT_USERAGENT, "pzc/" PZC_VERSION);
	curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
	curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 30L);
	curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
	curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, (long)(QUERY_SECONDS + QUEUE_SECONDS));
	curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
	curl_easy_setopt(curl, CURLOPT_WRITEDATA, client);
	curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, client->problem);
}

/* False if no whole reply came. */
static bool ask(struct client *client, long *status) {
	client->reply->count = 0;
	client->request->progress(0);
	const CURLcode code = curl_easy_perform(client->curl);
	curl_easy_getinfo(client->curl, CURLINFO_RESPONSE_CODE, status);
	if (client->reply->count > PZC_MOST_JSON_BYTES)
		return pzc_fail(
		    client->error,
		    "the reply is over the limit of %d MiB; choose smaller bounds, or use a PBF extract",
		    PZC_MOST_JSON_BYTES >> 20);
	return code == CURLE_OK ||
	       pzc_fail(client->error, "%s (%s); check the connection and --server, and try again",
	                client->reply->count ? "the reply was cut short" : "there is no reply",
	                *client->problem ? client->problem : curl_easy_strerror(code));
}

/* Such as "HTTP 400 (Error: line 2: parse error)". */
static const char *answer_of(struct client *client, long status) {
	const char *words = pzc_page_words(&client->arena, pzc_buffer_text(client->reply));
	return pzc_arena_format(&client->arena, *words ? "HTTP %ld (%s)" : "HTTP %ld%s", status, words);
}

/* A redirect is not followed, because only the user chooses a server. */
static bool fail_as_refused(struct client *client, long status) {
	char *target = NULL;
	curl_easy_getinfo(client->curl, CURLINFO_REDIRECT_URL, &target);
	if (target)
		return pzc_fail(client->error,
		                "the server redirects (HTTP %ld) to %s; if you trust that address, give it "
		                "with --server",
		                status, target);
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
		long status;
		if (!ask(client, &status))
			return false;
		if (status == 200)
			return true;
		if (status != 429 && status < 500)
			return fail_as_refused(client, status);
		const char *cause = cause_of_delay(status);
		curl_off_t asked = 0;
		curl_easy_getinfo(client->curl, CURLINFO_RETRY_AFTER, &asked);
		if (attempt == TRIES || asked > LONGEST_WAIT)
			return pzc_fail(client->error, "%s: %s; try again later, or with smaller bounds", cause,
			                answer_of(client, status));
		const double seconds = fmax(ldexp(pause, attempt - 1), (double)asked);
		client->request->waiting(pzc_arena_format(&client->arena, "%s (HTTP %ld)", cause, status),
		                         seconds);
		pzc_sleep(seconds);
	}
}

bool pzc_overpass_download(const struct pzc_overpass_request *request, struct pzc_buffer *reply,
                           struct pzc_error *error) {
	const char *server = request->server && *request->server ? request->server : public_server;
	const bool is_public = strstr(server, strstr(public_server, "//"));
	struct client client = {.request = request,
	                        .curl = pzc_allocated(curl_easy_init()),
	                        .reply = reply,
	                        .error = error};
	client.url = interpreter_of(&client.arena, server);
	prepare(&client);
	const bool ok =
	    ask_until_served(&client, fmax(request->pause, is_public ? PZC_OVERPASS_PAUSE : 0)) ||
	    pzc_fail_in(error, "%s", client.url);
	curl_easy_cleanup(client.curl);
	pzc_arena_free(&client.arena);
	return ok;
}
