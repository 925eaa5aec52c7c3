/* What the page knows of a map, as JSON in pieces, so that it reads only those that are in view.
 * viewer/scene.js gives the meaning of each list.
 *
 *     head    the map, its styles, and the rule lines that the features refer to
 *     index   every feature's names and place, for searching
 *     X_Y     the features whose middle lies in a block of the map
 *     wide    those that are larger than a block
 */
#pragma once

#include "layout/layout.h"

typedef bool pzc_piece_taker(void *context, const char *name, const struct pzc_buffer *json,
                             struct pzc_error *error);

/* `home` holds lua/. Every building must have its plan. */
bool pzc_viewer_describe(const struct pzc_layout *layout, const char *home, pzc_piece_taker *take,
                         void *context, struct pzc_error *error);
