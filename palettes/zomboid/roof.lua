-- Roof coverings. `sheet` holds the slopes; `flat` is used where a roof is flat. `gable` is for walls
-- that have none of their own. The colours are the sprites' averages, as SimplePZMapmaker measured them.
local roof = ...

roof "grey" {
  sheet = "roofs_30_04", flat = "floors_exterior_street_01_16", colour = "#393b3f", also = { "gray", "black" },
  ceiling = "ceilings_01_0", trim = "roofs_accents_30_01", gable = "walls_exterior_roofs_30_03_0",
}

roof "red" { like = "grey", sheet = "roofs_30_09", flat = "roofs_04_22", colour = "#835358" }
roof "blue" { like = "grey", sheet = "roofs_30_01", flat = "roofs_01_22", colour = "#373f46" }
roof "green" { like = "grey", sheet = "roofs_30_05", flat = "roofs_05_22", colour = "#303c2d" }
roof "brown" { like = "grey", sheet = "roofs_30_07", flat = "roofs_03_22", colour = "#795f4f" }
roof "white" { like = "grey", sheet = "roofs_30_03", flat = "roofs_04_54", colour = "#d3d1d1" }
roof "silver" { like = "grey", sheet = "roofs_30_06", flat = "roofs_05_54", colour = "#5d5b54" }
roof "umber" { like = "grey", sheet = "roofs_30_02", flat = "roofs_02_22", colour = "#463a37" }
roof "moss" { like = "grey", sheet = "roofs_30_08", flat = "roofs_03_54", colour = "#505d50" }
roof "rust" { like = "grey", sheet = "roofs_30_10", flat = "roofs_01_54", colour = "#4c2c22" }
