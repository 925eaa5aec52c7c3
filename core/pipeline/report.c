#include "pipeline/report.h"

#include "base/os.h"
#include "base/quote.h"
#include "raster/raster.h"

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
	pzc_audit_free(&report->outside);
	pzc_notes_free(&report->notes);
}

void pzc_report_take_figures(struct pzc_report *report, const struct pzc_layout *layout) {
	report->laid_out = true;
	report->figures = layout->figures;
	const struct pzc_survey *survey = layout->survey;
	report->straightened = survey->straightened;
	for (size_t i = 0; i < survey->count; i++)
		if (layout->ledger.items[i].outcome == PZC_EVIDENCE && !survey->items[i].in_bounds &&
		    !survey->features->items[i].defect)
			pzc_audit_tally(&report->outside, layout->ledger.items[i].kind)->total++;
	for (size_t i = survey->count; i < layout->ledger.count; i++) {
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

static void put_straightening(struct pzc_buffer *out, const struct pzc_report *report) {
	const double metres = report->world->projection.reference.metres_per_tile;
	pzc_put_format(out, "  \"straightening\": {\"mean\": %.2f, \"longest\": %.2f},\n",
	               report->straightened.mean * metres, report->straightened.longest * metres);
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
		put_straightening(&out, report);
		put_fit(&out, &report->figures.fit);
		put_fences_and_zones(&out, &report->figures);
	}
	put_notes(&out, &report->notes);
	pzc_put_text(&out, "}\n");
	const bool ok = pzc_file_write(path, &out, error);
	free(out.items);
	return ok;
}
