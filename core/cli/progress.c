#include "cli/progress.h"

#include "base/os.h"

#include <stdio.h>

enum { BAR_WIDTH = 30 };

#define NEW_LINE "\r\033[K"

static const char *stage = "";
static int shown_percent;

void pzc_progress_stage(const char *name) {
	stage = name;
	shown_percent = -1;
	if (pzc_stderr_is_terminal())
		fprintf(stderr, NEW_LINE "%s", name);
}

void pzc_progress_bar(size_t done, size_t total) {
	const int percent = (int)(100 * done / total);
	if (percent == shown_percent || !pzc_stderr_is_terminal())
		return;
	shown_percent = percent;
	char bar[BAR_WIDTH + 1] = {0};
	for (int i = 0; i < BAR_WIDTH; i++)
		bar[i] = i < percent * BAR_WIDTH / 100 ? '#' : '.';
	fprintf(stderr, NEW_LINE "%s [%s] %3d%%", stage, bar, percent);
}

void pzc_progress_clear(void) {
	pzc_progress_stage("");
}
