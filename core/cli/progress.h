/* One line on standard error that shows how far a build is. It is silent unless that is a terminal.
 */
#pragma once

#include <stddef.h>

void pzc_progress_stage(const char *name);
void pzc_progress_bar(size_t done, size_t total);

/* For work of unknown length. It may be called often, since only a change is drawn. */
void pzc_progress_status(const char *text);
void pzc_progress_clear(void);
