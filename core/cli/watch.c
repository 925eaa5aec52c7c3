#include "cli/watch.h"

#include "base/journal.h"
#include "cli/build.h"

#include <errno.h>

bool pzc_watch(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	struct pzc_options watched = *options;
	while ((watched.journal = tmpfile())) {
		PZC_EACH (path, &options->sources)
			pzc_journal_note(watched.journal, *path);
		pzc_build_apart(&watched, home);
		fputs("Watching for changes; Ctrl-C stops.\n", stderr);
		pzc_journal_await_change(watched.journal);
		fclose(watched.journal);
	}
	return pzc_fail(error, "--watch: cannot make a temporary file: %s", strerror(errno));
}
