/* Sections are the map's units of ownership and of work. They never change what a cell holds. */
#pragma once

#include "model/settings.h"
#include "model/world.h"

/* Covers `cells` exactly: first with the sections that the rule file places, then with the rest. */
bool pzc_sections_divide(struct pzc_sections *sections, const struct pzc_settings *settings,
                         struct pzc_box cells, struct pzc_error *error);

/* Removes the sections that no object reaches. The game fills their cells with wilderness. */
void pzc_sections_drop_empty(struct pzc_world *world);

/* The section that holds all these squares, or NULL. */
const struct pzc_section *pzc_sections_owner(const struct pzc_sections *sections,
                                             struct pzc_box squares);
