#include "pipeline/request.h"

bool pzc_overrides_any(const struct pzc_overrides *overrides) {
	return overrides->sources.count || overrides->has_bounds || overrides->has_rotation ||
	       overrides->has_origin || overrides->has_metres_per_tile || overrides->has_seed ||
	       overrides->section_size;
}

void pzc_overrides_apply(const struct pzc_overrides *overrides, struct pzc_settings *settings) {
	if (overrides->sources.count)
		settings->sources = overrides->sources;
	if (overrides->has_bounds) {
		settings->reference.bounds = overrides->reference.bounds;
		settings->bounds_location = "--bounds";
	}
	if (overrides->has_rotation) {
		settings->reference.rotation = overrides->reference.rotation;
		settings->auto_rotation = overrides->auto_rotation;
	}
	if (overrides->has_origin)
		settings->reference.origin = overrides->reference.origin;
	if (overrides->has_metres_per_tile)
		settings->reference.metres_per_tile = overrides->reference.metres_per_tile;
	if (overrides->has_seed)
		settings->seed = overrides->seed;
	if (overrides->section_size)
		settings->section_size = overrides->section_size;
	if (settings->bounds_location)
		settings->sources.bounds = &settings->reference.bounds;
}
