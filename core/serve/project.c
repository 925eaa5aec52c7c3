#include "serve/project.h"

#include "base/files.h"
#include "base/quote.h"

#include <ctype.h>
#include <lauxlib.h>

enum { MOST_RULE_BYTES = 64 << 20 };

static const char blanks[] = " \t\r\n";

bool pzc_project_open(struct pzc_project *project, const char *rule_file, struct pzc_error *error) {
	struct pzc_arena *arena = &project->arena;
	if (pzc_path_kind(rule_file) != PZC_PATH_FILE)
		return pzc_fail(error,
		                "%s: there is no such rule file; check its name, or start pzc serve "
		                "without one to make one",
		                rule_file);
	const char *name = rule_file + strlen(rule_file);
	while (name > rule_file && !strchr("/\\", name[-1]))
		name--;
	const int stem = (int)(strlen(name) - (pzc_name_ends(name, ".lua") ? strlen(".lua") : 0));
	project->rule_file = pzc_arena_text(arena, rule_file);
	project->folder = pzc_path_folder(arena, rule_file);
	project->edits_name = pzc_arena_format(arena, "%.*s.edits.lua", stem, name);
	project->edits_file = pzc_path_in(arena, project->folder, project->edits_name);
	return true;
}

/* A link may lead anywhere. */
static bool check_inside(const struct pzc_project *project, const char *path,
                         struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const char *file = pzc_path_resolve(&arena, path),
	           *folder = pzc_path_resolve(&arena, project->folder);
	const bool inside = !file || (folder && strcmp(pzc_path_folder(&arena, file), folder) == 0);
	pzc_arena_free(&arena);
	return inside ||
	       pzc_fail(error, "%s: this is a link to another folder; put the file itself here", path);
}

const char *pzc_project_file(struct pzc_project *project, const char *name,
                             struct pzc_error *error) {
	if (!*name || *name == '.' || strpbrk(name, "/\\:")) {
		pzc_error_set(error, "\"%s\" cannot name a file here; use letters, digits and spaces",
		              name);
		return NULL;
	}
	const char *path = pzc_path_in(&project->arena, project->folder, name);
	return check_inside(project, path, error) ? path : NULL;
}

/* In one step, so that no reader sees half of it. */
static bool replace(const char *path, const struct pzc_buffer *bytes, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const char *staged = pzc_arena_format(&arena, "%s.pzc-new", path);
	const bool ok = pzc_path_remove(staged, error) && pzc_file_write(staged, bytes, error) &&
	                pzc_path_rename(staged, path, error);
	if (!ok)
		pzc_path_remove(staged, &(struct pzc_error){0});
	pzc_arena_free(&arena);
	return ok;
}

static bool holds(const char *path, const struct pzc_buffer *bytes) {
	struct pzc_buffer there = {0};
	const bool same = pzc_file_read(path, bytes->count, &there, &(struct pzc_error){0}) &&
	                  there.count == bytes->count &&
	                  (!there.count || memcmp(there.items, bytes->items, there.count) == 0);
	free(there.items);
	return same;
}

const char *pzc_project_add_file(struct pzc_project *project, const char *name,
                                 const struct pzc_buffer *bytes, struct pzc_error *error) {
	const int stem = (int)strcspn(name, ".");
	const char *own = pzc_arena_text(&project->arena, name);
	for (int number = 2;; number++) {
		const char *path = pzc_project_file(project, own, error);
		if (!path || pzc_path_kind(path) == PZC_PATH_MISSING)
			return path && replace(path, bytes, error) ? own : NULL;
		if (holds(path, bytes))
			return own;
		own = pzc_arena_format(&project->arena, "%.*s-%d%s", stem, name, number, name + stem);
	}
}

bool pzc_project_read_edits(const struct pzc_project *project, struct pzc_buffer *text,
                            struct pzc_error *error) {
	const char *path = project->edits_file;
	return pzc_path_kind(path) == PZC_PATH_MISSING ||
	       (check_inside(project, path, error) &&
	        pzc_file_read(path, PZC_MOST_EDITS_BYTES, text, error) &&
	        (!pzc_find_not_utf8(pzc_buffer_text(text)) ||
	         pzc_fail(error, "%s: this is not UTF-8 text; save it as UTF-8", path)));
}

bool pzc_project_write_edits(const struct pzc_project *project, const struct pzc_buffer *text,
                             struct pzc_error *error) {
	return replace(project->edits_file, text, error);
}

/* The first place that has the word and is not in a comment of one line; or NULL. */
static const char *find_in_code(const char *text, const char *word) {
	for (const char *found = text; (found = strstr(found, word)); found++) {
		const char *before = found;
		while (before > text && before[-1] != '\n' && strncmp(before, "--", 2) != 0)
			before--;
		if (strncmp(before, "--", 2) != 0)
			return found;
	}
	return NULL;
}

bool pzc_project_uses_edits(const struct pzc_project *project) {
	struct pzc_buffer rules = {0};
	const bool used =
	    pzc_file_read(project->rule_file, MOST_RULE_BYTES, &rules, &(struct pzc_error){0}) &&
	    find_in_code(pzc_buffer_text(&rules), project->edits_name);
	free(rules.items);
	return used;
}

/* What stands before "= pzc.map". */
static void put_map_name(struct pzc_buffer *out, const char *rules) {
	const char *end = find_in_code(rules, "pzc.map");
	while (end && end > rules && (end[-1] == '=' || strchr(blanks, end[-1])))
		end--;
	const char *start = end;
	while (start && start > rules && (start[-1] == '_' || isalnum((unsigned char)start[-1])))
		start--;
	if (start == end)
		pzc_put_text(out, "map");
	else
		pzc_put(out, start, (size_t)(end - start));
}

static bool compiles(struct pzc_buffer *code) {
	const char *text = pzc_buffer_text(code);
	lua_State *lua = pzc_allocated(luaL_newstate());
	text += strncmp(text, "\uFEFF", strlen("\uFEFF")) == 0 ? strlen("\uFEFF") : 0;
	const bool ok = luaL_loadbufferx(lua, text, strlen(text), "", "t") == LUA_OK;
	lua_close(lua);
	return ok;
}

static bool append(const char *path, struct pzc_buffer *line, struct pzc_error *error) {
	FILE *file = fopen(path, "ab");
	if (!file)
		return pzc_fail(error, "%s: cannot write to it; check that it is not read-only", path);
	fputs(pzc_buffer_text(line), file);
	return pzc_file_close(file, path, error);
}

bool pzc_project_use_edits(const struct pzc_project *project, struct pzc_error *error) {
	const char *path = project->rule_file;
	struct pzc_buffer rules = {0}, line = {0};
	struct pzc_arena arena = {0};
	bool ok = pzc_file_read(path, MOST_RULE_BYTES, &rules, error);
	const char *text = pzc_buffer_text(&rules), *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
	pzc_put_text(&line, pzc_name_ends(text, "\n") ? "" : newline);
	put_map_name(&line, text);
	pzc_put_text(&line, ":use ");
	pzc_quote_json(&line, pzc_arena_format(&arena, "./%s", project->edits_name));
	pzc_put_text(&line, newline);
	pzc_put(&rules, line.items, line.count);
	ok = ok &&
	     (compiles(&rules) ||
	      pzc_fail(error,
	               "%s: it has a mistake or ends with return, so pzc cannot add to it; "
	               "correct it, or add this line yourself: map:use \"./%s\"",
	               path, project->edits_name)) &&
	     append(path, &line, error);
	pzc_arena_free(&arena);
	free(rules.items);
	free(line.items);
	return ok;
}
