/* A client's catalog. Once changed, it must still be read, and name the new file. */
#include "fuzz.h"

#include "tibia/assets/catalog.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	const char *const files[PZC_DATA_TYPES] = {[PZC_MAPDATA] = "new.dat"};
	struct pzc_catalog catalog, again = {0};
	struct pzc_buffer json = {0};
	struct pzc_error error;
	if (pzc_catalog_load(&catalog, ".", fuzz_file(data, size), &error) &&
	    pzc_catalog_encode(&catalog, files, &json, &error)) {
		assert(pzc_catalog_load(&again, ".", fuzz_file(json.items, json.count), &error));
		assert(strcmp(pzc_catalog_file(&again, PZC_MAPDATA), "new.dat") == 0);
	}
	free(json.items);
	pzc_catalog_free(&catalog);
	pzc_catalog_free(&again);
	return 0;
}
