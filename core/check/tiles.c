#include "check/tiles.h"

#include "zomboid/read/decode.h"
#include "zomboid/read/game.h"

struct catalogue {
	struct pzc_sheets sheets;
	struct pzc_findings *findings;
	struct pzc_arena arena;
};

/* The digits after the last underscore, or NULL if the name does not end so. */
static const char *index_of(const char *name) {
	const char *bar = strrchr(name, '_');
	return bar && bar[1] && !bar[1 + strspn(bar + 1, "0123456789")] ? bar + 1 : NULL;
}

static bool is_defined(const struct pzc_sheets *sheets, const char *name, const char *index) {
	const size_t length = (size_t)(index - 1 - name);
	PZC_EACH (sheet, sheets)
		if (strncmp(sheet->name, name, length) == 0 && !sheet->name[length] &&
		    strtoul(index, NULL, 10) < sheet->tiles)
			return true;
	/* The game makes its largest trees in code, not from a file. */
	return strcmp(name, "jumbo_tree_01_0") == 0 ||
	       (strncmp(name, "e_", 2) == 0 && strstr(name, "JUMBO_1_"));
}

static bool fill(struct catalogue *catalogue, const struct pzc_mod_info *mod, const char *game) {
	struct pzc_error error;
	const char *media = pzc_game_media(&catalogue->arena, game, &error);
	if (!media) {
		pzc_note(&catalogue->findings->faults, "%s", error.message);
		return false;
	}
	catalogue->sheets =
	    pzc_defined_sheets(&catalogue->arena, mod, game, media, catalogue->findings);
	return true;
}

void pzc_check_tiles(const struct pzc_census *census, const struct pzc_mod_info *mod,
                     const char *game, struct pzc_findings *findings) {
	struct catalogue catalogue = {.findings = findings};
	const bool look_up = game && fill(&catalogue, mod, game);
	PZC_EACH (tile, &census->tiles) {
		const char *index = index_of(tile->name);
		if (!index || (index[0] == '0' && index[1]))
			pzc_note(&findings->faults,
			         "tile \"%s\" in cell %d,%d: a name is <sheet>_<number>, without leading zeros",
			         tile->name, tile->cell.x, tile->cell.y);
		else if (look_up && !is_defined(&catalogue.sheets, tile->name, index))
			pzc_note(&findings->faults,
			         "tile \"%s\" in cell %d,%d: neither the game nor a required mod defines it",
			         tile->name, tile->cell.x, tile->cell.y);
	}
	pzc_note(&findings->summary, "tile names %zu, %s", census->tiles.count,
	         look_up ? "looked up in the game" : "not looked up; --game DIR does that");
	free(catalogue.sheets.items);
	pzc_arena_free(&catalogue.arena);
}
