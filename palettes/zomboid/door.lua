-- Doors. `first` is the closed door on a west edge. Names and colours are model-labelled.
local door = ...

door "wooden" { first = "fixtures_doors_01_0", frame = "fixtures_doors_frames_01_0", colour = "#8a5a30" }
door "panelled" { like = "wooden", first = "fixtures_doors_01_4" }
door "front" { like = "wooden", first = "fixtures_doors_01_12" }
door "glazed" { like = "wooden", first = "fixtures_doors_01_36" }
door "shed" { first = "fixtures_doors_01_8", colour = "#7a5a38" }
door "metal" { first = "fixtures_doors_01_24", colour = "#6e7478" }
door "shop" { first = "fixtures_doors_01_48", colour = "#7fa0b0" }

-- Wide doors stand in place of the wall, and list their edges from the north or the west.
door "garage" {
  W = pzc.tiles("walls_garage_01", 2, 1, 0), N = pzc.tiles("walls_garage_01", 3, 4, 5), colour = "#c9c9c4",
}
door "loading" {
  W = pzc.tiles("walls_garage_01", 18, 17, 17, 16), N = pzc.tiles("walls_garage_01", 19, 20, 20, 21),
  colour = "#8d9498",
}
