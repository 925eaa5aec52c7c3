-- Indoor floors.
local floor = ...

floor "hardwood" { tiles = "floors_interior_tilesandwood_01_40", colour = "#734c26" }
floor "oak" { tiles = "floors_interior_tilesandwood_01_41", colour = "#6c523b" }
floor "birch" { tiles = "floors_interior_tilesandwood_01_42", colour = "#c09452" }
floor "pine" { tiles = "floors_interior_tilesandwood_01_52", colour = "#654c35" }
floor "parquet" { tiles = "floors_interior_tilesandwood_01_48", colour = "#874c31" }
floor "boards" { tiles = pzc.tiles("carpentry_02", 56, 57, 58), colour = "#554332" }

floor "white_tiles" { tiles = "floors_interior_tilesandwood_01_11", colour = "#e2e2de" }
floor "grey_tiles" { tiles = "floors_interior_tilesandwood_01_28", colour = "#7e7f7e" }
floor "beige_tiles" { tiles = "floors_interior_tilesandwood_01_23", colour = "#d2bfa4" }
floor "green_tiles" { tiles = "floors_interior_tilesandwood_01_8", colour = "#495543" }
floor "blue_checks" { tiles = "floors_interior_tilesandwood_01_2", colour = "#a1c0cb" }
floor "beige_checks" { tiles = "floors_interior_tilesandwood_01_3", colour = "#cec5ad" }
floor "linoleum" { tiles = "floors_interior_tilesandwood_01_19", colour = "#dccb9e" }
floor "concrete" { tiles = "floors_interior_tilesandwood_01_18", colour = "#61625c" }

floor "blue_carpet" { tiles = "floors_interior_carpet_01_0", colour = "#34566a" }
floor "brown_carpet" { tiles = "floors_interior_carpet_01_3", colour = "#563b2b" }
floor "red_carpet" { tiles = "floors_interior_carpet_01_9", colour = "#6f3628" }
floor "green_carpet" { tiles = "floors_interior_carpet_01_15", colour = "#3b6438" }
floor "beige_carpet" { tiles = "floors_interior_carpet_01_11", colour = "#c7bea7" }
floor "grey_carpet" { tiles = "floors_interior_carpet_01_7", colour = "#555859" }

-- For flat roofs.
floor "felt" { tiles = "floors_exterior_street_01_16", colour = "#666666", by_name_only = true }
floor "glass" { tiles = "roofs_02_54", colour = "#43474d", by_name_only = true }
