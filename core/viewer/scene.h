/* What the viewer knows of a map, as JSON. viewer/scene.js gives the meaning of each array. */
#pragma once

#include "base/buffer.h"
#include "layout/layout.h"

void pzc_scene_json(const struct pzc_layout *layout, struct pzc_buffer *out);
