-- Wall sets. `first` is the west piece, from which the others follow; `gable` starts the pieces that
-- close the end of a pitched roof. Names and colours are model-labelled, without sight of the sprites.
local wall = ...

---@param name string
---@param first string
---@param gable string|false
---@param colour string
---@param also string[]?
local function outside(name, first, gable, colour, also)
  wall(name) { first = first, gable = gable and "walls_exterior_roofs_30_" .. gable or nil, colour = colour, also = also }
end

-- The first log set, walls_logs_0, is a palisade that can be climbed. Logs have no gable of their own.
outside("logs", "walls_logs_96", "17_48", "#765638")
outside("planks", "walls_exterior_wooden_01_24", "17_48", "#86683f", { "wood" })
outside("barn_boards", "location_barn_01_0", "17_0", "#8a3a2e")

outside("brick", "walls_exterior_house_01_4", "01_48", "#964a3a", { "red_brick" })
outside("old_brick", "walls_exterior_house_01_20", "02_48", "#98725c")
outside("orange_brick", "walls_exterior_house_01_16", "02_0", "#b0764a")
outside("dark_brick", "walls_exterior_house_01_52", "04_0", "#584034")
outside("yellow_brick", "walls_exterior_house_02_36", "07_0", "#c8ae70")
outside("white_brick", "walls_exterior_house_02_48", "07_48", "#d6d4ce")
outside("grey_brick", "walls_exterior_house_01_0", "01_0", "#7a848c")
outside("stone", "walls_exterior_house_02_0", "04_48", "#988e7e")
outside("sandstone", "walls_exterior_house_02_4", "05_0", "#c8b890")

outside("white_siding", "walls_exterior_house_01_32", "03_0", "#e2e2dc")
outside("brown_siding", "walls_exterior_house_01_48", "03_48", "#82624a")
outside("blue_siding", "walls_exterior_house_02_20", "06_0", "#7898ba")
outside("yellow_siding", "walls_exterior_house_02_32", "06_48", "#dac888")
outside("pink_siding", "walls_exterior_house_02_68", "09_0", "#d0a4a0")
outside("green_siding", "walls_exterior_house_02_80", "09_48", "#84a680")

outside("concrete", "walls_commercial_01_48", "11_0", "#aaa8a2")
outside("sheet_metal", "industry_01_0", "16_0", "#8e9092")
wall "church" { first = "location_community_church_small_01_0", gable = "walls_exterior_roofs_30_03_0", colour = "#e6e2d8", by_name_only = true }

---@param name string
---@param first string
---@param colour string
local function inside(name, first, colour)
  wall(name) { first = first, colour = colour, by_name_only = true }
end

inside("white_paint", "walls_interior_house_03_20", "#e0e0dc")
inside("cream_paint", "walls_interior_house_02_48", "#e0dccc")
inside("yellow_paint", "walls_interior_house_03_32", "#ded296")
inside("blue_paint", "walls_interior_house_02_52", "#a0b8d0")
inside("green_paint", "walls_interior_house_04_32", "#9ab890")
inside("striped_paper", "walls_interior_house_01_0", "#dcdad2")
inside("yellow_paper", "walls_interior_house_01_36", "#d8cc90")
inside("green_paper", "walls_interior_house_03_16", "#809e78")
inside("pink_paper", "walls_interior_house_04_52", "#d0a8ac")
inside("panelling", "walls_interior_house_02_20", "#967656")
inside("bathroom_tiles", "walls_interior_bathroom_01_0", "#d0dcde")
inside("school_paint", "location_community_school_01_0", "#c8ccb4")
inside("church_plaster", "location_community_church_small_01_4", "#e0d8c4")
