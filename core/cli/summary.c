#include "cli/summary.h"

#include "base/quote.h"
#include "raster/raster.h"
#include "zomboid/read/info.h"
#include "zomboid/read/steam.h"

enum { NOTES_SHOWN = 8 };

void pzc_print_notes(const struct pzc_notes *all, struct pzc_output *output) {
	const struct pzc_names *notes = &all->printed;
	for (size_t i = 0; i < notes->count; i++) {
		if (output && i == NOTES_SHOWN) {
			fprintf(stderr, "note: %zu more are in %s\n", notes->count - i,
			        pzc_output_final(output, PZC_REPORT_FILE));
			return;
		}
		pzc_print_line(stderr, "note: ", notes->items[i]);
	}
}

static void print_placed(struct pzc_report *report, const char *kind, const char *label) {
	const struct pzc_tally *tally = pzc_audit_tally(&report->audit, kind);
	const size_t outside = pzc_audit_tally(&report->outside, kind)->total;
	if (!tally->total)
		return;
	printf("  %-10s %zu of %zu placed", label,
	       tally->outcomes[PZC_PLACED_SECTION] + tally->outcomes[PZC_PLACED_WORLD],
	       tally->total - outside);
	if (outside)
		printf(", not counting %zu outside the bounds", outside);
	putchar('\n');
}

static void print_generated(struct pzc_audit *generated) {
	if (!generated->count)
		return;
	const struct pzc_tally fences = *pzc_audit_tally(generated, "fence"),
	                       buildings = *pzc_audit_tally(generated, "building");
	printf("  %-10s %zu fences and %zu buildings that are not in the sources\n", "generated",
	       fences.total - fences.outcomes[PZC_EVIDENCE],
	       buildings.total - buildings.outcomes[PZC_EVIDENCE]);
}

static void print_features(struct pzc_report *report) {
	const struct pzc_tally sum = report->audit.sum;
	print_placed(report, "building", "buildings");
	print_placed(report, "road", "roads");
	print_placed(report, "fence", "fences");
	print_placed(report, "gate", "gates");
	print_generated(&report->generated);
	printf("  %-10s %zu in all: %zu skipped with a reason, %zu lost, %zu duplicated\n", "features",
	       sum.total, sum.outcomes[PZC_EVIDENCE], sum.lost, sum.duplicated);
}

static void print_reused(const struct pzc_report *report) {
	const size_t cells = report->reused.cells, plans = report->reused.plans;
	if (!cells && !plans)
		return;
	printf("  %-10s ", "reused");
	if (cells)
		printf("%zu cell%s and ", cells, pzc_plural(cells));
	printf("%zu floor plan%s\n", plans, pzc_plural(plans));
}

static void print_result(struct pzc_output *output, const char *label, const char *name) {
	if (pzc_path_kind(pzc_output_final(output, name)) != PZC_PATH_MISSING)
		printf("  %-10s %s\n", label, pzc_output_final(output, name));
}

static void print_advice(const char *mod, bool installed) {
	struct pzc_arena arena = {0};
	struct pzc_buffer lines = {0};
	const struct pzc_mod_info info = pzc_mod_info_read(&arena, mod);
	if (installed)
		printf("Installed in %s. To play,\n", pzc_user_folder(&arena, "mods"));
	else
		printf("To play, copy %s into Zomboid/mods in your home folder,\n", mod);
	const bool joins = pzc_mod_joined_maps(&arena, &info).count;
	puts(joins ? "restart the game, enable the mod, and start a new world, in your town or in any "
	             "other."
	           : "restart the game, enable the mod, and start a new world on its map.");
	if (info.id) {
		pzc_put_server_lines(&lines, &info, "  ");
		printf("For a server, set these in its .ini file:\n%s", pzc_buffer_text(&lines));
	}
	if (info.id && info.spawn_regions && joins)
		printf("and to let players start there, add to its <name>_spawnregions.lua the region in\n "
		       " %s\n",
		       info.spawn_regions);
	else if (info.id && info.spawn_regions)
		printf("and replace its <name>_spawnregions.lua, which lists towns that are not here, "
		       "with\n  %s\n",
		       info.spawn_regions);
	free(lines.items);
	pzc_arena_free(&arena);
}

void pzc_print_summary(struct pzc_build *build) {
	const struct pzc_world *world = build->world;
	struct pzc_output *output = &build->output;
	const size_t cells = pzc_raster_cell_count(world), sections = world->sections.count;
	printf("Built %s in %.1f s: %zu cell%s in %zu section%s.\n", world->id,
	       pzc_clock() - build->start, cells, pzc_plural(cells), sections, pzc_plural(sections));
	if (build->report.laid_out)
		print_features(&build->report);
	print_reused(&build->report);
	print_result(output, "viewer", PZC_VIEWER_FILE);
	print_result(output, "picture", PZC_PREVIEW_FILE);
	print_result(output, "report", PZC_REPORT_FILE);
	PZC_EACH (run, &build->targets)
		if (run->target->folder)
			print_result(output, run->target->title, run->target->folder);
	if (build->request->zip)
		print_result(output, "zip",
		             pzc_arena_format(&build->arena, PZC_ZIP_FOLDER "/%s.zip", world->id));
	if (build->request->workshop)
		print_result(output, "workshop",
		             pzc_arena_format(&build->arena, PZC_WORKSHOP_FOLDER "/%s", world->id));
	if (pzc_output_holds(output, output->mod) && !build->request->has_section)
		print_advice(pzc_output_final(output, output->mod), build->request->install);
	if (build->request->workshop)
		puts(build->request->install ? "To publish it, choose Workshop in the game's main menu."
		                             : "To publish it, build again with --install too, and choose "
		                               "Workshop in the game's main menu.");
}

void pzc_print_timings(const struct pzc_build *build) {
	static const double least_shown = 0.0005;
	for (size_t i = 0; i < build->runner.stages.count; i++) {
		const struct pzc_stage *stage = build->runner.stages.items[i];
		if (stage->seconds >= least_shown)
			fprintf(stderr, "%8.3f s  %s%s\n", stage->seconds, stage->name,
			        stage->beside ? " (beside the rest)" : "");
	}
	fprintf(stderr, "%8.3f s  In all\n", pzc_clock() - build->start);
}
