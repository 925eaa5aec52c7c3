/* The fields of street furniture. See intent.h. */
#pragma once

#include "model/field.h"

// clang-format off

#define PZC_FIXTURE_FIELDS(FIELD) \
	FIELD(spacing, NUMBER(1, 1000), REQUIRED) \
	FIELD(rows, FLAG, 0) \
	FIELD(item, FURNITURE, UNSTORED) \
	FIELD(walks, STYLE("ground"), OPTIONAL | UNSTORED) /* between its rows */ \
	FIELD(corners, FLAG, UNSTORED) /* at a junction, there is one on each */

struct pzc_fixture_intent { PZC_FIXTURE_FIELDS(PZC_MEMBER) };

// clang-format on
