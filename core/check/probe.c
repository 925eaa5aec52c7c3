#include "check/probe.h"

#include "base/files.h"
#include "zomboid/read/game.h"

#ifdef _WIN32
#define JAVA "java.exe"
#define CLASS_PATH_SEPARATOR ";"
#else
#define JAVA "java"
#define CLASS_PATH_SEPARATOR ":"
#endif

struct run {
	const struct pzc_probing *probing;
	const char *scratch, *media;
	struct pzc_names command;
	struct pzc_buffer log;
	struct pzc_arena arena;
};

static bool is_file(const char *path) {
	return pzc_path_kind(path) == PZC_PATH_FILE;
}

/* The game brings a Java that suits its classes, but no compiler. So that serves only where the
 * probe comes compiled, as in the Windows download; any other Java compiles the source as it
 * starts. */
static bool begin_command(struct run *run, struct pzc_error *error) {
	struct pzc_arena *arena = &run->arena;
	const char *game = pzc_path_folder(arena, run->media),
	           *own = pzc_path_in(arena, run->probing->home, "probe");
	const char *jar = pzc_path_in(arena, game, "projectzomboid.jar"),
	           *bundled = pzc_path_in(arena, game, "jre64/bin/" JAVA);
	const char *chosen = getenv("JAVA_HOME");
	const bool compiled = is_file(pzc_path_in(arena, own, "Probe.class"));
	if (!is_file(jar))
		return pzc_fail(error, "there is no %s", jar);
	pzc_push(&run->command, chosen && *chosen              ? pzc_path_in(arena, chosen, "bin/" JAVA)
	                        : compiled && is_file(bundled) ? bundled
	                                                       : JAVA);
	pzc_push(&run->command, "-Djava.awt.headless=true");
	pzc_push(&run->command, "-cp");
	pzc_push(&run->command, pzc_arena_format(arena, "%s" CLASS_PATH_SEPARATOR "%s", jar, own));
	pzc_push(&run->command, compiled ? "Probe" : pzc_path_in(arena, own, "Probe.java"));
	pzc_push(&run->command, run->media);
	pzc_push(&run->command, run->scratch);
	return true;
}

static void add_maps(struct run *run, const char *folder) {
	const struct pzc_mod_info mod = pzc_mod_info_read(&run->arena, folder);
	PZC_EACH (map, &mod.maps)
		pzc_push(&run->command,
		         pzc_arena_format(&run->arena, "%s/common/media/maps/%s", folder, *map));
	if (!mod.maps.count)
		pzc_push(&run->command, folder);
	pzc_push(&run->command, NULL);
}

static bool run_java(struct run *run, struct pzc_error *error) {
	enum { MOST_LOG_BYTES = 256 << 20 };
	const char *log_file = pzc_path_in(&run->arena, run->scratch, "probe.log");
	struct pzc_process *java = pzc_process_start(run->command.items, log_file, error);
	if (!java)
		return pzc_fail_advising(
		    error, "install a Java Development Kit as new as the game's Java, or set JAVA_HOME");
	bool ok = true;
	for (const double deadline = pzc_clock() + run->probing->seconds;
	     ok && pzc_process_is_running(java); pzc_sleep(0.05))
		ok = pzc_stop_check(error) &&
		     (pzc_clock() < deadline ||
		      pzc_fail(error, "it took over %d seconds; allow it more with --probe-seconds",
		               run->probing->seconds));
	pzc_process_end(java);
	return ok && pzc_file_read(log_file, MOST_LOG_BYTES, &run->log, error);
}

/* The rest of the next line in which the probe says this word, or NULL. Moves past it. */
static const char *next_said(struct run *run, const char **text, const char *word) {
	const char *start = pzc_arena_format(&run->arena, "\npzc-probe %s ", word),
	           *found = strstr(*text, start);
	if (!found)
		return NULL;
	*text = found + strlen(start);
	return pzc_arena_format(&run->arena, "%.*s", (int)strcspn(*text, "\r\n"), *text);
}

/* Faults count only from a probe that ran to its end. */
static bool read_log(struct run *run, struct pzc_findings *findings, struct pzc_error *error) {
	const char *text = pzc_buffer_text(&run->log);
	const char *done = next_said(run, &(const char *){text}, "done"),
	           *unable = next_said(run, &(const char *){text}, "unable");
	if (unable)
		return pzc_fail(
		    error,
		    "%s; this version of the game may differ from the one that the probe was written for",
		    unable);
	if (!done)
		return pzc_fail(error, "Java ended early: %.*s", (int)strcspn(text, "\r\n"), text);
	for (const char *fault; (fault = next_said(run, &text, "fault"));)
		pzc_note(&findings->faults, "probe: %s", fault);
	pzc_note(&findings->summary, "probe      the game's classes were given %s cell%s", done,
	         strcmp(done, "1") ? "s" : "");
	return true;
}

bool pzc_probe(const struct pzc_probing *probing, const char *mod, struct pzc_findings *findings,
               struct pzc_error *error) {
	struct run run = {.probing = probing};
	pzc_stop_defer();
	bool ok = (run.media = pzc_game_media(&run.arena, probing->game, error)) &&
	          (run.scratch = pzc_temporary_folder(&run.arena, error)) && begin_command(&run, error);
	if (ok)
		add_maps(&run, mod);
	ok = ok && run_java(&run, error) && read_log(&run, findings, error);
	if (run.scratch)
		pzc_path_remove(run.scratch, &(struct pzc_error){0});
	free(run.command.items);
	free(run.log.items);
	pzc_arena_free(&run.arena);
	pzc_stop_allow();
	return ok || pzc_fail_in(error, "the probe could not run");
}
