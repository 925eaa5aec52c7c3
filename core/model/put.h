/* What map:put and site:put ask for: something on exact squares, which is never moved. */
#pragma once

#include "geo/shape.h"
#include "model/intent.h"
#include "source/feature.h"

struct pzc_put {
	const char *id;
	const char *place; /* file:line */
	const char *skip;  /* the reason, if a rule said to leave it out */
	struct pzc_tags tags;
	size_t parent; /* the feature whose generator asked for it, or PZC_NO_FEATURE */
	bool quiet;    /* one of pzc's own presets did, so a failure is only for the ledger */
	struct pzc_point at;
	bool in_degrees;
	const char *from; /* the id of the feature that `at` is counted from, or NULL */
	struct pzc_put_intent intent;
};

struct pzc_puts {
	struct pzc_put *items;
	size_t count, capacity;
};

#define PZC_NO_FEATURE SIZE_MAX
