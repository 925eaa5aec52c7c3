#include "zomboid/write/tilesets.h"

#include "zomboid/write/pack.h"

enum { VERSION = 1 };

/* The game keeps floors in packs of their own, and so does its editor. */
struct compiler {
	struct pzc_buffer definitions;
	struct pzc_pack_writer floors, others;
	struct pzc_arena arena;
};

static void put_definitions(struct pzc_buffer *out, const struct pzc_own_sheet *tileset,
                            const struct pzc_tile_sheet *sheet) {
	pzc_put_format(out, "%s\n%s.png\n", tileset->name, tileset->name);
	pzc_put_i32(out, sheet->columns);
	pzc_put_i32(out, sheet->rows);
	pzc_put_i32(out, tileset->number);
	pzc_put_i32(out, (int32_t)tileset->count);
	PZC_EACH (tile, tileset) {
		pzc_put_i32(out, (int32_t)tile->count);
		PZC_EACH (property, tile)
			pzc_put_format(out, "%s\n%s\n", property->name, property->value);
	}
}

static bool add_sheet(struct compiler *compiler, const struct pzc_own_sheet *tileset,
                      const struct pzc_tile_sheet *sheet, struct pzc_error *error) {
	const int count = sheet->columns * sheet->rows;
	if (count != (int)tileset->count)
		return pzc_fail(error, "%s changed during the build; build again", tileset->image);
	put_definitions(&compiler->definitions, tileset, sheet);
	for (int i = 0; i < count; i++)
		pzc_pack_writer_add(tileset->items[i].floor ? &compiler->floors : &compiler->others,
		                    pzc_arena_format(&compiler->arena, "%s_%d", tileset->name, i), sheet,
		                    i);
	return true;
}

static bool add_tileset(struct compiler *compiler, const struct pzc_own_sheet *tileset,
                        struct pzc_error *error) {
	struct pzc_tile_sheet sheet;
	const bool ok = pzc_tile_sheet_read(&sheet, tileset->image, tileset->transparent, error) &&
	                add_sheet(compiler, tileset, &sheet, error);
	free(sheet.texels);
	return ok || pzc_fail_in(error, "%s", tileset->location);
}

static void keep_pack(struct pzc_world *world, struct pzc_pack_writer *pack,
                      struct pzc_arena *scratch) {
	pzc_pack_writer_flush(pack);
	const struct pzc_extra_file file = {
	    pzc_arena_format(scratch, "common/media/texturepacks/%s.pack", pack->name),
	    pzc_arena_format(scratch, "pack=%s", pack->name),
	    pzc_blob_of(&pack->bytes),
	};
	if (pack->pages)
		pzc_extra_files_add(&world->extra_files, &world->arena, file);
}

static bool compile(struct compiler *compiler, struct pzc_world *world,
                    const struct pzc_extras *extras, struct pzc_error *error) {
	struct pzc_arena *scratch = &compiler->arena;
	const char *name = compiler->others.name = pzc_arena_format(scratch, "%s_tiles", world->id);
	compiler->floors.name = pzc_arena_format(scratch, "%s.floor", name);
	pzc_put_text(&compiler->definitions, "tdef");
	pzc_put_i32(&compiler->definitions, VERSION);
	pzc_put_i32(&compiler->definitions, (int32_t)extras->tilesets.count);
	PZC_EACH (tileset, &extras->tilesets)
		if (!add_tileset(compiler, tileset, error))
			return false;
	keep_pack(world, &compiler->others, scratch);
	keep_pack(world, &compiler->floors, scratch);
	const struct pzc_extra_file file = {
	    pzc_arena_format(scratch, "common/media/%s.tiles", name),
	    pzc_arena_format(scratch, "tiledef=%s %d", name, extras->tiledef),
	    pzc_blob_of(&compiler->definitions),
	};
	pzc_extra_files_add(&world->extra_files, &world->arena, file);
	return true;
}

bool pzc_tilesets_compile(struct pzc_world *world, const struct pzc_extras *extras,
                          struct pzc_error *error) {
	struct compiler compiler = {0};
	const bool ok = !extras->tilesets.count || compile(&compiler, world, extras, error);
	free(compiler.definitions.items);
	pzc_pack_writer_free(&compiler.floors);
	pzc_pack_writer_free(&compiler.others);
	pzc_arena_free(&compiler.arena);
	return ok;
}
