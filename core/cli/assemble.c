/* pzc assemble: joins sections that were built apart. */
#include "cli/build.h"
#include "cli/summary.h"

static const struct pzc_option options[] = {
    {.like = "--out"},      {.like = "--jobs"},    {.like = "--zip"},
    {.like = "--workshop"}, {.like = "--install"}, {.like = "--zomboid"},
    {.like = "--timings"},  {.like = "--help"},    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count == 0)
		return pzc_fail(error, "name the world file that the sections were built from");
	pzc_asked.world_file = operands.items[0];
	pzc_asked.parts = pzc_after_first(operands);
	return true;
}

static bool run(struct pzc_error *error) {
	return pzc_run_build(pzc_build_assemble, pzc_print_summary, error);
}

const struct pzc_command pzc_assemble_command = {
    .name = "assemble",
    .listed = "WORLD.gpkg",
    .summary = "join them; see pzc assemble --help",
    .usage = "pzc assemble WORLD.gpkg [FOLDER...] [options]",
    .about = "Joins sections into what a single build gives, and checks their seams. Refuses a\n"
             "missing, doubled, stale or damaged one. Without folders, it takes those beside the\n"
             "world file.",
    .options = options,
    .take_operands = take_operands,
    .run = run,
};
