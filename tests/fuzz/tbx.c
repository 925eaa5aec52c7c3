/* A building from the editor: read, composed, and written so that it can be read again. */
#include "fuzz.h"

#include "zomboid/tbx/compose.h"

static void compose(const struct pzc_tbx *tbx) {
	struct pzc_tile_facts *facts = pzc_alloc(tbx->names.count, sizeof *facts);
	for (size_t i = 1; i < tbx->names.count; i++)
		facts[i] = (struct pzc_tile_facts){.role = PZC_PIECE_WALL,
		                                   .edges = {i % 2, i % 3},
		                                   .grime = i % 5,
		                                   .window_shape = i % 22};
	struct pzc_tbx_composed composed =
	    pzc_tbx_compose(tbx, &(struct pzc_tbx_editor){facts, true, 0});
	PZC_EACH (placed, &composed.tiles)
		assert(pzc_box_holds(pzc_box_corners(tbx->grid), placed->at) &&
		       placed->floor < composed.floors && placed->tile < tbx->names.count);
	pzc_tbx_composed_free(&composed);
	free(facts);
}

static void write_and_read(const struct pzc_tbx *tbx) {
	struct pzc_buffer text = {0};
	struct pzc_tbx again;
	pzc_tbx_write(tbx, &text);
	const bool read = pzc_tbx_read("again", pzc_blob_of(&text), &again, &(struct pzc_error){0});
	assert(read && again.floors.count == tbx->floors.count);
	pzc_tbx_free(&again);
	free(text.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	struct pzc_tbx tbx;
	if (pzc_tbx_read("input", (struct pzc_blob){data, size}, &tbx, &(struct pzc_error){0})) {
		compose(&tbx);
		write_and_read(&tbx);
	}
	pzc_tbx_free(&tbx);
	return 0;
}
