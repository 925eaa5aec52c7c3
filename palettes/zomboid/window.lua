-- Windows that fit every wall set's ordinary hole. `first` is the one on a west edge, and `smashed` says how
-- many tiles further on its broken twin is.
local window = ...

window "wooden" { first = "fixtures_windows_01_0", smashed = 4, colour = "#3f3628" }
window "white_panes" { like = "wooden", first = "fixtures_windows_01_8", colour = "#c2c1be" }
window "brown_panes" { like = "wooden", first = "fixtures_windows_01_16", colour = "#6f4722" }
window "white_sash" { like = "wooden", first = "fixtures_windows_01_24", colour = "#c4c4c1" }
window "metal" { like = "wooden", first = "fixtures_windows_01_32", colour = "#434443" }
window "sliding" { like = "wooden", first = "fixtures_windows_01_56", colour = "#41382a" }
