/* pzc export: a building as a file for the game's building editor. */
#include "zomboid/tbx/export.h"

#include "base/files.h"
#include "base/quote.h"
#include "cli/options.h"
#include "world/file.h"

static const char ending[] = ".tbx", id_prefix[] = "geo-";

static struct { const char *world, *id, *out; } given;

static const struct pzc_option options[] = {
    {"--out FILE.tbx", "the file to write", pzc_take_path, .field = &given.out},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count != 2)
		return pzc_fail(error, "name a world file and one building, such as "
		                       "out/<mod id>/world.gpkg osm-way-123456");
	given.world = operands.items[0];
	given.id = operands.items[1];
	return (given.out && pzc_name_ends(given.out, ending)) ||
	       pzc_fail(error, "name a file that ends in .tbx, as in --out my-house.tbx");
}

static bool is_asked_for(const struct pzc_object *object) {
	const char *id = object->source_id;
	const size_t prefix = strncmp(id, id_prefix, strlen(id_prefix)) == 0 ? strlen(id_prefix) : 0;
	return object->intent.layer == PZC_BUILDING &&
	       (strcmp(id, given.id) == 0 || strcmp(id + prefix, given.id) == 0);
}

/* A feature with several outlines is several buildings; those after the first are numbered. */
static const char *path_for(int number) {
	const int stem = (int)(strlen(given.out) - strlen(ending));
	return number == 1
	           ? given.out
	           : pzc_arena_format(&pzc_given.arena, "%.*s.%d%s", stem, given.out, number, ending);
}

static bool export(const struct pzc_world *world, const struct pzc_object *building, int number,
                   struct pzc_error *error) {
	struct pzc_tbx_export result;
	struct pzc_buffer text = {0};
	bool ok = pzc_tbx_export(world, building, &result, error) ||
	          pzc_fail_in(error, "%s cannot be exported", given.id);
	if (ok)
		pzc_tbx_write(&result.tbx, &text);
	ok = ok && pzc_file_write(path_for(number), &text, error);
	if (ok)
		pzc_print_line(stdout, "",
		               pzc_arena_format(&pzc_given.arena, "%s at %d,%d", path_for(number),
		                                result.origin.x, result.origin.y));
	if (ok && result.inexact)
		fprintf(stderr, "note: the editor cannot hold %zu of its squares exactly\n",
		        result.inexact);
	pzc_tbx_free(&result.tbx);
	free(text.items);
	return ok;
}

static bool export_all(const struct pzc_world *world, struct pzc_error *error) {
	if (!world->palette)
		return pzc_fail(error, "%s: this world file has no tiles in it; build the map again",
		                given.world);
	int count = 0;
	PZC_EACH (object, &world->objects)
		if (is_asked_for(object) && !export(world, object, ++count, error))
			return false;
	return count ||
	       pzc_fail(error,
	                "%s: there is no building \"%s\"; pzc explain says what became of a feature",
	                given.world, given.id);
}

static bool run(struct pzc_error *error) {
	struct pzc_world world;
	const bool ok = pzc_world_load(&world, given.world, error) && export_all(&world, error);
	pzc_world_free(&world);
	return ok;
}

const struct pzc_command pzc_export_command = {
    .name = "export",
    .listed = "WORLD.gpkg ID",
    .summary = "write a building as a .tbx file",
    .usage = "pzc export WORLD.gpkg ID --out FILE.tbx",
    .about = "Writes a building, such as osm-way-123456, as a file for BuildingEd, and prints the\n"
             "square on which its (0, 0) lies as \"at X,Y\". A rule file brings it back with\n"
             "map:prefab, or as a feature's prefab.",
    .options = options,
    .take_operands = take_operands,
    .run = run,
};
