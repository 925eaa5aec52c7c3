/* pzc fetch: downloads a map's place. */
#include "cli/build.h"
#include "cli/progress.h"
#include "script/script.h"
#include "source/download.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static struct {
	const char *server;
	bool replace;
	double pause;
} given = {.pause = PZC_OVERPASS_PAUSE};

static const char *take_server(void *field, const char *value) {
	*(const char **)field = value;
	return strncmp(value, "http", 4) == 0 ? NULL : "a URL that starts with https:// or http://";
}

static const char *take_pause(void *field, const char *value) {
	double *seconds = field;
	return pzc_parse_numbers(value, seconds, 1) && *seconds >= 0 && *seconds <= 3600
	           ? NULL
	           : "seconds from 0 to 3600";
}

static const struct pzc_option options[] = {
    {.like = "--bounds", .help = "the area to download, in degrees"},
    {"--out FILE", "where to save it instead", .like = "--out"},
    {"--replace", "replace the file if it is there", pzc_take_flag, .field = &given.replace},
    {"--server URL", "an Overpass server (default: $PZC_SERVER, or overpass-api.de)", take_server,
     .field = &given.server},
    {"--pause SECONDS", "the first wait for a busy server of your own (default: 30)", take_pause,
     .field = &given.pause},
    {.like = "--help"},
    {0},
};

struct fetch {
	struct pzc_error *error;
	struct pzc_script *script;
	struct pzc_overpass_request request;
	const char *path;
	struct pzc_buffer reply;
	size_t features;
	struct pzc_notes notes;
	struct pzc_arena arena;
};

static bool load_rules(struct fetch *fetch) {
	struct pzc_settings settings;
	struct pzc_projection projection;
	if (!pzc_request_load_rules(&pzc_asked, fetch->script, true, &settings, fetch->error))
		return false;
	if (!settings.bounds_location)
		return pzc_fail(fetch->error,
		                "%s: the map has no bounds to download; add bounds = { west = ..., south = "
		                "..., east = ..., north = ... }, or pass --bounds=W,S,E,N",
		                pzc_asked.rule_file);
	if (!pzc_projection_init(&projection, settings.reference, fetch->error))
		return pzc_fail_in(fetch->error, "%s", settings.bounds_location);
	fetch->request.bounds = settings.reference.bounds;
	fetch->path =
	    pzc_asked.out ? pzc_asked.out : pzc_script_first_source(fetch->script, fetch->error);
	return fetch->path;
}

static bool check_destination(struct fetch *fetch) {
	const enum pzc_path_kind kind = pzc_path_kind(fetch->path);
	if (kind == PZC_PATH_FILE && !given.replace)
		return pzc_fail(fetch->error,
		                "%s: it is there already; pass --replace to download it again",
		                fetch->path);
	return kind == PZC_PATH_MISSING || kind == PZC_PATH_FILE ||
	       pzc_fail(fetch->error, "%s: this is not a file; name one with --out", fetch->path);
}

static void show_bytes(size_t count) {
	char text[64];
	snprintf(text, sizeof text, "Downloading: %.1f MB", (double)count / 1e6);
	pzc_progress_status(count ? text : "Waiting for the server");
}

static void show_wait(const char *cause, double seconds) {
	pzc_progress_clear();
	fprintf(stderr, "%s; trying again in %g s\n", cause, seconds);
}

static bool download(struct fetch *fetch) {
	struct pzc_overpass_request *request = &fetch->request;
	request->server = given.server ? given.server : getenv("PZC_SERVER");
	request->pause = given.pause;
	request->progress = show_bytes;
	request->waiting = show_wait;
	const bool ok = pzc_overpass_download(request, &fetch->reply, fetch->error);
	pzc_progress_clear();
	return ok;
}

/* A reply is whole if a build could read it. */
static bool check_reply(struct fetch *fetch, const char *draft) {
	struct pzc_features features;
	struct pzc_error cause;
	const bool ok =
	    pzc_sources_read(&(struct pzc_sources){.items = &draft, .count = 1}, &features, &cause);
	fetch->features = features.count;
	pzc_features_free(&features);
	if (!ok) {
		const size_t name = strncmp(cause.message, draft, strlen(draft)) ? 0 : strlen(draft);
		return pzc_fail(fetch->error, "%s is not saved: the server's reply%s%s", fetch->path,
		                name ? "" : ": ", cause.message + name);
	}
	return fetch->features ||
	       pzc_fail(fetch->error,
	                "%s is not saved: the server has nothing inside the bounds; check that "
	                "longitude and latitude are not swapped",
	                fetch->path);
}

static bool save(struct fetch *fetch) {
	const char *draft = pzc_arena_format(&fetch->arena, "%s.%" PRIx64 ".part", fetch->path,
	                                     (uint64_t)(pzc_clock() * 1e9));
	struct pzc_error ignored;
	pzc_stop_defer();
	const bool ok = pzc_folder_make(pzc_path_folder(&fetch->arena, draft), fetch->error) &&
	                pzc_file_write(draft, &fetch->reply, fetch->error) &&
	                check_reply(fetch, draft) && pzc_path_rename(draft, fetch->path, fetch->error);
	pzc_path_remove(draft, &ignored);
	pzc_stop_allow();
	return ok;
}

static bool run(struct pzc_error *error) {
	struct fetch fetch = {.error = error};
	fetch.script = pzc_script_open(pzc_asked.home, &fetch.notes);
	const bool ok =
	    load_rules(&fetch) && check_destination(&fetch) && download(&fetch) && save(&fetch);
	if (ok)
		printf("Saved %s: %.1f MB, %zu feature%s.\n"
		       "The data is (c) OpenStreetMap contributors, under the ODbL.\n",
		       fetch.path, (double)fetch.reply.count / 1e6, fetch.features,
		       pzc_plural(fetch.features));
	pzc_script_close(fetch.script);
	free(fetch.reply.items);
	pzc_notes_free(&fetch.notes);
	pzc_arena_free(&fetch.arena);
	return ok;
}

const struct pzc_command pzc_fetch_command = {
    .name = "fetch",
    .listed = "RULES.lua",
    .summary = "download its place; see pzc fetch --help",
    .usage = "pzc fetch RULES.lua [options]",
    .about = "Downloads the map's bounds from OpenStreetMap, and saves them as its first source.",
    .options = options,
    .runs_lua = true,
    .take_operands = pzc_take_rule_file,
    .run = run,
};
