/* One line on standard error that shows how far a build is. It is silent unless that is a terminal.
 */
#pragma once

#include <stddef.h>

void pzc_progress_stage(const char *name);
void pzc_progress_bar(size_t done, size_t total);
void pzc_progress_clear(void);
