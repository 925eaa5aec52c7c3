/* What a build prints for people. */
#pragma once

#include "pipeline/build.h"

/* To standard error. With `output`, a long list is cut short and points to report.json there. */
void pzc_print_notes(const struct pzc_notes *all, struct pzc_output *output);

/* To standard output, for a build that has succeeded. */
void pzc_print_summary(struct pzc_build *build);

/* To standard error. */
void pzc_print_timings(const struct pzc_build *build);
