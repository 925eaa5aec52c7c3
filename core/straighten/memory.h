/* The last straightening, which most edits of a rule file leave as it is. */
#pragma once

#include "straighten/straighten.h"

/* All zeroes is empty. */
struct pzc_straightened {
	uint64_t key;
	PZC_LIST(struct pzc_shape) shapes; /* of those that were not empty, in order */
	struct pzc_warp warp;
	struct pzc_moves moves;
	struct pzc_arena arena;
};

/* As pzc_straighten, but at no cost if `last` had the same job. The shapes then belong to it. */
void pzc_straighten_again(const struct pzc_straightening *job, struct pzc_straightened *last);
void pzc_straightened_free(struct pzc_straightened *straightened);
