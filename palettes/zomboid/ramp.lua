-- Slopes that cars can drive. Each tile is the foot of a ramp that rises towards that side.
local ramp = ...

ramp "asphalt" { N = "ramps_01_0", S = "ramps_01_24", W = "ramps_01_48", E = "ramps_01_72", colour = "#5c5a58" }
