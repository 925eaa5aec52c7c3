/* Every reader of map data; the first bytes choose among them. */
#include "fuzz.h"

#include "source/source.h"

static void check_feature(const struct pzc_feature *feature) {
	static const size_t fewest_points[] = {0, 1, 2, 4};
	struct pzc_error error;
	assert(feature->defect || feature->shape.count);
	assert(feature->shape.type != PZC_SHAPE_AREA || pzc_shape_closed(&feature->shape));
	PZC_EACH (path, &feature->shape) {
		assert(path->count >= fewest_points[feature->shape.type]);
		PZC_EACH (point, path)
			assert(pzc_position_check(*point, &error));
	}
	PZC_EACH (tag, &feature->tags)
		assert(pzc_tag(feature->tags, tag->key) == tag->value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	const char *path = fuzz_file(data, size);
	const struct pzc_sources sources = {
	    .items = &path, .count = 1, .bounds = &(struct pzc_extent){{1, 1}, {5, 5}}};
	struct pzc_features features;
	struct pzc_error error;
	if (pzc_sources_read(&sources, &features, &error))
		PZC_EACH (feature, &features) {
			assert(pzc_features_find(&features, feature->id) == feature);
			check_feature(feature);
		}
	pzc_features_free(&features);
	return 0;
}
