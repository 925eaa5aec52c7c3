-- What grows.
local plant = ...

-- These four are placeholders: the game gives each a species and a size from the square's biome.
plant "tree" { tiles = pzc.tiles("vegetation_trees_01", 8, 9, 10, 11), colour = "#3c6238" }

plant "bush" { tiles = pzc.tiles("vegetation_foliage_01", 8, 9, 10, 11, 12, 13, 14), colour = "#4c5729" }
plant "garden_bush" { tiles = pzc.tiles("vegetation_ornamental_01", 8, 9), colour = "#202e09" }
plant "fern" { tiles = pzc.tiles("d_generic_1", 48, 49, 50, 51, 52, 53, 54, 55), colour = "#47583d" }
plant "reeds" { tiles = "vegetation_farm_01_2", colour = "#7a673a" }
plant "flowers" { tiles = pzc.tiles("vegetation_groundcover_01", 18, 19, 20, 21, 22, 23), colour = "#5c6f47" }

plant "long_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 24, 25, 26, 27, 28, 29), colour = "#48501d" }
plant "grass" { tiles = pzc.tiles("blends_grassoverlays_01", 32, 33, 34, 35, 36, 37), colour = "#484f1d" }
plant "short_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 40, 41, 42, 43, 44, 45), colour = "#48501d" }
plant "lush_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 8, 9, 10, 11, 12, 13), colour = "#3b4c17" }
plant "dry_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 56, 57, 58, 59, 60, 61), colour = "#555323" }
plant "tall_grass" { tiles = pzc.tiles("vegetation_groundcover_01", 44, 45, 46), colour = "#5a6a24" }
plant "rushes" { tiles = pzc.tiles("vegetation_groundcover_01", 1, 2, 4, 5), colour = "#566420" }
plant "weeds" { tiles = pzc.tiles("d_plants_1", 16, 17, 18, 19, 20, 21, 32, 33, 36, 37), colour = "#4c6430" }
plant "wild_flowers" { tiles = pzc.tiles("vegetation_groundcover_01", 18, 19, 21, 22, 23), colour = "#8c9460" }
plant "deadwood" { tiles = pzc.tiles("d_generic_1", 8, 9, 10, 11, 12, 13, 14, 15, 31), colour = "#54402c" }

-- Crops as scenery. The game has none but maize, so the plants that look most like the others stand in.
plant "maize" { tiles = pzc.tiles("vegetation_farm_01", 32, 33, 34, 35, 36, 37, 38, 39), colour = "#c2ab5e" }
plant "green_maize" { tiles = pzc.tiles("vegetation_farm_01", 0, 1), colour = "#4b6140" }
plant "potatoes" { tiles = "vegetation_groundcover_01_17", colour = "#35470d" }
plant "cabbages" { tiles = "vegetation_groundcover_01_20", colour = "#334e39" }
plant "carrots" { tiles = "vegetation_groundcover_01_18", colour = "#556b4c" }
plant "tomatoes" { tiles = "vegetation_foliage_01_9", colour = "#586e40" }

-- The game simulates and saves each of these for as long as the world lasts, so a map can afford few.
plant "living_potatoes" { tiles = "vegetation_farming_01_44", colour = "#454e28", living = true, by_name_only = true }
plant "living_cabbages" { tiles = "vegetation_farming_01_20", colour = "#414d2e", living = true, by_name_only = true }
plant "living_carrots" { tiles = "vegetation_farming_01_36", colour = "#3d3318", living = true, by_name_only = true }
plant "living_tomatoes" { tiles = "vegetation_farming_01_68", colour = "#535a2f", living = true, by_name_only = true }
