/* index.html: the files of viewer/ and the map's data in one page, which shows preview.png under
 * what it draws itself. */
#pragma once

#include "layout/layout.h"

/* `home` holds viewer/. Every building must have its plan. */
bool pzc_viewer_write(const struct pzc_layout *layout, const char *home, const char *path,
                      struct pzc_error *error);
