-- Kerbs. The ground round a square chooses among the pieces that start at `first`, or on a diagonal at `slanted`.
local kerb = ...

kerb "stone" { first = "street_curbs_01_0", slanted = "street_curbs_01_diag_2_0", colour = "#9a968b" }
