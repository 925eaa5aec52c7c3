-- Windows that fit every wall set's ordinary hole. `first` is the one on a west edge.
local window = ...

window "wooden" { first = "fixtures_windows_01_0", colour = "#a8d0e6" }
window "white_panes" { like = "wooden", first = "fixtures_windows_01_8" }
window "brown_panes" { like = "wooden", first = "fixtures_windows_01_16" }
window "white_sash" { like = "wooden", first = "fixtures_windows_01_24" }
window "metal" { like = "wooden", first = "fixtures_windows_01_32" }
window "sliding" { like = "wooden", first = "fixtures_windows_01_56" }
