-- What grows. Colours are for pictures; a model chose them, without sight of the sprites.
local plant = ...

-- These four are placeholders: the game gives each a species and a size from the square's biome.
plant "tree" { tiles = pzc.tiles("vegetation_trees_01", 8, 9, 10, 11), colour = "#3c6238" }

plant "bush" { tiles = pzc.tiles("vegetation_foliage_01", 8, 9, 10, 11, 12, 13, 14), colour = "#4c7440" }
plant "garden_bush" { tiles = pzc.tiles("vegetation_ornamental_01", 8, 9), colour = "#477a44" }
plant "fern" { tiles = pzc.tiles("d_generic_1", 48, 49, 50, 51, 52, 53, 54, 55), colour = "#55803f" }
plant "reeds" { tiles = pzc.tiles("d_plants_1", 0, 1, 2, 3, 4, 5, 6, 7), colour = "#6c8a55" }
plant "flowers" { tiles = pzc.tiles("vegetation_groundcover_01", 18, 19, 20, 21, 22, 23), colour = "#c9b86a" }

plant "long_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 24, 25, 26, 27, 28, 29), colour = "#7d9c52" }
plant "grass" { tiles = pzc.tiles("blends_grassoverlays_01", 32, 33, 34, 35, 36, 37), colour = "#86a35a" }
plant "short_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 40, 41, 42, 43, 44, 45), colour = "#86a35a" }
plant "lush_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 8, 9, 10, 11, 12, 13), colour = "#6f9450" }
plant "dry_grass" { tiles = pzc.tiles("blends_grassoverlays_01", 56, 57, 58, 59, 60, 61), colour = "#9aab62" }

-- Scenery. A living crop would be simulated, which a whole field cannot afford.
plant "maize" { tiles = pzc.tiles("vegetation_farm_01", 32, 33, 34, 35, 36, 37, 38, 39), colour = "#c2ab5e" }

-- These come alive when the game first loads them, so they are for gardens.
plant "potatoes" { tiles = "vegetation_farming_01_44", colour = "#5f8c42" }
plant "cabbages" { tiles = "vegetation_farming_01_20", colour = "#86b078" }
plant "carrots" { tiles = "vegetation_farming_01_36", colour = "#6c9a44" }
plant "tomatoes" { tiles = "vegetation_farming_01_68", colour = "#6a8a3c" }

-- The game simulates and saves each of these for as long as the world lasts, so a map can afford few.
for name, index in pairs { potatoes = 44, cabbages = 20, carrots = 36, tomatoes = 68 } do
  plant("living_" .. name) {
    tiles = "vegetation_farming_01_" .. index, living = true, colour = "#5f8c42", by_name_only = true,
  }
end
