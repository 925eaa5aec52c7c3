/* An object as the page draws it and finds it under a click. viewer/things.js unpacks it. */
#pragma once

#include "model/world.h"

void pzc_viewer_put_thing(struct pzc_buffer *out, const struct pzc_world *world,
                          const struct pzc_object *object);
