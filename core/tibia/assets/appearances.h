/* What a client knows of its items. */
#pragma once

#include "tibia/assets/catalog.h"

/* Lays the catalog's appearances, if it names any, over what `types` had from the palette. */
bool pzc_appearances_load(struct pzc_item_types *types, const struct pzc_catalog *client,
                          struct pzc_error *error);

void pzc_appearances_apply(struct pzc_item_types *types, const Tibia__Appearances *appearances);
