/* The world file that sections share, and the records that lie beside it. */
#include "base/files.h"
#include "check/world.h"
#include "pipeline/passes.h"
#include "world/file.h"
#include "world/pack.h"

/* What does not depend on cells. The list of their checksums shows that they belong together. */
static const char *const records[] = {PZC_WORLD_FILE, PZC_REPORT_FILE, PZC_VIEWER_FILE};

static bool load_without_objects(struct pzc_build *build, struct pzc_error *error) {
	return pzc_world_load_within(&build->layout.world, build->request->world_file,
	                             (struct pzc_box){0}, error);
}

bool pzc_pass_load_outline(struct pzc_build *build, struct pzc_error *error) {
	return load_without_objects(build, error) &&
	       (!build->request->strict || pzc_pass_check_ledger(build, error));
}

bool pzc_load_for_export(struct pzc_build *build, struct pzc_box squares, struct pzc_error *error) {
	struct pzc_world *world = &build->layout.world;
	const char *path = build->request->world_file;
	pzc_world_free(world);
	if (!pzc_world_load_within(world, path, squares, error))
		return false;
	if (!world->palette)
		return pzc_fail(error,
		                "%s: this world file holds no palette, or only part of one; make a new one "
		                "with pzc sections RULES.lua",
		                path);
	if (!pzc_is_mod_id(world->id))
		return pzc_fail(
		    error, "%s: the mod's id is damaged; make a new world file with pzc sections RULES.lua",
		    path);
	pzc_world_pack(world, NULL, build->workers);
	return true;
}

const char *pzc_beside_world(struct pzc_build *build, const char *name) {
	return pzc_path_in(&build->arena, pzc_path_folder(&build->arena, build->request->world_file),
	                   name);
}

static void find_parts(struct pzc_build *build) {
	PZC_EACH (folder, &build->request->parts)
		pzc_push(&build->parts, *folder);
	if (build->parts.count)
		return;
	const struct pzc_names names = pzc_folder_list(&build->arena, pzc_beside_world(build, ""));
	PZC_EACH (name, &names) {
		const char *folder = pzc_beside_world(build, *name);
		if (pzc_path_kind(pzc_path_in(&build->arena, folder, PZC_SECTION_FILE)) == PZC_PATH_FILE)
			pzc_push(&build->parts, folder);
	}
}

bool pzc_pass_load_whole(struct pzc_build *build, struct pzc_error *error) {
	if (!load_without_objects(build, error) ||
	    !pzc_load_for_export(build, pzc_map_squares(&build->world->projection), error))
		return false;
	const char *out = build->request->out;
	build->folder = out ? out : pzc_path_in(&build->arena, "out", build->world->id);
	find_parts(build);
	return true;
}

bool pzc_pass_open_shared_output(struct pzc_build *build, struct pzc_error *error) {
	return pzc_pass_open_output(build, error) &&
	       (!pzc_output_holds(&build->output, PZC_PREVIEW_FILE) ||
	        pzc_fail(error, "%s: a finished build is here, and would be lost; choose another --out",
	                 build->folder));
}

bool pzc_pass_check_ledger(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_findings findings = {0};
	const bool ok = pzc_check_ledger(build->request->world_file, &findings, error) &&
	                (!findings.faults.count ||
	                 pzc_fail(error, "%s; make a new world file with pzc sections RULES.lua",
	                          findings.faults.items[0]));
	pzc_findings_free(&findings);
	return ok;
}

static bool list_staged(struct pzc_build *build, struct pzc_buffer *lines,
                        struct pzc_error *error) {
	for (size_t i = 0; i < PZC_COUNT(records); i++) {
		uint64_t checksum;
		if (!pzc_file_checksum(pzc_output_staged(&build->output, records[i]), &checksum, error))
			return false;
		pzc_put_format(lines, "%016llx %s\n", (unsigned long long)checksum, records[i]);
	}
	return true;
}

bool pzc_pass_list_records(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_buffer lines = {0};
	const bool ok =
	    list_staged(build, &lines, error) &&
	    pzc_file_write(pzc_output_staged(&build->output, PZC_RECORDS_FILE), &lines, error);
	free(lines.items);
	return ok;
}

/* A plain build's world file has no such list. */
static bool check_records(struct pzc_build *build, struct pzc_error *error) {
	enum { MOST_LIST_BYTES = 1 << 10 };
	const char *path = pzc_beside_world(build, PZC_RECORDS_FILE);
	struct pzc_buffer listed = {0}, found = {0};
	const bool ok =
	    pzc_path_kind(path) == PZC_PATH_MISSING ||
	    (pzc_file_read(path, MOST_LIST_BYTES, &listed, error) &&
	     list_staged(build, &found, error) &&
	     (strcmp(pzc_buffer_text(&listed), pzc_buffer_text(&found)) == 0 ||
	      pzc_fail(error,
	               "%s: this file, or the " PZC_REPORT_FILE " or " PZC_VIEWER_FILE
	               " beside it, has changed since pzc sections wrote them; run that again",
	               build->request->world_file)));
	free(listed.items);
	free(found.items);
	return ok;
}

static bool stage_copy(struct pzc_build *build, const char *path, const char *name,
                       struct pzc_error *error) {
	return pzc_path_kind(path) == PZC_PATH_FILE
	           ? pzc_file_copy(path, pzc_output_staged(&build->output, name), error)
	           : pzc_fail(
	                 error,
	                 "%s is missing; keep the world file with the others that pzc sections wrote",
	                 path);
}

/* It only makes the next build quicker, and so may be missing. */
static bool copy_if_there(struct pzc_build *build, const char *name, struct pzc_error *error) {
	const char *path = pzc_beside_world(build, name);
	return pzc_path_kind(path) != PZC_PATH_FILE || stage_copy(build, path, name, error);
}

bool pzc_pass_copy_records(struct pzc_build *build, struct pzc_error *error) {
	return stage_copy(build, build->request->world_file, PZC_WORLD_FILE, error) &&
	       stage_copy(build, pzc_beside_world(build, PZC_REPORT_FILE), PZC_REPORT_FILE, error) &&
	       stage_copy(build, pzc_beside_world(build, PZC_VIEWER_FILE), PZC_VIEWER_FILE, error) &&
	       check_records(build, error) && copy_if_there(build, PZC_PLANS_FILE, error) &&
	       copy_if_there(build, PZC_STREETS_FILE, error);
}
