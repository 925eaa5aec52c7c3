/* pzc explain: what became of a feature. lua/pzc/repl/explain.lua does the work. */
#include "cli/build.h"

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	return operands.count >= 2 || pzc_fail(error, "name a world file and a feature, such as "
	                                              "out/<mod id>/world.gpkg osm-way-123456");
}

static bool run(struct pzc_error *error) {
	return pzc_run_console("explain", pzc_after_first(pzc_given.operands), error);
}

const struct pzc_command pzc_explain_command = {
    .name = "explain",
    .listed = "WORLD.gpkg ID",
    .summary = "what became of a feature, and why",
    .usage = "pzc explain WORLD.gpkg ID...",
    .about = "Says what became of a feature, such as osm-way-123456, and which rule line or tag\n"
             "decided each of its fields.",
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
