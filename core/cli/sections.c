/* pzc sections: lays a map out once, for sections that are built apart. */
#include "cli/build.h"

static const struct pzc_option options[] = {
    {.like = "--out", .help = "where the world file goes (default: out/<mod id>/sections)"},
    {.like = "--help"},
    {0},
};

static void list(struct pzc_build *build) {
	if (!build->request->world_file)
		fprintf(stderr, "Build each section from %s\n",
		        pzc_output_final(&build->output, PZC_WORLD_FILE));
	PZC_EACH (section, &build->world->sections)
		printf("%d,%d\n", section->cells.x0, section->cells.y0);
}

static bool run(struct pzc_error *error) {
	return pzc_run_build(pzc_build_shared_world, list, error);
}

const struct pzc_command pzc_sections_command = {
    .name = "sections",
    .listed = "RULES.lua",
    .summary = "list a map's parts; see pzc sections --help",
    .usage = "pzc sections RULES.lua|WORLD.gpkg [options]",
    .about = "Lists a map's sections as X,Y, one on each line. Given a rule file, it first lays\n"
             "the map out and writes the world file that the sections share; it then takes the\n"
             "options that place a map. Build each with: pzc WORLD.gpkg --section X,Y",
    .options = options,
    .also_takes = PZC_LAYOUT_OPTIONS,
    .runs_lua = true,
    .take_operands = pzc_take_rules_or_world,
    .run = run,
};
