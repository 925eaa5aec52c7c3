-- Doors. `first` is the closed door on a west edge.
local door = ...

door "wooden" { first = "fixtures_doors_01_0", frame = "fixtures_doors_frames_01_0", colour = "#cfccc8" }
door "panelled" { like = "wooden", first = "fixtures_doors_01_4", colour = "#624633" }
door "front" { like = "wooden", first = "fixtures_doors_01_12", colour = "#4f2e27" }
door "glazed" { like = "wooden", first = "fixtures_doors_01_36", colour = "#54362f" }
door "shed" { first = "fixtures_doors_01_8", colour = "#543922" }
door "metal" { first = "fixtures_doors_01_24", colour = "#75839e" }
door "shop" { first = "fixtures_doors_01_48", colour = "#35322f" }

-- Wide doors stand in place of the wall, and list their edges from the north or the west.
door "garage" {
  W = pzc.tiles("walls_garage_01", 2, 1, 0), N = pzc.tiles("walls_garage_01", 3, 4, 5), colour = "#cfcdba",
}
door "loading" {
  W = pzc.tiles("walls_garage_01", 18, 17, 17, 16), N = pzc.tiles("walls_garage_01", 19, 20, 20, 21),
  colour = "#5f6e5a",
}
