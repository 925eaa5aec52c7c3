#include "cli/progress.h"

#include "base/os.h"

#include <stdio.h>
#include <string.h>

enum { BAR_WIDTH = 30 };

#define NEW_LINE "\r\033[K"
#define redraw(...) (fprintf(stderr, NEW_LINE __VA_ARGS__), fflush(stderr))

static const char *stage = "";
static int shown_percent;
static char shown_status[80];

static bool can_redraw(void) {
	const char *terminal = getenv("TERM");
	return pzc_stderr_is_terminal() && !(terminal && strcmp(terminal, "dumb") == 0);
}

void pzc_progress_stage(const char *name) {
	stage = name;
	shown_percent = -1;
	shown_status[0] = '\0';
	/* The space parts it from whatever a rule file prints. */
	if (can_redraw())
		redraw("%s%s", name, *name ? " " : "");
}

void pzc_progress_bar(size_t done, size_t total) {
	const int percent = (int)(100 * done / total);
	if (percent == shown_percent || !can_redraw())
		return;
	shown_percent = percent;
	char bar[BAR_WIDTH + 1] = {0};
	for (int i = 0; i < BAR_WIDTH; i++)
		bar[i] = i < percent * BAR_WIDTH / 100 ? '#' : '.';
	redraw("%s [%s] %3d%%", stage, bar, percent);
}

void pzc_progress_status(const char *text) {
	if (strcmp(text, shown_status) != 0 && can_redraw())
		redraw("%s", text);
	snprintf(shown_status, sizeof shown_status, "%s", text);
}

void pzc_progress_clear(void) {
	pzc_progress_stage("");
}
