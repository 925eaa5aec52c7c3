#include "check/own_tiles.h"

#include "zomboid/read/game.h"
#include "zomboid/read/pack.h"

/* With any other number, the game refuses the whole mod. */
enum { LEAST_TILEDEF = 100, MOST_TILEDEF = 8189 };

static void check_numbers(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                          struct pzc_findings *findings) {
	const char *text = mod->text;
	for (const char *line; (line = pzc_info_next(arena, &text, "tiledef"));) {
		const long number = strtol(line + strcspn(line, " "), NULL, 10);
		if (number < LEAST_TILEDEF || number > MOST_TILEDEF)
			pzc_note(&findings->faults, "%s: tiledef=%s must end with a number from %d to %d",
			         mod->file, line, LEAST_TILEDEF, MOST_TILEDEF);
	}
}

/* The sorted names of the sprites in its packs. The caller frees the list's items. */
static struct pzc_names list_sprites(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                     struct pzc_findings *findings) {
	const struct pzc_names paths = pzc_declared_files(arena, mod, NULL, pzc_packs, findings);
	struct pzc_sprites sprites = {0};
	struct pzc_error error;
	PZC_EACH (path, &paths)
		if (!pzc_pack_index(*path, arena, &sprites, &error))
			pzc_note(&findings->faults, "%s", error.message);
	struct pzc_names names = {0};
	PZC_EACH (sprite, &sprites)
		pzc_push(&names, sprite->name);
	free(sprites.items);
	pzc_sort(&names, pzc_by_text);
	return names;
}

static void check_use(const struct pzc_tile_use *tile, const struct pzc_sheet *sheet,
                      const struct pzc_names *sprites, struct pzc_findings *definitions,
                      struct pzc_findings *findings) {
	const char *bar = strrchr(tile->name, '_');
	const size_t length = strlen(sheet->name);
	if (bar != tile->name + length || strncmp(tile->name, sheet->name, length) != 0)
		return;
	if (strtoul(bar + 1, NULL, 10) >= sheet->tiles)
		pzc_note(&definitions->faults, "tile \"%s\" in cell %d,%d: its sheet has only %zu tile%s",
		         tile->name, tile->cell.x, tile->cell.y, sheet->tiles, pzc_plural(sheet->tiles));
	else if (!pzc_search(sprites, &tile->name, pzc_by_text))
		pzc_note(&findings->warnings,
		         "tile \"%s\" in cell %d,%d: the mod's packs have no picture of it", tile->name,
		         tile->cell.x, tile->cell.y);
}

void pzc_check_own_tiles(const struct pzc_census *census, const struct pzc_mod_info *mod,
                         bool looked_up, struct pzc_findings *findings) {
	if (!mod->text)
		return;
	struct pzc_arena arena = {0};
	struct pzc_findings repeated = {0}, *definitions = looked_up ? &repeated : findings;
	struct pzc_mod_info alone = *mod;
	alone.required.count = 0;
	check_numbers(&arena, mod, findings);
	const struct pzc_sheets sheets = pzc_defined_sheets(&arena, &alone, NULL, NULL, definitions);
	const struct pzc_names sprites = list_sprites(&arena, &alone, findings);
	PZC_EACH (sheet, &sheets)
		PZC_EACH (tile, &census->tiles)
			check_use(tile, sheet, &sprites, definitions, findings);
	if (sheets.count)
		pzc_note(&findings->summary, "own tiles  %zu with pictures, on %zu sheet%s", sprites.count,
		         sheets.count, pzc_plural(sheets.count));
	free(sheets.items);
	free(sprites.items);
	pzc_findings_free(&repeated);
	pzc_arena_free(&arena);
}
