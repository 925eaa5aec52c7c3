#include "zomboid/write/mod.h"

#include "base/files.h"
#include "base/quote.h"
#include "zomboid/write/extra_files.h"
#include "zomboid/write/objects.h"
#include "zomboid/write/spawns.h"

struct pzc_mod {
	const struct pzc_world *world;
	const char *folder, *version_folder, *map_folder;
	struct pzc_palette palette;
	struct pzc_worldmap worldmap;
	PZC_LIST(struct pzc_cell_writer) writers;
	struct pzc_arena arena;
};

static const char *map_folder_of(struct pzc_arena *arena, const char *folder, const char *id) {
	return pzc_arena_format(arena, "%s/common/media/maps/%s", folder, id);
}

struct pzc_cell_paths pzc_mod_cell_paths(struct pzc_arena *arena, const char *folder,
                                         const char *id, struct pzc_square cell) {
	return pzc_cell_paths(arena, map_folder_of(arena, folder, id), cell);
}

struct pzc_map_sheet *pzc_mod_sheet(struct pzc_mod *mod, struct pzc_square cell) {
	return &mod->worldmap.sheets[pzc_box_slot(mod->worldmap.cells, cell)];
}

const char *pzc_mod_start_screen_path(struct pzc_arena *arena, const char *folder, const char *id) {
	return pzc_path_in(arena, map_folder_of(arena, folder, id), "spawnSelectImagePyramid.zip");
}

struct pzc_mod *pzc_mod_begin(const struct pzc_world *world, const char *folder, int jobs,
                              struct pzc_error *error) {
	struct pzc_mod *mod = pzc_alloc(1, sizeof *mod);
	mod->world = world;
	mod->folder = folder;
	mod->version_folder = pzc_arena_format(&mod->arena, "%s/42", folder);
	mod->map_folder = map_folder_of(&mod->arena, folder, world->id);
	pzc_palette_init(&mod->palette, world->palette, world->styles.count);
	pzc_worldmap_init(&mod->worldmap, world);
	mod->writers.count = (size_t)jobs;
	mod->writers.items =
	    pzc_arena_alloc(&mod->arena, mod->writers.count, sizeof *mod->writers.items);
	PZC_EACH (writer, &mod->writers) {
		writer->palette = &mod->palette;
		writer->folder = mod->map_folder;
	}
	if (pzc_folder_make(mod->version_folder, error) &&
	    pzc_folder_make(pzc_arena_format(&mod->arena, "%s/maps", mod->map_folder), error))
		return mod;
	pzc_mod_free(mod);
	return NULL;
}

bool pzc_mod_add_cell(struct pzc_mod *mod, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	pzc_worldmap_add_cell(&mod->worldmap, cell);
	return pzc_cell_writer_write(&mod->writers.items[worker], cell, error);
}

/* The game looks for its keys anywhere in a line, so free text must not hold an equals sign. */
static void put_info(struct pzc_buffer *out, const char *key, const char *text) {
	pzc_put_format(out, "%s=", key);
	pzc_quote_line(out, text, "=");
	pzc_put_u8(out, '\n');
}

static const char *description(struct pzc_mod *mod) {
	const struct pzc_world *world = mod->world;
	return world->description && *world->description
	           ? pzc_arena_format(&mod->arena, "%s %s", world->description, world->credit)
	           : world->credit;
}

static void put_mod_info(struct pzc_mod *mod, struct pzc_buffer *out) {
	put_info(out, "name", mod->world->name);
	put_info(out, "id", mod->world->id);
	put_info(out, "description", description(mod));
	if (mod->world->listing.author)
		put_info(out, "author", mod->world->listing.author);
	if (mod->world->listing.version)
		put_info(out, "modversion", mod->world->listing.version);
	/* Earlier versions lack the pitched roofs, or cannot read the map's labels. */
	pzc_put_text(out, "poster=poster.png\nversionMin=42.19\n");
	PZC_EACH (required, &mod->palette.mods)
		pzc_put_format(out, "%s%s", required == mod->palette.mods.items ? "require=" : ",",
		               *required);
	pzc_put_text(out, mod->palette.mods.count ? "\n" : "");
	pzc_extra_files_declare(mod->world, out);
}

static void put_credit(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_quote_line(out, mod->world->credit, "");
	pzc_put_text(out, "\nKeep this credit with the map when you share it.\n");
}

static void put_map_info(struct pzc_mod *mod, struct pzc_buffer *out) {
	const struct pzc_square centre =
	    pzc_square_at(pzc_extent_centre(pzc_box_extent(pzc_world_focus(mod->world))));
	put_info(out, "title", mod->world->name);
	/* Naming its own folder makes it a world of its own. Without fixed2x, tiles get renamed. */
	put_info(out, "lots", mod->world->listing.joins ? mod->world->listing.joins : mod->world->id);
	pzc_put_text(out, "fixed2x=true\n");
	put_info(out, "description", description(mod));
	pzc_put_format(out, "zoomX=%d\nzoomY=%d\nzoomS=14.5\n", centre.x, centre.y);
}

static void put_spawn_points(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_spawn_points(mod->world, out);
}

static void put_spawn_regions(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_put_text(out, "function SpawnRegions()\n  return {\n    { name = ");
	pzc_quote_lua(out, mod->world->id);
	pzc_put_text(out, ", file = ");
	pzc_quote_lua(out,
	              pzc_arena_format(&mod->arena, "media/maps/%s/spawnpoints.lua", mod->world->id));
	pzc_put_text(out, " },\n  }\nend\n");
}

static void put_objects(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_zomboid_zones(mod->world, out);
}

static void put_streets(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_zomboid_streets(mod->world, out);
}

static void put_labels(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_zomboid_labels(mod->world, out);
}

/* The game finds the map by this file's name, and then reads only the binary one. */
static void put_worldmap_marker(struct pzc_mod *mod, struct pzc_buffer *out) {
	(void)mod;
	pzc_put_text(out,
	             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<world version=\"1.0\">\n</world>\n");
}

static void put_worldmap(struct pzc_mod *mod, struct pzc_buffer *out) {
	pzc_worldmap_encode(&mod->worldmap, out);
}

static bool write_start_screen(struct pzc_mod *mod, const struct pzc_start_screen *screen,
                               struct pzc_error *error) {
	struct pzc_buffer zip = {0};
	const char *path = pzc_mod_start_screen_path(&mod->arena, mod->folder, mod->world->id);
	const bool ok = pzc_pyramid_encode(screen, (int)mod->writers.count, &zip, error) &&
	                pzc_file_write(path, &zip, error);
	free(zip.items);
	return ok;
}

bool pzc_mod_finish(struct pzc_mod *mod, const struct pzc_picture *poster,
                    const struct pzc_start_screen *screen, struct pzc_error *error) {
	const struct {
		const char *folder, *name;
		void (*put)(struct pzc_mod *, struct pzc_buffer *); /* NULL for the poster */
	} files[] = {
	    {mod->folder, "CREDITS.txt", put_credit},
	    {mod->version_folder, "mod.info", put_mod_info},
	    {mod->version_folder, "poster.png", NULL},
	    {mod->map_folder, "thumb.png", NULL},
	    {mod->map_folder, "map.info", put_map_info},
	    {mod->map_folder, "spawnpoints.lua", put_spawn_points},
	    {mod->map_folder, "spawnregions.lua", put_spawn_regions},
	    {mod->map_folder, "objects.lua", put_objects},
	    {mod->map_folder, "streets.xml", put_streets},
	    {mod->map_folder, "worldmap-annotations.lua", put_labels},
	    {mod->map_folder, "worldmap.xml", put_worldmap_marker},
	    {mod->map_folder, "worldmap.xml.bin", put_worldmap},
	};
	struct pzc_buffer bytes = {0};
	bool ok = true;
	for (size_t i = 0; ok && i < PZC_COUNT(files); i++) {
		const char *path = pzc_path_in(&mod->arena, files[i].folder, files[i].name);
		if (mod->world->listing.poster && strcmp(files[i].name, "poster.png") == 0)
			continue;
		bytes.count = 0;
		if (files[i].put)
			files[i].put(mod, &bytes);
		ok = files[i].put ? pzc_file_write(path, &bytes, error)
		                  : pzc_picture_write(poster, path, error);
	}
	free(bytes.items);
	return ok && write_start_screen(mod, screen, error) &&
	       pzc_extra_files_write(mod->world, mod->folder, error);
}

void pzc_mod_free(struct pzc_mod *mod) {
	if (!mod)
		return;
	PZC_EACH (writer, &mod->writers)
		pzc_cell_writer_free(writer);
	pzc_worldmap_free(&mod->worldmap);
	pzc_palette_free(&mod->palette);
	pzc_arena_free(&mod->arena);
	free(mod);
}
