#include "reuse/inventory.h"

static const struct pzc_box any_cells = {0, 0, 1 << 15, 1 << 15};

static void code_word(struct pzc_coder *coder, const char **word) {
	pzc_code_text(coder, word);
	pzc_code_require(coder, *word);
}

static void code_sheet(struct pzc_coder *coder, struct pzc_map_sheet *sheet) {
	PZC_CODE_LIST(coder, sheet);
	PZC_EACH (polygon, sheet) {
		code_word(coder, &polygon->key);
		code_word(coder, &polygon->value);
		PZC_CODE(coder, polygon->count, 3, (int)PZC_COUNT(polygon->corners));
		for (int i = 0; i < polygon->count; i++) {
			PZC_CODE(coder, polygon->corners[i].x, INT16_MIN, INT16_MAX);
			PZC_CODE(coder, polygon->corners[i].y, INT16_MIN, INT16_MAX);
		}
	}
}

void pzc_code_inventory(struct pzc_coder *coder, struct pzc_inventory *inventory) {
	code_word(coder, &inventory->version);
	if (coder->broken || strcmp(inventory->version, PZC_VERSION) != 0)
		return;
	code_word(coder, &inventory->mod_id);
	PZC_CODE_BITS(coder, inventory->program);
	pzc_code_box(coder, &inventory->pictured, any_cells);
	pzc_code_require(coder, pzc_box_area(inventory->pictured) <= PZC_MOST_CELLS);
	PZC_CODE_LIST(coder, &inventory->records);
	PZC_EACH (record, &inventory->records) {
		pzc_code_square(coder, &record->position, inventory->pictured);
		PZC_CODE_BITS(coder, record->fingerprint);
		PZC_CODE_BITS(coder, record->size);
		code_sheet(coder, &record->sheet);
		PZC_CODE_BITS(coder, record->checksum);
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			PZC_CODE_BITS(coder, record->seams[side]);
	}
	pzc_code_require(coder, inventory->records.count);
}

bool pzc_inventory_save(struct pzc_inventory *inventory, const char *path,
                        struct pzc_error *error) {
	struct pzc_coder coder = {0};
	pzc_code_inventory(&coder, inventory);
	const bool ok = pzc_coder_save(&coder, path, error);
	free(coder.plain.items);
	return ok;
}

bool pzc_inventory_load(struct pzc_inventory *inventory, const char *path, struct pzc_arena *arena,
                        struct pzc_error *error) {
	struct pzc_coder coder;
	*inventory = (struct pzc_inventory){0};
	const bool opened = pzc_coder_open(&coder, path, arena, error);
	if (opened)
		pzc_code_inventory(&coder, inventory);
	free(coder.plain.items);
	return opened && (!coder.broken || pzc_fail(error, "%s: the file is damaged", path));
}
