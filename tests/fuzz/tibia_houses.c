/* A map's list of houses. What pzc writes of one, it must be able to read. */
#include "fuzz.h"

#include "tibia/map/otbm.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	struct pzc_tibia_map map = {0}, again = {0};
	struct pzc_buffer xml = {0};
	struct pzc_error error;
	if (pzc_houses_read(&map, fuzz_file(data, size), &error)) {
		pzc_houses_encode(&map, &xml);
		assert(pzc_houses_read(&again, fuzz_file(xml.items, xml.count), &error));
		assert(again.houses.count == map.houses.count);
	}
	free(xml.items);
	pzc_tibia_map_free(&map);
	pzc_tibia_map_free(&again);
	return 0;
}
