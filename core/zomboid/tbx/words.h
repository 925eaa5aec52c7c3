/* How a .tbx file spells things. Each list of words ends with NULL. */
#pragma once

#include "zomboid/tbx/tbx.h"

extern const char *const pzc_tbx_layer_words[];
extern const char *const pzc_tbx_category_words[];
extern const char *const pzc_tbx_object_words[];
extern const char *const pzc_tbx_orient_words[];
extern const char *const pzc_tbx_depth_words[];
extern const char *const pzc_tbx_capped_words[];

/* An attribute that holds the number of a set. */
struct pzc_tbx_set_attribute {
	const char *name;
	enum pzc_tbx_category category;
};

/* Each in the order of `sets`, with no name after the last. */
typedef struct pzc_tbx_set_attribute pzc_tbx_set_attributes[PZC_TBX_MOST_SETS + 1];
extern const pzc_tbx_set_attributes pzc_tbx_outside_sets;
extern const pzc_tbx_set_attributes pzc_tbx_room_sets;
extern const pzc_tbx_set_attributes pzc_tbx_object_sets[PZC_TBX_OBJECT_TYPES];

/* The word's place in the list, or -1. */
int pzc_tbx_word(const char *const *words, const char *word);

bool pzc_tbx_is_member(enum pzc_tbx_category category, const char *name);

/* NULL if there is none. */
const struct pzc_tbx_roof_type *pzc_tbx_roof_type(const char *name);
