#include "cli/report.h"

#include "base/quote.h"
#include "raster/cell.h"

#include <stdio.h>

enum { NOTES_SHOWN = 8 };

/* These are listed even when the sources have none, so that a reader can rely on them. */
static const char *const standing_kinds[] = {"building", "fence", "gate", "road"};

static double ratio(double part, double whole) {
	return whole > 0 ? part / whole : 0;
}

static void put_reference(struct pzc_buffer *out, const struct pzc_projection *projection) {
	const struct pzc_reference *reference = &projection->reference;
	const struct pzc_extent bounds = reference->bounds;
	pzc_put_format(
	    out,
	    "  \"bounds\": {\"west\": %.15g, \"south\": %.15g, \"east\": %.15g, \"north\": %.15g},\n",
	    bounds.least.x, bounds.least.y, bounds.most.x, bounds.most.y);
	pzc_put_format(
	    out, "  \"rotation\": %.15g,\n  \"metres_per_tile\": %.15g,\n  \"origin\": [%d, %d],\n",
	    reference->rotation, reference->metres_per_tile, reference->origin.x, reference->origin.y);
	pzc_put_format(out, "  \"required_tiles\": [%.3f, %.3f],\n", projection->required_tiles.x,
	               projection->required_tiles.y);
}

void pzc_report_free(struct pzc_report *report) {
	pzc_audit_free(&report->audit);
	pzc_audit_free(&report->generated);
	pzc_notes_free(&report->notes);
}

void pzc_report_take_figures(struct pzc_report *report, const struct pzc_layout *layout) {
	report->laid_out = true;
	report->figures = layout->figures;
	for (size_t i = layout->survey->count; i < layout->ledger.count; i++) {
		struct pzc_tally *tally = pzc_audit_tally(&report->generated, layout->ledger.items[i].kind);
		tally->total++;
		tally->outcomes[layout->ledger.items[i].outcome]++;
	}
}

static void put_fences_and_zones(struct pzc_buffer *out, const struct pzc_figures *figures) {
	const struct pzc_fence_figures *fences = &figures->fences;
	pzc_put_text(out, "  \"fences\": {\"edges\": {");
	for (enum pzc_edge_fate fate = 0; fate < PZC_EDGE_FATES; fate++)
		pzc_put_format(out, "%s\"%s\": %zu", fate ? ", " : "", pzc_edge_fates[fate].key,
		               fences->edges[fate]);
	pzc_put_format(out, "}, \"gates\": %zu, \"gates_left_out\": %zu, \"wickets_added\": %zu},\n",
	               fences->gates, fences->gates_left_out, fences->wickets_added);
	pzc_put_format(out,
	               "  \"zones\": {\"rectangles\": %zu, \"squares\": %zu, \"remainder\": %zu},\n",
	               figures->zones.rectangles, figures->zones.squares, figures->zones.remainder);
}

static void put_ledger(struct pzc_buffer *out, const char *key, const struct pzc_audit *audit) {
	pzc_put_format(out, "  \"%s\": {", key);
	PZC_EACH (tally, audit) {
		pzc_put_text(out, tally == audit->items ? "\n    " : ",\n    ");
		pzc_quote_json(out, tally->kind);
		pzc_put_format(out, ": {\"total\": %zu", tally->total);
		for (enum pzc_outcome outcome = 0; outcome < PZC_OUTCOMES; outcome++)
			pzc_put_format(out, ", \"%s\": %zu", pzc_outcome_names[outcome],
			               tally->outcomes[outcome]);
		pzc_put_format(out, ", \"lost\": %zu, \"duplicated\": %zu}", tally->lost,
		               tally->duplicated);
	}
	pzc_put_text(out, "\n  },\n");
}

static void put_fit(struct pzc_buffer *out, const struct pzc_fit_figures *fit) {
	pzc_put_format(out,
	               "  \"fit\": {\"buildings\": %zu, \"squared\": %zu, \"moved\": %zu, "
	               "\"mean_metres_moved\": %.2f, "
	               "\"most_metres_moved\": %.2f, \"area_kept\": %.3f},\n",
	               fit->buildings, fit->squared, fit->moved,
	               ratio(fit->total_metres_moved, (double)fit->buildings), fit->most_metres_moved,
	               ratio(fit->built_area, fit->mapped_area));
}

static void put_notes(struct pzc_buffer *out, const struct pzc_notes *notes) {
	pzc_put_text(out, "  \"notes\": [");
	PZC_EACH (note, notes) {
		pzc_put_text(out, note == notes->items ? "\n    " : ",\n    ");
		pzc_quote_json(out, *note);
	}
	pzc_put_text(out, notes->count ? "\n  ]\n" : "]\n");
}

bool pzc_report_write(struct pzc_report *report, const char *path, struct pzc_error *error) {
	const struct pzc_world *world = report->world;
	struct pzc_buffer out = {0};
	for (size_t i = 0; i < PZC_COUNT(standing_kinds); i++)
		pzc_audit_tally(&report->audit, standing_kinds[i]);
	pzc_put_text(&out, "{\n  \"name\": ");
	pzc_quote_json(&out, world->name);
	pzc_put_text(&out, ",\n  \"mod_id\": ");
	pzc_quote_json(&out, world->id);
	pzc_put_format(&out, ",\n  \"cells\": %zu,\n  \"sections\": %zu,\n",
	               pzc_raster_cell_count(world), world->sections.count);
	put_reference(&out, &world->projection);
	if (report->laid_out) {
		put_ledger(&out, "ledger", &report->audit);
		put_ledger(&out, "generated", &report->generated);
		put_fit(&out, &report->figures.fit);
		put_fences_and_zones(&out, &report->figures);
	}
	put_notes(&out, &report->notes);
	pzc_put_text(&out, "}\n");
	const bool ok = pzc_file_write(path, &out, error);
	free(out.items);
	return ok;
}

void pzc_report_print_notes(const struct pzc_report *report, struct pzc_output *output) {
	const struct pzc_names *notes = &report->notes.printed;
	for (size_t i = 0; i < notes->count; i++) {
		if (output && i == NOTES_SHOWN) {
			fprintf(stderr, "note: %zu more are in %s\n", notes->count - i,
			        pzc_output_final(output, PZC_REPORT_FILE));
			return;
		}
		pzc_print_line(stderr, "note: ", notes->items[i]);
	}
}

static void print_placed(struct pzc_audit *audit, const char *kind, const char *label) {
	const struct pzc_tally *tally = pzc_audit_tally(audit, kind);
	if (tally->total)
		printf("  %-10s %zu of %zu placed\n", label,
		       tally->outcomes[PZC_PLACED_SECTION] + tally->outcomes[PZC_PLACED_WORLD],
		       tally->total);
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
	print_placed(&report->audit, "building", "buildings");
	print_placed(&report->audit, "road", "roads");
	print_placed(&report->audit, "fence", "fences");
	print_placed(&report->audit, "gate", "gates");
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

void pzc_report_print_summary(struct pzc_report *report, struct pzc_output *output,
                              double seconds) {
	const struct pzc_world *world = report->world;
	const size_t cells = pzc_raster_cell_count(world), sections = world->sections.count;
	printf("Built %s in %.1f s: %zu cell%s in %zu section%s.\n", world->id, seconds, cells,
	       pzc_plural(cells), sections, pzc_plural(sections));
	if (report->laid_out)
		print_features(report);
	print_reused(report);
	print_result(output, "viewer", PZC_VIEWER_FILE);
	print_result(output, "picture", PZC_PREVIEW_FILE);
	print_result(output, "report", PZC_REPORT_FILE);
	if (pzc_path_kind(pzc_output_final(output, PZC_TIBIA_FOLDER "/assets")) == PZC_PATH_FOLDER)
		print_result(output, "Tibia", PZC_TIBIA_FOLDER);
	if (report->zipped)
		print_result(output, "zip",
		             pzc_arena_format(&output->arena, "%s/%s.zip", PZC_ZIP_FOLDER, world->id));
}
