/* Fills an SQLite R*Tree in one go. Inserting box by box rebalances the tree each time, and costs
 * as much as all the rest of a world file. */
#pragma once

#include "geo/mask.h"
#include "world/database.h"

/* `table` is an empty rtree_i32 of (id, x0, x1, y0, y1). Ids count from 1, in the boxes' order. */
void pzc_box_tree_fill(struct pzc_database *database, const char *table,
                       const struct pzc_boxes *boxes);
