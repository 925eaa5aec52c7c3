/* Joins loose lines into the outlines and holes of an area, going by geometry alone: mappers'
 * directions and "inner" and "outer" roles cannot be trusted. */
#pragma once

#include "geo/shape.h"

/* Segments that occur twice cancel out, and what is left is filled by the even-odd rule. Returns
 * NULL with the result in `area`, or else why the lines enclose nothing. */
const char *pzc_rings_assemble(struct pzc_arena *arena, const struct pzc_shape *lines,
                               struct pzc_shape *area);
