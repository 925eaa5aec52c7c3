#include "zomboid/write/extra_files.h"

#include "base/files.h"
#include "base/quote.h"

#include <ctype.h>

enum { LONGEST_PATH = 160 };

static const char *name_problem(const char *name, size_t length) {
	for (size_t i = 0; i < length; i++)
		if (!isprint((unsigned char)name[i]) || strchr("<>:\"\\|?*", name[i]))
			return "a name in a mod may hold only Latin letters, digits and plain punctuation";
	if (!length || *name == '.' || strchr(". ", name[length - 1]))
		return "a name in a mod may not start with a dot, nor end with a dot or a space";
	return NULL;
}

const char *pzc_mod_path_problem(const char *path) {
	if (strlen(path) > LONGEST_PATH)
		return "a path in a mod may be at most 160 letters long";
	if (isdigit((unsigned char)*path) && path[strspn(path, "0123456789.")] == '/' &&
	    strncmp(path, "42/", 3) != 0)
		return "the game reads only one version's folder, and pzc's is called 42";
	for (const char *name = path;; name++) {
		const size_t length = strcspn(name, "/");
		const char *problem = name_problem(name, length);
		name += length;
		if (problem || !*name)
			return problem;
	}
}

void pzc_extra_files_declare(const struct pzc_world *world, struct pzc_buffer *out) {
	PZC_EACH (file, &world->extra_files)
		if (*file->declaration) {
			pzc_quote_line(out, file->declaration, "");
			pzc_put_u8(out, '\n');
		}
}

/* Whether the second path is the first, or lies within it. */
static bool is_or_holds(const char *outer, const char *inner) {
	const size_t length = strlen(outer);
	return strncmp(outer, inner, length) == 0 && (!inner[length] || inner[length] == '/');
}

/* Two paths with one key are the same file to the game. It looks in 42/ and in common/ alike, and
 * Windows ignores case. */
static const char *key_of(struct pzc_arena *arena, const char *path) {
	char *key = pzc_arena_text(arena, path);
	for (char *letter = key; *letter; letter++)
		*letter = (char)tolower((unsigned char)*letter);
	return is_or_holds("42", key) ? pzc_arena_format(arena, "common%s", key + 2) : key;
}

static bool check_free(const char *name, const char *key, const struct pzc_names *taken,
                       struct pzc_error *error) {
	PZC_EACH (other, taken)
		if (is_or_holds(*other, key) || is_or_holds(key, *other))
			return pzc_fail(error,
			                "%s, in the folder that the setting `files` names, would replace a "
			                "file that the mod already has; rename it, or take it out",
			                name);
	return true;
}

static bool write_file(struct pzc_arena *arena, const struct pzc_extra_file *file,
                       const char *folder, struct pzc_error *error) {
	const char *path = pzc_path_in(arena, folder, file->name);
	const struct pzc_buffer bytes = {.items = (uint8_t *)file->bytes.items,
	                                 .count = file->bytes.count};
	if (pzc_mod_path_problem(file->name))
		return pzc_fail(error, "the world file holds a file whose name is damaged; build it again");
	return pzc_folder_make(pzc_path_folder(arena, path), error) &&
	       pzc_file_write(path, &bytes, error);
}

bool pzc_extra_files_write(const struct pzc_world *world, const char *folder,
                           struct pzc_error *error) {
	if (!world->extra_files.count)
		return true;
	struct pzc_arena arena = {0};
	const struct pzc_names written = pzc_files_list(&arena, folder);
	struct pzc_names taken = {0};
	PZC_EACH (name, &written)
		pzc_push(&taken, key_of(&arena, *name));
	bool ok = true;
	PZC_EACH (file, &world->extra_files) {
		const char *key = key_of(&arena, file->name);
		ok = ok && check_free(file->name, key, &taken, error) &&
		     write_file(&arena, file, folder, error);
		pzc_push(&taken, key);
	}
	free(taken.items);
	pzc_arena_free(&arena);
	return ok;
}
