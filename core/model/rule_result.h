/* What the rules made of the features, and which line or tag decided each field. */
#pragma once

#include "model/intent.h"
#include "model/props.h"

/* A value that a field was given, and by what. Features that were decided alike share one. */
struct pzc_field_origin {
	const char *field, *value;
	const char *place; /* file:line */
	const char *tag;   /* the tag that the value was read from, or NULL */
};

/* One thing to be made of one feature. */
struct pzc_rule_result {
	size_t feature;
	enum pzc_layer layer;
	const struct pzc_intent *intent; /* until layout has taken it */
	const char *address;             /* of a building */
	const char *skip;                /* the reason, if a rule said to leave it out */
	const uint32_t *origins;
	size_t origin_count;
};

/* What the rules say of a feature that they put into no layer. */
struct pzc_aside {
	size_t feature;
	const char *kind, *reason; /* for the ledger */
};

struct pzc_rule_results {
	struct pzc_rule_result *items; /* by feature; a feature's first verdict gives its kind */
	size_t count, capacity;
	struct pzc_arena intents; /* of those that layout has yet to take */
	PZC_LIST(struct pzc_field_origin) origins;
	PZC_LIST(struct pzc_aside) asides;
	struct pzc_styles styles;
	struct pzc_interiors interiors;
	struct pzc_prop_sets prop_sets;
	struct pzc_intent background_land, background_zone;
};
