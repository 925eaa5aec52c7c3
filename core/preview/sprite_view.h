/* Isometric views of the tiles in a mod's cells, drawn with the game's own sprites. */
#pragma once

#include "preview/atlas.h"
#include "preview/framing.h"

/* Tiles without a sprite are drawn schematically, and their names added to `missing`, once each
 * and in order. The caller frees the picture's pixels. */
bool pzc_sprite_view(const struct pzc_mod_info *mod, struct pzc_atlas *atlas,
                     const struct pzc_framing *framing, struct pzc_picture *picture,
                     struct pzc_notes *missing, struct pzc_error *error);

/* The same of painted cells, for one picture after another: the sprites stay loaded. */
bool pzc_sprite_view_of_cells(struct pzc_cell_list cells, const struct pzc_palette *palette,
                              struct pzc_atlas *atlas, const struct pzc_framing *framing,
                              struct pzc_picture *picture, struct pzc_error *error);
