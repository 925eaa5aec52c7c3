#include "check/server.h"

#include "base/hash.h"
#include "zomboid/read/game.h"

#include <ctype.h>

enum { START_SECONDS = 900, STOP_SECONDS = 120, LAST_LINES = 5 };

#ifdef _WIN32
static const char start_script[] = "StartServer64.bat";
#else
static const char start_script[] = "start-server.sh";
#endif

static const char started[] = "SERVER STARTED";

/* A line of the log is about the map if it has a word from each list, in any case. */
static const char *const trouble_words[] = {"error", "exception", "warn", "missing", "not found"};
static const char *const map_words[] = {
    "lotheader", "lotpack",  "chunkdata",  "biomemap",   "worldmap",    "map.info", "media/maps",
    "isolot",    "metagrid", "cellloader", "spawnpoint", "objects.lua", "tile",     "required mod"};

struct trial {
	const char *folder, *cache, *log_file;
	struct pzc_mod_info mod;
	struct pzc_buffer log;
	struct pzc_findings *findings;
	struct pzc_arena arena;
};

static bool copy_mods(struct trial *trial, struct pzc_error *error) {
	struct pzc_arena *arena = &trial->arena;
	const struct pzc_names required =
	    pzc_required_mods(arena, &trial->mod, trial->folder, trial->findings);
	bool ok = pzc_files_copy(trial->mod.folder,
	                         pzc_arena_format(arena, "%s/mods/checked", trial->cache), error);
	for (size_t i = 0; ok && i < required.count; i++)
		ok = pzc_files_copy(required.items[i],
		                    pzc_arena_format(arena, "%s/mods/required%zu", trial->cache, i), error);
	return ok;
}

/* As a build tells the owner of a server to. */
static bool write_settings(struct trial *trial, struct pzc_error *error) {
	const char *folder = pzc_arena_format(&trial->arena, "%s/Server", trial->cache);
	struct pzc_buffer settings = {0};
	pzc_put_server_lines(&settings, &trial->mod, "");
	/* Nobody is to join, and the user's router is to be left alone. */
	pzc_put_text(&settings, "Public=false\nOpen=false\nUPnP=false\n");
	const bool ok =
	    pzc_folder_make(folder, error) &&
	    pzc_file_write(pzc_arena_format(&trial->arena, "%s/pzc.ini", folder), &settings, error) &&
	    (!trial->mod.spawn_regions ||
	     pzc_file_copy(trial->mod.spawn_regions,
	                   pzc_path_in(&trial->arena, folder, "pzc_spawnregions.lua"), error));
	free(settings.items);
	return ok;
}

/* Waits until the log has the `awaited` words, if there are any, or the server has ended. */
static bool await(struct trial *trial, struct pzc_process *server, const char *awaited, int seconds,
                  struct pzc_error *error) {
	enum { MOST_LOG_BYTES = 256 << 20 };
	for (const double deadline = pzc_clock() + seconds; pzc_clock() < deadline; pzc_sleep(0.2)) {
		const bool running = pzc_process_is_running(server);
		trial->log.count = 0;
		if (!pzc_stop_check(error) ||
		    !pzc_file_read(trial->log_file, MOST_LOG_BYTES, &trial->log, error))
			return false;
		if (awaited ? strstr(pzc_buffer_text(&trial->log), awaited) != NULL : !running)
			return true;
		if (!running)
			return pzc_fail(error, "%s: the server ended before it had started", trial->folder);
	}
	return pzc_fail(error, "%s: the server did not %s within %d seconds", trial->folder,
	                awaited ? "start" : "stop", seconds);
}

static bool run(struct trial *trial, const char *script, struct pzc_error *error) {
	const char *cache_option = pzc_arena_format(&trial->arena, "-cachedir=%s", trial->cache);
	const struct pzc_id password =
	    pzc_id_of(trial->cache, pzc_arena_format(&trial->arena, "%.9f", pzc_clock()));
	const char *const arguments[] = {script, cache_option,     "-nosteam",    "-servername",
	                                 "pzc",  "-adminpassword", password.text, NULL};
	trial->log_file = pzc_arena_format(&trial->arena, "%s/console.log", trial->cache);
	struct pzc_process *server = pzc_process_start(arguments, trial->log_file, error);
	const bool ok = server && await(trial, server, started, START_SECONDS, error) &&
	                pzc_process_tell(server, "quit\n", error) &&
	                await(trial, server, NULL, STOP_SECONDS, error);
	pzc_process_end(server);
	return ok;
}

static bool has_any(const char *text, const char *const *words, size_t count) {
	while (count && !strstr(text, words[count - 1]))
		count--;
	return count;
}

static void read_log(struct trial *trial, bool ran) {
	PZC_LIST(char *) lines = {0};
	char *text = pzc_arena_text(&trial->arena, pzc_buffer_text(&trial->log));
	for (char *line = strtok(text, "\r\n"); line; line = strtok(NULL, "\r\n"))
		pzc_push(&lines, line);
	for (size_t i = 0; i < lines.count; i++) {
		char *lower = pzc_arena_text(&trial->arena, lines.items[i]);
		for (char *letter = lower; *letter; letter++)
			*letter = (char)tolower((unsigned char)*letter);
		if (has_any(lower, trouble_words, PZC_COUNT(trouble_words)) &&
		    has_any(lower, map_words, PZC_COUNT(map_words)))
			pzc_note(&trial->findings->faults, "server: %s", lines.items[i]);
		else if (strstr(lower, "error") || (!ran && lines.count - i <= LAST_LINES))
			pzc_note(&trial->findings->warnings, "server: %s", lines.items[i]);
	}
	free(lines.items);
}

static bool try_mod(struct trial *trial, struct pzc_error *error) {
	const char *script = pzc_path_in(&trial->arena, trial->folder, start_script);
	if (!trial->mod.id)
		return pzc_fail(error, "%s: a server needs a whole mod, with 42/mod.info",
		                trial->mod.folder);
	if (pzc_path_kind(script) != PZC_PATH_FILE)
		return pzc_fail(error, "%s: no such file; --server takes the dedicated server's folder",
		                script);
	trial->cache = pzc_temporary_folder(&trial->arena, error);
	return trial->cache && copy_mods(trial, error) && write_settings(trial, error) &&
	       run(trial, script, error);
}

void pzc_check_on_server(const char *mod, const char *folder, struct pzc_findings *findings) {
	struct trial trial = {.folder = folder, .findings = findings};
	struct pzc_error error;
	trial.mod = pzc_mod_info_read(&trial.arena, mod);
	pzc_stop_defer();
	const bool ran = try_mod(&trial, &error);
	if (ran)
		pzc_note(&findings->summary, "server     started and stopped");
	else
		pzc_note(&findings->faults, "%s", error.message);
	read_log(&trial, ran);
	if (trial.cache && !pzc_path_remove(trial.cache, &error))
		pzc_note(&findings->warnings, "%s", error.message);
	free(trial.log.items);
	pzc_arena_free(&trial.arena);
	pzc_stop_allow();
}
