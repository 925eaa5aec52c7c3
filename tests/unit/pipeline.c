/* A build through the library alone, to a toy target that counts the squares under buildings. */
#include "support.h"

#include "base/files.h"
#include "pipeline/build.h"

/* ---- The target ---- */

static bool begin(struct pzc_target_run *run, struct pzc_error *error) {
	(void)error;
	run->state = pzc_alloc(1, sizeof(atomic_int));
	return true;
}

static bool count_built(void *count, const struct pzc_cell *cell, int worker,
                        struct pzc_error *error) {
	(void)worker, (void)error;
	PZC_EACH_SQUARE (at, cell->squares)
		*(atomic_int *)count += cell->uses[pzc_cell_slot(cell, at)] == PZC_USE_BUILDING;
	return true;
}

static bool finish(struct pzc_target_run *run, struct pzc_error *error) {
	const char *path = pzc_path_in(&run->build->arena, run->folder, "built.txt");
	FILE *file = pzc_file_create(path, error);
	if (file)
		fprintf(file, "%d", *(atomic_int *)run->state);
	pzc_note(&run->notes, "only a toy");
	return file && pzc_file_close(file, path, error);
}

static const struct pzc_target toy = {.name = "toy",
                                      .title = "Toy",
                                      .folder = "toy",
                                      .begin = begin,
                                      .cell = count_built,
                                      .finish = finish,
                                      .free = free};

/* ---- Its tests ---- */

/* An invented house of 12 by 8 metres on the equator, in a map of several cells. */
static const char place[] =
    "{\"type\": \"FeatureCollection\", \"features\": [{\"type\": \"Feature\", \"id\": \"house\","
    "\"properties\": {\"building\": \"house\"}, \"geometry\": {\"type\": \"Polygon\","
    "\"coordinates\": [[[0.001, 0.001], [0.0011078, 0.001], [0.0011078, 0.0010722],"
    "[0.001, 0.0010722], [0.001, 0.001]]]}}]}";

static const char rules[] =
    "pzc.map { api = 1, name = 'Toy', sources = { 'place.geojson' }, rotation = 0,"
    "bounds = { west = 0, south = 0, east = 0.004, north = 0.004 } }";

static struct pzc_error error;
static bool saw_cells;

static void hear_stage(const char *name) {
	saw_cells |= strcmp(name, "Writing cells") == 0;
}

static struct pzc_request request_for(const struct pzc_target *target) {
	scratch_file("place.geojson", place, strlen(place));
	return (struct pzc_request){.home = getenv("PZC_HOME"),
	                            .rule_file = scratch_file("map.lua", rules, strlen(rules)),
	                            .out = scratch_path("out"),
	                            .targets = {target},
	                            .jobs = 3,
	                            .stage = hear_stage};
}

static bool build_map(const struct pzc_request *request) {
	struct pzc_build build;
	pzc_build_begin(&build, request);
	const bool ok = pzc_build_map(&build, &error);
	pzc_build_end(&build);
	return ok;
}

static const char *text_of(const char *name) {
	return (const char *)file_contents(scratch_path(name)).items;
}

TEST(a_target_gets_the_cells_and_a_folder_of_its_own) {
	const struct pzc_request request = request_for(&toy);
	assert_true(build_map(&request));
	assert_string_equal(text_of("out/toy/built.txt"), "96");
	assert_contains(text_of("out/report.json"), "only a toy");
	assert_int_equal(pzc_path_kind(scratch_path("out/mod")), PZC_PATH_MISSING);
	assert_true(saw_cells);

	assert_true(build_map(&request));
	scratch_file("out/toy/mine.txt", "", 0);
	assert_false(build_map(&request));
	assert_contains(error.message, "mine.txt: pzc did not write this");
}

TEST(a_cell_that_one_target_keeps_is_still_painted_for_another) {
	struct pzc_request request = request_for(pzc_targets[0]);
	assert_true(build_map(&request));
	request.targets[1] = &toy;
	struct pzc_build build;
	pzc_build_begin(&build, &request);
	assert_true(pzc_build_map(&build, &error));
	assert_int_equal(build.report.reused.cells, 4);
	pzc_build_end(&build);
	assert_string_equal(text_of("out/toy/built.txt"), "96");
}

TEST(laying_out_writes_nothing) {
	const struct pzc_request request = request_for(&toy);
	struct pzc_build build;
	pzc_build_begin(&build, &request);
	assert_true(pzc_lay_out(&build, "", &error));
	assert_int_equal(build.report.figures.fit.buildings, 1);
	pzc_build_end(&build);
	assert_int_equal(pzc_path_kind(request.out), PZC_PATH_MISSING);
}
