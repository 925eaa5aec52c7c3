#include "tibia/assets/templates.h"

struct search {
	const struct pzc_templates *templates;
	enum pzc_data type;
	const char *folder, *name; /* of the template proper */
	const char *found;
	void *message;
};

static void try_file(struct search *search, const char *path, const char *name) {
	struct pzc_error ignored;
	if (search->message || !path || !pzc_name_is_data(name, search->type))
		return;
	search->message = pzc_data_load(search->templates->arena, search->type, path, name, &ignored);
	search->found = path;
}

/* The same file is best, from a backup or from a client installed beside this one. */
static void find_sibling(struct search *search) {
	const struct pzc_templates *templates = search->templates;
	struct pzc_arena *arena = templates->arena;
	const char *name = search->name, *above = pzc_path_in(arena, search->folder, "../..");
	try_file(search, pzc_path_in(arena, templates->client->folder, name), name);
	try_file(search, pzc_snapshots_find(arena, templates->snapshots, name), name);
	const struct pzc_names clients = pzc_folder_list(arena, above);
	PZC_EACH (client, &clients)
		try_file(search, pzc_arena_format(arena, "%s/%s/assets/%s", above, *client, name), name);
	const struct pzc_names files = pzc_folder_list(arena, search->folder);
	PZC_EACH (file, &files)
		try_file(search, pzc_path_in(arena, search->folder, *file), *file);
}

static bool locate(struct search *search) {
	struct pzc_arena *arena = search->templates->arena;
	const struct pzc_catalog *catalogs[] = {search->templates->own, search->templates->client};
	for (size_t i = 0; i < PZC_COUNT(catalogs); i++) {
		search->folder = catalogs[i]->folder;
		if ((search->name = pzc_catalog_file(catalogs[i], search->type)))
			return true;
	}
	search->name = pzc_arena_format(arena, "%s.dat", pzc_data_names[search->type]);
	for (size_t i = 0; i < PZC_COUNT(catalogs); i++) {
		search->folder = catalogs[i]->folder;
		if (pzc_path_kind(pzc_path_in(arena, search->folder, search->name)) != PZC_PATH_MISSING)
			return true;
	}
	return false;
}

bool pzc_template_load(const struct pzc_templates *templates, enum pzc_data type, void **message,
                       struct pzc_error *error) {
	struct search search = {.templates = templates, .type = type};
	*message = NULL;
	if (!locate(&search))
		return true;
	if (!pzc_name_is_plain(search.name))
		return pzc_fail(error, "%s/%s: \"%s\" is not a file's name; put back the client's catalog",
		                search.folder, PZC_CATALOG_FILE, search.name);
	const char *path = pzc_path_in(templates->arena, search.folder, search.name);
	if ((*message = pzc_data_load(templates->arena, type, path, search.name, error)))
		return true;
	const struct pzc_error cause = *error;
	/* Any other file would be an older one, and would take the place of what this one holds. */
	if (pzc_data_is_intact(type, path, search.name))
		return pzc_fail(error, "%s; leave it as it is, and export the rest with --only %s",
		                cause.message, type == PZC_MAPDATA ? "houses" : "map");
	find_sibling(&search);
	if (!(*message = search.message) && pzc_path_kind(path) != PZC_PATH_MISSING)
		return pzc_fail(error,
		                "%s; put back the client's own, or name a client that has it with --client",
		                cause.message);
	pzc_note(templates->notes, "%s; %s is used instead", cause.message,
	         search.message ? search.found : "the map alone");
	return true;
}
