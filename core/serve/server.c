#include "serve/server.h"

#include "base/files.h"
#include "base/parallel.h"
#include "base/quote.h"
#include "preview/framing.h"
#include "serve/http.h"
#include "serve/jobs.h"
#include "serve/project.h"
#include "serve/tiles.h"
#include "viewer/page.h"

#include <limits.h>

enum { MOST_UPLOAD_BYTES = 256 << 20, FURTHEST_SQUARE = 1 << 20 };
enum { BUSY_MILLISECONDS = 2, IDLE_MILLISECONDS = 20, LONGEST_WAIT_SECONDS = 20 };

struct server {
	const struct pzc_serving *serving;
	struct pzc_project project;
	struct pzc_editions editions;
	struct pzc_tiler *tiler;
	bool has_sprites;
	const char *data_name; /* of the file that was dropped on pzc, or NULL */
	struct pzc_job job;
	struct pzc_buffer reply;
	struct pzc_arena scratch; /* lasts for one turn */

	struct pzc_exchange *tile_exchanges[PZC_TILES_AT_ONCE];
	struct pzc_tile tiles[PZC_TILES_AT_ONCE];
	size_t tile_count;
};

/* Answers the request, or leaves it waiting for a later turn. False leaves the error to be sent. */
typedef bool handler(struct server *server, struct pzc_exchange *exchange, struct pzc_error *error);

static bool send_json(struct server *server, struct pzc_exchange *exchange) {
	pzc_answer(exchange, "application/json", pzc_blob_of(&server->reply));
	return true;
}

static bool get_number(const struct pzc_exchange *exchange, const char *name, int least, int most,
                       int *number, struct pzc_error *error) {
	const char *text = pzc_exchange_value(exchange, name);
	char *end;
	const long value = strtol(text, &end, 10);
	*number = (int)value;
	return (*text && !*end && value >= least && value <= most) ||
	       pzc_fail(error, "%s must be a whole number from %d to %d", name, least, most);
}

static bool get_page(struct server *server, struct pzc_exchange *exchange,
                     struct pzc_error *error) {
	if (!pzc_viewer_live_page(server->serving->home, &server->reply, error))
		return false;
	pzc_answer(exchange, "text/html; charset=utf-8", pzc_blob_of(&server->reply));
	return true;
}

/* ---- The map ---- */

static void put_member(struct pzc_buffer *out, const char *name, const char *text) {
	pzc_put_format(out, "\"%s\":", name);
	pzc_quote_json(out, text ? text : "");
	pzc_put_u8(out, ',');
}

static void put_edition(struct pzc_buffer *out, const char *name, struct pzc_edition edition) {
	const struct pzc_box box = edition.squares;
	pzc_put_format(out, "\"%s\":{\"number\":%d,\"change\":%d,\"box\":[%d,%d,%d,%d]},", name,
	               edition.number, edition.change, box.x0, box.y0, pzc_box_width(box),
	               pzc_box_height(box));
}

/* It waits until the state differs from the one whose version is given as `after`. */
static bool get_state(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	(void)error;
	struct pzc_editions *editions = &server->editions;
	struct pzc_buffer *out = &server->reply;
	pzc_put_u8(out, '{');
	put_member(out, "rules", server->project.rule_file);
	put_member(out, "data", server->data_name);
	put_member(out, "problem", pzc_buffer_text(&editions->problem));
	put_edition(out, "whole", editions->whole);
	put_edition(out, "draft", editions->draft);
	pzc_put_format(out, "\"changes\":%d,\"busy\":%s,\"sprites\":%s,\"job\":", editions->changes,
	               pzc_editions_are_busy(editions) ? "true" : "false",
	               server->has_sprites ? "true" : "false");
	pzc_job_describe(&server->job, out);
	const struct pzc_id version = pzc_id_of_bytes(out->items, out->count);
	pzc_put_format(out, ",\"version\":\"%s\"}", version.text);
	return (strcmp(version.text, pzc_exchange_value(exchange, "after")) == 0 &&
	        pzc_clock() < exchange->arrival + LONGEST_WAIT_SECONDS) ||
	       send_json(server, exchange);
}

static bool get_piece(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	const char *name = pzc_exchange_value(exchange, "name");
	const bool picture = strcmp(name, "preview") == 0;
	int edition;
	if (!get_number(exchange, "edition", 1, INT_MAX, &edition, error))
		return false;
	const char *file = pzc_arena_format(&server->scratch, "%s.%s", name, picture ? "png" : "json");
	if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] ||
	    !pzc_file_read(pzc_edition_file(&server->scratch, server->editions.folder, edition, file),
	                   SIZE_MAX, &server->reply, error))
		pzc_answer_text(exchange, PZC_NOT_FOUND, "The map has changed since.");
	else
		pzc_answer(exchange, picture ? "image/png" : "application/json",
		           pzc_blob_of(&server->reply));
	return true;
}

/* It is drawn with others at the end of the turn. */
static bool get_tile(struct server *server, struct pzc_exchange *exchange,
                     struct pzc_error *error) {
	if (server->tile_count == PZC_TILES_AT_ONCE)
		return true;
	const char *view = pzc_exchange_value(exchange, "view");
	struct pzc_tile tile = {
	    .outlook = strcmp(view, "above") == 0 ? PZC_FROM_ABOVE : PZC_ISOMETRIC,
	    .sprites = server->has_sprites && strcmp(view, "sprites") == 0,
	};
	if (!get_number(exchange, "storey", PZC_LOWEST_LEVEL, PZC_UNCUT, &tile.storey, error) ||
	    !get_number(exchange, "z", 0, PZC_CLOSEST_ZOOM, &tile.zoom, error) ||
	    !get_number(exchange, "x", -FURTHEST_SQUARE, FURTHEST_SQUARE, &tile.at.x, error) ||
	    !get_number(exchange, "y", -FURTHEST_SQUARE, FURTHEST_SQUARE, &tile.at.y, error))
		return false;
	server->tile_exchanges[server->tile_count] = exchange;
	server->tiles[server->tile_count++] = tile;
	return true;
}

static void send_tiles(struct server *server) {
	pzc_tiler_draw(server->tiler, server->tiles, server->tile_count);
	for (size_t i = 0; i < server->tile_count; i++) {
		struct pzc_tile *tile = &server->tiles[i];
		if (tile->failed)
			pzc_answer_text(server->tile_exchanges[i], PZC_SERVER_ERROR, tile->error.message);
		else
			pzc_answer(server->tile_exchanges[i], "image/png", pzc_blob_of(&tile->png));
		free(tile->png.items);
	}
}

static bool post_focus(struct server *server, struct pzc_exchange *exchange,
                       struct pzc_error *error) {
	struct pzc_box box;
	if (!get_number(exchange, "x0", -FURTHEST_SQUARE, FURTHEST_SQUARE, &box.x0, error) ||
	    !get_number(exchange, "y0", -FURTHEST_SQUARE, FURTHEST_SQUARE, &box.y0, error) ||
	    !get_number(exchange, "x1", box.x0, FURTHEST_SQUARE, &box.x1, error) ||
	    !get_number(exchange, "y1", box.y0, FURTHEST_SQUARE, &box.y1, error))
		return false;
	pzc_editions_focus(&server->editions, box);
	pzc_answer_text(exchange, PZC_OK, "");
	return true;
}

/* ---- The edits ---- */

static bool get_edits(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	struct pzc_buffer text = {0}, *out = &server->reply;
	const bool ok = pzc_project_read_edits(&server->project, &text, error);
	pzc_put_u8(out, '{');
	put_member(out, "name", server->project.edits_name);
	put_member(out, "version", pzc_edits_version(&text).text);
	put_member(out, "text", pzc_buffer_text(&text));
	pzc_put_format(out, "\"used\":%s}",
	               pzc_project_uses_edits(&server->project) ? "true" : "false");
	free(text.items);
	return ok && send_json(server, exchange);
}

/* Only if the file is still of the version that the page has changed. With `use`, the rule file
 * gets the line that takes it in. The answer is the number of this change. */
static bool put_edits(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	struct pzc_project *project = &server->project;
	if (!pzc_project_read_edits(project, &server->reply, error))
		return false;
	if (strcmp(pzc_edits_version(&server->reply).text, pzc_exchange_value(exchange, "version")) !=
	    0) {
		pzc_answer_text(exchange, PZC_CONFLICT, "The edits were changed elsewhere meanwhile.");
		return true;
	}
	const bool link = *pzc_exchange_value(exchange, "use") && !pzc_project_uses_edits(project);
	if (!pzc_project_write_edits(project, &exchange->body, error) ||
	    (link && !pzc_project_use_edits(project, error)))
		return false;
	pzc_editions_changed(&server->editions);
	pzc_editions_step(&server->editions);
	pzc_answer_text(exchange, PZC_OK,
	                pzc_arena_format(&server->scratch, "%d", server->editions.changes));
	return true;
}

/* ---- The project ---- */

static bool get_files(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	(void)error;
	enum { MOST_FILES = 2000 };
	struct pzc_arena *arena = &server->scratch;
	const char *ending = pzc_exchange_value(exchange, "anywhere"), *folder = server->project.folder;
	const struct pzc_names names =
	    *ending ? pzc_files_list(arena, folder) : pzc_folder_list(arena, folder);
	size_t count = 0;
	pzc_put_u8(&server->reply, '[');
	PZC_EACH (name, &names)
		if (pzc_name_ends(*name, ending) && count < MOST_FILES) {
			pzc_put_text(&server->reply, count++ ? "," : "");
			pzc_quote_json(&server->reply, *name);
		}
	pzc_put_u8(&server->reply, ']');
	return send_json(server, exchange);
}

static bool put_file(struct server *server, struct pzc_exchange *exchange,
                     struct pzc_error *error) {
	const char *name = pzc_project_add_file(&server->project, pzc_exchange_value(exchange, "name"),
	                                        &exchange->body, error);
	if (name)
		pzc_quote_json(&server->reply, name);
	return name && send_json(server, exchange);
}

static void add_build_words(const struct server *server, struct pzc_names *words) {
	PZC_EACH (option, &server->serving->build_options)
		pzc_push(words, *option);
	pzc_push(words, "--");
	pzc_push(words, server->project.rule_file);
}

static bool open_project(struct server *server, const char *rule_file, struct pzc_error *error) {
	struct pzc_editions *editions = &server->editions;
	if (!pzc_project_open(&server->project, rule_file, error))
		return false;
	pzc_push(&editions->command, server->serving->program);
	pzc_push(&editions->command, "--worker");
	pzc_push(&editions->command,
	         pzc_arena_format(&editions->arena, "--editions=%s", editions->folder));
	add_build_words(server, &editions->command);
	pzc_push(&editions->command, NULL);
	return true;
}

static bool post_open(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	const char *path =
	    pzc_project_file(&server->project, pzc_exchange_value(exchange, "name"), error);
	if (!path || !open_project(server, path, error))
		return false;
	pzc_answer_text(exchange, PZC_OK, "");
	return true;
}

/* The answer is the job's number. It frees the words. */
static bool start_job(struct server *server, struct pzc_exchange *exchange, struct pzc_names words,
                      struct pzc_error *error) {
	const bool ok = pzc_job_start(&server->job, words, error);
	free(words.items);
	if (ok)
		pzc_answer_text(exchange, PZC_OK,
		                pzc_arena_format(&server->scratch, "%d", server->job.number));
	return ok;
}

static struct pzc_names command_of(const struct server *server, const char *name) {
	struct pzc_names words = {0};
	pzc_push(&words, server->serving->program);
	pzc_push(&words, name);
	return words;
}

/* pzc init checks each value, and reads nothing outside the folder. */
static bool post_init(struct server *server, struct pzc_exchange *exchange,
                      struct pzc_error *error) {
	static const char *const options[] = {"source", "bounds", "preset"};
	struct pzc_names words = command_of(server, "init");
	for (size_t i = 0; i < PZC_COUNT(options); i++)
		if (*pzc_exchange_value(exchange, options[i]))
			pzc_push(&words, pzc_arena_format(&server->scratch, "--%s=%s", options[i],
			                                  pzc_exchange_value(exchange, options[i])));
	pzc_push(&words, "--");
	pzc_push(&words, pzc_exchange_value(exchange, "name"));
	return start_job(server, exchange, words, error);
}

static bool post_fetch(struct server *server, struct pzc_exchange *exchange,
                       struct pzc_error *error) {
	struct pzc_names words = command_of(server, "fetch");
	pzc_push(&words, "--");
	pzc_push(&words, server->project.rule_file);
	return start_job(server, exchange, words, error);
}

static bool post_build(struct server *server, struct pzc_exchange *exchange,
                       struct pzc_error *error) {
	static const char *const extras[] = {"install", "zip", "workshop"};
	struct pzc_names words = command_of(server, "--worker");
	pzc_push(&words, "--stages");
	for (size_t i = 0; i < PZC_COUNT(extras); i++)
		if (*pzc_exchange_value(exchange, extras[i]))
			pzc_push(&words, pzc_arena_format(&server->scratch, "--%s", extras[i]));
	if (*pzc_exchange_value(exchange, "zomboid"))
		pzc_push(&words, pzc_arena_format(&server->scratch, "--zomboid=%s",
		                                  pzc_exchange_value(exchange, "zomboid")));
	add_build_words(server, &words);
	return start_job(server, exchange, words, error);
}

/* ---- Serving ---- */

enum need { ALWAYS, WITH_RULES, WITHOUT_RULES };

static const struct route {
	const char *method, *path;
	handler *handle;
	enum need need;
} routes[] = {
    {"GET", "", get_page, ALWAYS},
    {"GET", "state", get_state, ALWAYS},
    {"GET", "files", get_files, ALWAYS},
    {"PUT", "file", put_file, WITHOUT_RULES},
    {"POST", "init", post_init, WITHOUT_RULES},
    {"POST", "open", post_open, WITHOUT_RULES},
    {"GET", "piece", get_piece, WITH_RULES},
    {"GET", "tile", get_tile, WITH_RULES},
    {"POST", "focus", post_focus, WITH_RULES},
    {"GET", "edits", get_edits, WITH_RULES},
    {"PUT", "edits", put_edits, WITH_RULES},
    {"POST", "fetch", post_fetch, WITH_RULES},
    {"POST", "build", post_build, WITH_RULES},
};

static size_t body_limit(const char *path) {
	return strcmp(path, "file") == 0    ? MOST_UPLOAD_BYTES
	       : strcmp(path, "edits") == 0 ? PZC_MOST_EDITS_BYTES
	                                    : 0;
}

static void handle(struct server *server, struct pzc_exchange *exchange) {
	const enum need barred = server->project.rule_file ? WITHOUT_RULES : WITH_RULES;
	struct pzc_error error;
	server->reply.count = 0;
	for (const struct route *route = routes; route < routes + PZC_COUNT(routes); route++)
		if (route->need != barred && strcmp(route->method, exchange->method) == 0 &&
		    strcmp(route->path, exchange->path) == 0) {
			if (!route->handle(server, exchange, &error))
				pzc_answer_text(exchange, PZC_BAD_REQUEST, error.message);
			return;
		}
	pzc_answer_text(exchange, PZC_NOT_FOUND, "pzc serve cannot do that now; load the page again.");
}

static void take_turn(struct server *server, struct pzc_http *http) {
	const int wait = server->tile_count                       ? 0
	                 : server->editions.drafter.making.number ? BUSY_MILLISECONDS
	                                                          : IDLE_MILLISECONDS;
	const struct pzc_exchanges *waiting = pzc_http_turn(http, wait);
	if (server->project.rule_file)
		pzc_editions_step(&server->editions);
	pzc_job_step(&server->job);
	server->tile_count = 0;
	PZC_EACH (exchange, waiting)
		handle(server, *exchange);
	if (server->tile_count)
		send_tiles(server);
	pzc_arena_free(&server->scratch);
}

static bool take_data_file(struct server *server, const char *path, struct pzc_error *error) {
	struct pzc_buffer bytes = {0};
	const bool ok = pzc_file_read(path, MOST_UPLOAD_BYTES, &bytes, error) &&
	                (server->data_name = pzc_project_add_file(
	                     &server->project, strrchr(path, '/') + 1, &bytes, error));
	free(bytes.items);
	return ok;
}

static bool serve_in(struct server *server, const char *folder, struct pzc_error *error) {
	const struct pzc_serving *serving = server->serving;
	server->editions.folder = folder;
	server->job.log = pzc_path_in(&server->project.arena, folder, "job.log");
	if (serving->rule_file && !open_project(server, serving->rule_file, error))
		return false;
	if (serving->data_file && !take_data_file(server, serving->data_file, error))
		return false;
	const int jobs = pzc_job_count(serving->jobs);
	server->tiler = pzc_tiler_new(&server->editions, serving->game, jobs, error);
	server->has_sprites = server->tiler && serving->game;
	if (!server->tiler && serving->game_is_found)
		server->tiler = pzc_tiler_new(&server->editions, NULL, jobs, error);
	struct pzc_http *http = server->tiler ? pzc_http_open(serving->port, body_limit, error) : NULL;
	if (!http)
		return false;
	serving->announce(pzc_http_address(http));
	while (pzc_stop_check(error))
		take_turn(server, http);
	pzc_http_close(http);
	return true;
}

bool pzc_serve(const struct pzc_serving *serving, struct pzc_error *error) {
	struct server server = {serving, .project.folder = "."};
	pzc_stop_defer();
	const char *folder = pzc_temporary_folder(&server.project.arena, error);
	const bool ok = folder && serve_in(&server, folder, error);
	pzc_job_stop(&server.job);
	pzc_tiler_free(server.tiler);
	pzc_editions_free(&server.editions);
	if (folder)
		pzc_path_remove(folder, &(struct pzc_error){0});
	pzc_arena_free(&server.project.arena);
	free(server.reply.items);
	pzc_stop_allow();
	return ok;
}
