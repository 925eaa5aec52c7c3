-- Flights of stairs, by their bottom steps.
local stairs = ...

stairs "wooden" { W = "fixtures_stairs_01_16", N = "fixtures_stairs_01_24", colour = "#46220f" }
stairs "dark_wood" { like = "wooden" }
stairs "oak" { W = "fixtures_stairs_01_32", N = "fixtures_stairs_01_40", colour = "#784b26" }
stairs "pale_wood" { W = "fixtures_stairs_01_19", N = "fixtures_stairs_01_27", colour = "#9d7946" }
stairs "public" { W = "fixtures_stairs_01_48", N = "fixtures_stairs_01_56", colour = "#aca796" }
stairs "painted" { like = "public" }
stairs "rough" { W = "fixtures_stairs_01_64", N = "fixtures_stairs_01_72", colour = "#5b432e" }
stairs "planks" { W = "carpentry_02_88", N = "carpentry_02_96", colour = "#593f23" }
stairs "logs" { W = "crafted_02_106", stride_w = -1, N = "crafted_02_96", colour = "#765638" }
stairs "metal" { W = "fixtures_stairs_01_0", N = "fixtures_stairs_01_8", colour = "#242630" }
stairs "steel" { W = "fixtures_stairs_01_3", N = "fixtures_stairs_01_11", colour = "#513c37" }
