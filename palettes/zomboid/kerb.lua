-- Kerbs. `first` starts the twelve pieces, of which the ground round a square chooses one.
local kerb = ...

kerb "stone" { first = "street_curbs_01_0", colour = "#9a968b" }
