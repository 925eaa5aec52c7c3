#include "base/findings.h"

#include "base/os.h"

static void copy_notes(struct pzc_notes *to, const struct pzc_notes *from) {
	PZC_EACH (note, from)
		pzc_note(to, "%s", *note);
}

void pzc_findings_add(struct pzc_findings *findings, const struct pzc_findings *more) {
	copy_notes(&findings->summary, &more->summary);
	copy_notes(&findings->warnings, &more->warnings);
	copy_notes(&findings->faults, &more->faults);
}

void pzc_findings_free(struct pzc_findings *findings) {
	pzc_notes_free(&findings->summary);
	pzc_notes_free(&findings->warnings);
	pzc_notes_free(&findings->faults);
}

bool pzc_game_file_read(const char *path, struct pzc_buffer *bytes, struct pzc_error *error) {
	enum { MOST_BYTES = 256 << 20 };
	bytes->count = 0;
	return pzc_path_kind(path) == PZC_PATH_OTHER ? pzc_fail(error, "%s: not an ordinary file", path)
	                                             : pzc_file_read(path, MOST_BYTES, bytes, error);
}

bool pzc_findings_read(struct pzc_findings *findings, const char *path, struct pzc_buffer *bytes) {
	struct pzc_error error;
	const bool ok = pzc_game_file_read(path, bytes, &error);
	if (!ok)
		pzc_note(&findings->faults, "%s", error.message);
	return ok;
}
