#include "check/map.h"

#include "zomboid/read/decode.h"
#include "zomboid/read/info.h"

#include <expat.h>
#include <lauxlib.h>

struct file {
	const char *path;
	struct pzc_buffer bytes;
	const struct pzc_census *census;
	struct pzc_findings *findings;
	struct pzc_arena arena;
};

static void check_info(struct file *file) {
	const char *text = pzc_buffer_text(&file->bytes);
	const char *fixed = pzc_info_next(&file->arena, &text, "fixed2x");
	if (!fixed || strcmp(fixed, "true") != 0)
		pzc_note(&file->findings->warnings,
		         "%s: without fixed2x=true the game renames or drops some tiles", file->path);
}

static void check_lua(struct file *file) {
	const char *text = pzc_buffer_text(&file->bytes);
	lua_State *lua = pzc_allocated(luaL_newstate());
	if (luaL_loadbufferx(lua, text, file->bytes.count, "=line", "t") != LUA_OK)
		pzc_note(&file->findings->faults, "%s: %s", file->path, lua_tostring(lua, -1));
	lua_close(lua);
	while (*text && (unsigned char)*text < 0x80)
		text++;
	if (*text)
		pzc_note(&file->findings->warnings,
		         "%s: it is not ASCII, which the game may fail on; write such bytes as \\ddd",
		         file->path);
}

/* Reads the N of the next `key = N`, and moves past it. */
static bool next_number(const char **text, const char *key, long *number) {
	for (const char *found; (found = strstr(*text, key));) {
		const char *digits = found + strlen(key) + strspn(found + strlen(key), " \t=");
		char *end;
		*number = strtol(digits, &end, 10);
		*text = end;
		if (end != digits)
			return true;
	}
	return false;
}

static bool is_on_map(const struct pzc_census *census, long x, long y) {
	PZC_EACH (cell, &census->cells) {
		const struct pzc_box box = pzc_cell_squares(pzc_box_of(*cell));
		if (x >= box.x0 && x < box.x1 && y >= box.y0 && y < box.y1)
			return true;
	}
	return false;
}

static void check_spawns(struct file *file) {
	struct pzc_notes *warnings = &file->findings->warnings;
	const char *text = pzc_buffer_text(&file->bytes);
	check_lua(file);
	if (!strstr(text, "unemployed"))
		pzc_note(warnings, "%s: it has no list for \"unemployed\", on which the others fall back",
		         file->path);
	if (strstr(text, "worldX")) {
		pzc_note(warnings, "%s: worldX counts cells of 300 squares, not 256; use posX alone",
		         file->path);
		return;
	}
	for (long x, y; next_number(&text, "posX", &x) && next_number(&text, "posY", &y);)
		if (!is_on_map(file->census, x, y))
			pzc_note(warnings, "%s: square %ld,%ld is in none of the cells", file->path, x, y);
}

static void check_xml(struct file *file) {
	XML_Parser parser = pzc_allocated(XML_ParserCreate(NULL));
	if (!XML_Parse(parser, pzc_buffer_text(&file->bytes), (int)file->bytes.count, true))
		pzc_note(&file->findings->faults, "%s: line %lu: %s", file->path,
		         (unsigned long)XML_GetCurrentLineNumber(parser),
		         XML_ErrorString(XML_GetErrorCode(parser)));
	XML_ParserFree(parser);
}

static void check_worldmap(struct file *file) {
	struct pzc_error error;
	if (!pzc_worldmap_verify(&file->bytes, &error))
		pzc_note(&file->findings->faults, "%s: %s", file->path, error.message);
}

static const struct {
	const char *name;
	void (*check)(struct file *file);
	const char *without; /* what follows if it is absent, if that deserves a warning */
	const char *twin;    /* a file that it is useless without */
} map_files[] = {
    {"map.info", check_info, NULL, NULL},
    {"spawnpoints.lua", check_spawns, "nobody can start here", NULL},
    {"spawnregions.lua", check_lua, NULL, NULL},
    {"objects.lua", check_lua, "there are no cars", NULL},
    {"worldmap-annotations.lua", check_lua, NULL, NULL},
    {"streets.xml", check_xml, NULL, NULL},
    {"worldmap.xml", NULL, NULL, "worldmap.xml.bin"},
    {"worldmap.xml.bin", check_worldmap, NULL, "worldmap.xml"},
    {"worldmap-forest.xml", NULL, NULL, "worldmap-forest.xml.bin"},
    {"worldmap-forest.xml.bin", check_worldmap, NULL, "worldmap-forest.xml"},
};

static bool is_missing(struct pzc_arena *arena, const char *folder, const char *name) {
	return pzc_path_kind(pzc_path_in(arena, folder, name)) == PZC_PATH_MISSING;
}

void pzc_check_map_files(const char *folder, const struct pzc_census *census,
                         struct pzc_findings *findings) {
	struct file file = {.census = census, .findings = findings};
	for (size_t i = 0; i < PZC_COUNT(map_files); i++) {
		const char *twin = map_files[i].twin, *without = map_files[i].without;
		file.path = pzc_path_in(&file.arena, folder, map_files[i].name);
		if (pzc_path_kind(file.path) == PZC_PATH_MISSING) {
			if (without)
				pzc_note(&findings->warnings, "%s: missing, so %s", file.path, without);
		} else if (twin && is_missing(&file.arena, folder, twin)) {
			pzc_note(&findings->faults, "%s: the game needs %s beside it", file.path, twin);
		} else if (map_files[i].check && pzc_findings_read(findings, file.path, &file.bytes)) {
			map_files[i].check(&file);
		}
	}
	free(file.bytes.items);
	pzc_arena_free(&file.arena);
}
