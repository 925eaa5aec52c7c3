/* The page: the files of viewer/ and Leaflet in one piece of HTML. */
#pragma once

#include "layout/layout.h"

/* As pzc serve shows it. `home` holds viewer/. */
bool pzc_viewer_live_page(const char *home, struct pzc_buffer *page, struct pzc_error *error);

/* index.html, which holds the map's data too, and shows preview.png from afar. Every building must
 * have its plan. */
bool pzc_viewer_write(const struct pzc_layout *layout, const char *home, const char *path,
                      struct pzc_error *error);
