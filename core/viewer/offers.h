/* The rule that the viewer offers for each feature, which lua/pzc/repl/override.lua works out. */
#pragma once

#include "layout/layout.h"

struct pzc_offer {
	size_t model;     /* its own feature, or an earlier one whose offer differs only in the id */
	const char *line; /* this and the rest: only in a model, and NULL if there is none */
	const char *unused_field, *why_unused;
};

struct pzc_offers {
	struct pzc_offer *items; /* by feature */
	size_t count;
	struct pzc_arena arena; /* holds everything */
};

bool pzc_offers_find(struct pzc_offers *offers, const struct pzc_layout *layout, const char *home,
                     struct pzc_error *error);
