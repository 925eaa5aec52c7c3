/* Runs the rule file's generators on the fitted world. What they emit passes through the rules like
 * any feature, and is added to the layout. */
#pragma once

#include "layout/layout.h"
#include "script/script.h"

bool pzc_generate(struct pzc_script *script, struct pzc_layout *layout, struct pzc_error *error);
