-- Flights of stairs, by their bottom steps. Names and colours are model-labelled.
local stairs = ...

stairs "wooden" { W = "fixtures_stairs_01_16", N = "fixtures_stairs_01_24", colour = "#9a7040" }
stairs "dark_wood" { W = "fixtures_stairs_01_19", N = "fixtures_stairs_01_27", colour = "#6a4a2c" }
stairs "painted" { W = "fixtures_stairs_01_32", N = "fixtures_stairs_01_40", colour = "#c8bca4" }
stairs "public" { W = "fixtures_stairs_01_48", N = "fixtures_stairs_01_56", colour = "#a09a90" }
stairs "rough" { W = "fixtures_stairs_01_64", N = "fixtures_stairs_01_72", colour = "#86683f" }
stairs "planks" { W = "carpentry_02_88", N = "carpentry_02_96", colour = "#a9824f" }
stairs "logs" { W = "crafted_02_106", stride_w = -1, N = "crafted_02_96", colour = "#765638" }
stairs "metal" { W = "fixtures_stairs_01_0", N = "fixtures_stairs_01_8", colour = "#8a8e92" }
stairs "steel" { W = "fixtures_stairs_01_3", N = "fixtures_stairs_01_11", colour = "#6e7478" }
