/* The list of cells that comes with a section, without its checksum. */
#include "fuzz.h"

#include "reuse/inventory.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	struct pzc_arena arena = {0};
	struct pzc_coder coder = {.reading = &arena};
	struct pzc_inventory inventory = {0};
	pzc_put(&coder.plain, data, size);
	pzc_code_inventory(&coder, &inventory);
	if (!coder.broken)
		PZC_EACH (record, &inventory.records)
			assert(pzc_box_holds(inventory.pictured, record->position));
	free(coder.plain.items);
	pzc_arena_free(&arena);
	return 0;
}
