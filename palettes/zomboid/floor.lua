-- Indoor floors. Colours are for pictures; a model chose them from the tiles' names.
local floor = ...

floor "hardwood" { tiles = "floors_interior_tilesandwood_01_40", colour = "#9a6f45" }
floor "oak" { tiles = "floors_interior_tilesandwood_01_41", colour = "#b0854f" }
floor "birch" { tiles = "floors_interior_tilesandwood_01_42", colour = "#cdb184" }
floor "pine" { tiles = "floors_interior_tilesandwood_01_52", colour = "#c39f68" }
floor "parquet" { tiles = "floors_interior_tilesandwood_01_48", colour = "#a3784c" }
floor "boards" { tiles = pzc.tiles("carpentry_02", 56, 57, 58), colour = "#a9824f" }

floor "white_tiles" { tiles = "floors_interior_tilesandwood_01_11", colour = "#e2e2de" }
floor "grey_tiles" { tiles = "floors_interior_tilesandwood_01_30", colour = "#a9abac" }
floor "beige_tiles" { tiles = "floors_interior_tilesandwood_01_23", colour = "#d2c4a6" }
floor "green_tiles" { tiles = "floors_interior_tilesandwood_01_21", colour = "#93b099" }
floor "blue_checks" { tiles = "floors_interior_tilesandwood_01_2", colour = "#a4bad2" }
floor "beige_checks" { tiles = "floors_interior_tilesandwood_01_10", colour = "#d6c8a4" }
floor "linoleum" { tiles = "floors_interior_tilesandwood_01_19", colour = "#cfc3a8" }
floor "concrete" { tiles = "floors_interior_tilesandwood_01_18", colour = "#9c9c9a" }

floor "blue_carpet" { tiles = "floors_interior_carpet_01_0", colour = "#6f86ad" }
floor "brown_carpet" { tiles = "floors_interior_carpet_01_3", colour = "#8a6a50" }
floor "red_carpet" { tiles = "floors_interior_carpet_01_4", colour = "#8e4646" }
floor "green_carpet" { tiles = "floors_interior_carpet_01_5", colour = "#678a62" }
floor "beige_carpet" { tiles = "floors_interior_carpet_01_12", colour = "#c8b896" }
floor "grey_carpet" { tiles = "floors_interior_carpet_01_14", colour = "#909094" }

-- For flat roofs.
floor "felt" { tiles = "floors_exterior_street_01_16", colour = "#5a5a5c", by_name_only = true }
floor "glass" { tiles = "roofs_02_54", colour = "#8fb0b4", by_name_only = true }
