/* pzc preview: pictures of buildings and of their surroundings. */
#include "base/quote.h"
#include "check/mod.h"
#include "cli/build.h"
#include "preview/isometric.h"
#include "preview/mod_tiles.h"
#include "preview/plan_sheet.h"
#include "preview/sprite_view.h"
#include "world/file.h"

#include <ctype.h>

enum { USUAL_SIZE = 48, LONGEST_STEM = 100 };

static const char id_prefix[] = "geo-";

/* What to draw: a feature, its surroundings, or with no id those of a square. */
struct subject {
	const char *id;
	bool around;
	struct pzc_square at;
};

struct subjects {
	struct subject *items;
	size_t count, capacity;
};

static struct {
	const char *map; /* a world file, a mod or a folder of cells */
	struct subjects subjects;
	int size, storey;
} given = {.size = USUAL_SIZE, .storey = PZC_UNCUT};

static const char *take_around(void *field, const char *value) {
	pzc_push((struct subjects *)field, (struct subject){.id = value, .around = true});
	return *value ? NULL : "a feature's id";
}

static const char *take_square(void *field, const char *value) {
	struct subject subject = {0};
	if (!pzc_parse_square(value, INT32_MAX, &subject.at))
		return "a square of the world, such as 25700,25650";
	pzc_push((struct subjects *)field, subject);
	return NULL;
}

static const char *take_size(void *field, const char *value) {
	return pzc_parse_whole(value, 8, PZC_CELL, field) ? NULL : "a whole number from 8 to 256";
}

static const char *take_storey(void *field, const char *value) {
	return pzc_parse_whole(value, PZC_LOWEST_LEVEL, PZC_HIGHEST_LEVEL, field)
	           ? NULL
	           : "a whole number from -1 to 31";
}

static const struct pzc_option options[] = {
    {"--around ID", "a close-up of a feature and its surroundings", take_around,
     .field = &given.subjects},
    {"--at X,Y", "a close-up round a square of the world", take_square, .field = &given.subjects},
    {"--size N", "squares across a close-up, 8 to 256 (default: 48)", take_size,
     .field = &given.size},
    {"--storey N", "show that storey only; 0 is the ground floor, -1 the cellar", take_storey,
     .field = &given.storey},
    {.like = "--game", .help = "draw with the sprites of the game there, or of Steam's"},
    {.like = "--out", .help = "where the pictures go (default: previews/ beside the world)"},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count == 0)
		return pzc_fail(error, "name a world file, such as out/<mod id>/world.gpkg, or a mod");
	given.map = operands.items[0];
	for (size_t i = 1; i < operands.count; i++)
		pzc_push(&given.subjects, (struct subject){.id = operands.items[i]});
	return given.subjects.count ||
	       pzc_fail(error, "say what to draw: a feature's id, --around ID or --at X,Y");
}

struct preview {
	struct pzc_error *error;
	const char *game; /* NULL to draw with models */
	bool has_world;   /* or else there is only a mod */
	struct pzc_world world;
	struct pzc_mod_info mod;
	struct pzc_atlas atlas;
	struct pzc_findings findings; /* about the packs */
	const char *folder;
	const char *cut; /* what the storey adds to a file's name */
	struct pzc_arena arena;
};

/* Frees the picture. */
static bool save(struct preview *preview, struct pzc_picture picture, const char *stem,
                 const char *view) {
	const char *path = pzc_arena_format(&preview->arena, "%s/%s-%s%s.png", preview->folder, stem,
	                                    view, preview->cut);
	const bool ok = pzc_folder_make(preview->folder, preview->error) &&
	                pzc_picture_write(&picture, path, preview->error);
	if (ok)
		pzc_print_line(stdout, "", path);
	free(picture.pixels);
	return ok;
}

static void print_notes(const char *label, const struct pzc_notes *notes) {
	PZC_EACH (note, notes)
		pzc_print_line(stderr, label, *note);
}

static bool save_with_sprites(struct preview *preview, const struct pzc_framing *framing,
                              const char *stem, const char *view) {
	struct pzc_picture picture;
	struct pzc_notes missing = {0};
	const bool ok = pzc_sprite_view(&preview->mod, &preview->atlas, framing, &picture, &missing,
	                                preview->error) &&
	                save(preview, picture, stem, view);
	if (ok && missing.count) {
		fflush(stdout);
		fprintf(stderr, "%s-%s%s.png: no pack has a sprite for %zu tile%s, drawn schematically:\n",
		        stem, view, preview->cut, missing.count, pzc_plural(missing.count));
		print_notes("  ", &missing);
	}
	pzc_notes_free(&missing);
	return ok;
}

static bool save_framing(struct preview *preview, struct pzc_framing framing, const char *stem,
                         const char *view) {
	return preview->game ? save_with_sprites(preview, &framing, stem, view)
	                     : save(preview, pzc_isometric_view(&preview->world, &framing), stem, view);
}

static const char *without_prefix(const char *id) {
	return strncmp(id, id_prefix, strlen(id_prefix)) == 0 ? id + strlen(id_prefix) : id;
}

/* An id as the start of a file's name. One that had to be changed gets a hash, to stay distinct. */
static const char *stem_of(struct pzc_arena *arena, const char *source_id) {
	const char *id = without_prefix(source_id);
	char *stem = pzc_arena_format(arena, "%.*s", LONGEST_STEM, id);
	for (char *letter = stem; *letter; letter++)
		if (!isalnum((unsigned char)*letter) && (*letter != '-' || letter == stem))
			*letter = '_';
	return strcmp(stem, id) == 0
	           ? stem
	           : pzc_arena_format(arena, "%s-%.8s", stem, pzc_id_of_bytes(id, strlen(id)).text);
}

static void explain_absence(struct preview *preview, const char *id) {
	const char *path = given.map;
	struct pzc_database database;
	pzc_world_open(&database, path);
	sqlite3_stmt *row = pzc_database_prepare(
	    &database, "SELECT ifnull(reason, outcome) FROM ledger WHERE source_id IN (?1, ?2 || ?1)");
	pzc_database_bind(row, "tt", id, id_prefix);
	if (pzc_database_step(&database, row))
		pzc_error_set(preview->error, "%s: %s is not on the map: %s", path, id,
		              pzc_column_text(row, 0));
	else
		pzc_error_set(preview->error,
		              "%s: no feature has the id \"%s\"; its ledger table lists them all", path,
		              id);
	pzc_database_close(&database, preview->error);
}

/* The feature's first building, or else any object of its. NULL, with the reason, if it has none.
 */
static const struct pzc_object *find(struct preview *preview, const char *id) {
	const struct pzc_object *found = NULL;
	PZC_EACH (object, &preview->world.objects)
		if ((strcmp(object->source_id, id) == 0 ||
		     strcmp(without_prefix(object->source_id), id) == 0) &&
		    !(found && found->plan))
			found = object;
	if (!found)
		explain_absence(preview, id);
	return found;
}

static bool draw_patch(struct preview *preview, struct pzc_square centre, const char *stem) {
	/* Sprites come from the mod's cells, which may hold anything. */
	const struct pzc_world *world = preview->game ? NULL : &preview->world;
	return save_framing(preview, pzc_framing_of_patch(world, centre, given.size, given.storey),
	                    stem, "around");
}

static bool is_on_map(struct preview *preview, struct pzc_square at) {
	if (!preview->has_world)
		return pzc_mod_has_square(&preview->mod, at) ||
		       pzc_fail(preview->error,
		                "%s: %d,%d is outside the map, which has no cell %d_%d; cell X_Y starts at "
		                "the square 256 * X,256 * Y",
		                given.map, at.x, at.y, at.x / PZC_CELL, at.y / PZC_CELL);
	const struct pzc_box map = pzc_map_squares(&preview->world.projection);
	return pzc_box_holds(map, at) ||
	       pzc_fail(preview->error,
	                "%s: %d,%d is outside the map, whose squares run from %d,%d to %d,%d",
	                given.map, at.x, at.y, map.x0, map.y0, map.x1 - 1, map.y1 - 1);
}

static bool draw_at(struct preview *preview, struct pzc_square at) {
	return is_on_map(preview, at) &&
	       draw_patch(preview, at, pzc_arena_format(&preview->arena, "%d_%d", at.x, at.y));
}

static bool draw_around(struct preview *preview, const struct pzc_object *object) {
	struct pzc_point centre = pzc_extent_centre(pzc_box_extent(object->box));
	/* The middle of a bent road's box can be far from the road. */
	if (!object->plan && object->shape.count && !pzc_shape_holds(&object->shape, centre))
		centre = pzc_shape_nearest(&object->shape, centre).point;
	return draw_patch(preview, pzc_square_at(centre), stem_of(&preview->arena, object->source_id));
}

static bool draw_building(struct preview *preview, const struct pzc_object *building,
                          const char *stem) {
	const struct pzc_world *world = &preview->world;
	if (given.storey < building->plan->lowest)
		return pzc_fail(preview->error, "%s: %s has no cellar; its lowest storey is 0", given.map,
		                without_prefix(building->source_id));
	const int highest = pzc_min(given.storey, building->plan->storeys - 1),
	          lowest = given.storey == PZC_UNCUT ? building->plan->lowest : highest;
	return save(preview, pzc_plan_sheet(world, building, lowest, highest), stem, "plan") &&
	       save_framing(preview, pzc_framing_of_building(building->plan, given.storey), stem,
	                    "iso");
}

/* A feature with several outlines is several buildings; those after the first are numbered. */
static bool draw_buildings(struct preview *preview, const char *source_id) {
	const char *stem = stem_of(&preview->arena, source_id);
	int count = 0;
	PZC_EACH (object, &preview->world.objects) {
		if (!object->plan || strcmp(object->source_id, source_id) != 0)
			continue;
		const char *numbered = pzc_arena_format(&preview->arena, "%s.%d", stem, ++count);
		if (!draw_building(preview, object, count > 1 ? numbered : stem))
			return false;
	}
	return true;
}

static bool draw_subject(struct preview *preview, const struct subject *subject) {
	if (!subject->id)
		return draw_at(preview, subject->at);
	if (!preview->has_world)
		return pzc_fail(preview->error,
		                "%s: a mod has no ids such as \"%s\"; use --at X,Y, or name the world file",
		                given.map, subject->id);
	const struct pzc_object *object = find(preview, subject->id);
	return object &&
	       (subject->around || !object->plan ? draw_around(preview, object)
	                                         : draw_buildings(preview, object->source_id));
}

static bool draw_subjects(struct preview *preview) {
	const size_t count = given.subjects.count;
	size_t failed = 0;
	PZC_EACH (subject, &given.subjects) {
		if (draw_subject(preview, subject))
			continue;
		if (count == 1)
			return false;
		pzc_print_line(stderr, "", preview->error->message);
		failed++;
	}
	return !failed || pzc_fail(preview->error, "%zu of %zu previews failed", failed, count);
}

static bool open_sprites(struct preview *preview, const char *mod_folder) {
	preview->mod = pzc_mod_info_read(&preview->arena, mod_folder);
	const bool ok = pzc_atlas_open(&preview->atlas, &preview->mod, preview->game,
	                               &preview->findings, preview->error);
	print_notes("warning: ", &preview->findings.warnings);
	print_notes("", &preview->findings.faults);
	return ok;
}

static bool open_mod(struct preview *preview) {
	const char *folder = given.map;
	return preview->game
	           ? open_sprites(preview, folder)
	           : pzc_fail(preview->error,
	                      "%s: a mod can be drawn only with the game's sprites; add --game "
	                      "DIR, or name the world file",
	                      folder);
}

static bool open_world(struct preview *preview) {
	const char *path = given.map;
	if (!pzc_world_load(&preview->world, path, preview->error))
		return false;
	if (!preview->game)
		return true;
	const char *mod = pzc_arena_format(&preview->arena, "%s/mod/%s",
	                                   pzc_path_folder(&preview->arena, path), preview->world.id);
	return pzc_is_mod_or_cells(mod)
	           ? open_sprites(preview, mod)
	           : pzc_fail(
	                 preview->error,
	                 "%s: --game draws the tiles of this mod, which is not there; build it with "
	                 "--target zomboid",
	                 mod);
}

static bool packs_were_sound(struct preview *preview) {
	const size_t count = preview->findings.faults.count;
	return !count || pzc_fail(preview->error, "drawn without %zu pack%s that could not be read",
	                          count, pzc_plural(count));
}

/* Not beside a mod, where the game would take the folder for another. */
static const char *usual_folder(struct preview *preview) {
	return preview->has_world ? pzc_arena_format(&preview->arena, "%s/previews",
	                                             pzc_path_folder(&preview->arena, given.map))
	                          : "previews";
}

static bool run(struct pzc_error *error) {
	struct preview preview = {error, pzc_asked.game, !pzc_is_mod_or_cells(given.map), .cut = ""};
	preview.folder = pzc_asked.out ? pzc_asked.out : usual_folder(&preview);
	if (given.storey != PZC_UNCUT)
		preview.cut =
		    given.storey < 0 ? "-cellar" : pzc_arena_format(&preview.arena, "-%d", given.storey);
	const bool ok = (preview.has_world ? open_world(&preview) : open_mod(&preview)) &&
	                draw_subjects(&preview) && packs_were_sound(&preview);
	pzc_findings_free(&preview.findings);
	pzc_atlas_free(&preview.atlas);
	pzc_world_free(&preview.world);
	pzc_arena_free(&preview.arena);
	return ok;
}

const struct pzc_command pzc_preview_command = {
    .name = "preview",
    .listed = "WORLD.gpkg [ID...]",
    .summary = "draw pictures; see pzc preview --help",
    .usage = "pzc preview WORLD.gpkg [ID...] [options]\n"
             "       pzc preview MOD --at X,Y --game DIR [options]",
    .about = "Draws each building's floor plans and an isometric view of it.",
    .options = options,
    .take_operands = take_operands,
    .run = run,
};
