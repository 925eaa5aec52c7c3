-- Wall sets. `first` is the west piece, from which the others follow; `gable` starts the pieces that
-- close the end of a pitched roof. Names and colours are model-labelled, without sight of the sprites.
local wall = ...

local GABLES = "walls_exterior_roofs_30_"

---@param name string
---@param first string
---@param gable string
---@param colour string
---@param alias string?
local function outside(name, first, gable, colour, alias)
  wall(name) { first = first, gable = GABLES .. gable, colour = colour, also = { first, alias } }
end

-- Logs have no gable of their own, and borrow that of planks.
outside("logs", "walls_logs_96", "17_48", "#765638")
outside("planks", "walls_exterior_wooden_01_24", "17_48", "#86683f", "wood")
outside("barn_boards", "location_barn_01_0", "17_0", "#8a3a2e")

outside("brick", "walls_exterior_house_01_4", "01_48", "#964a3a", "red_brick")
outside("old_brick", "walls_exterior_house_01_20", "02_48", "#98725c")
outside("orange_brick", "walls_exterior_house_01_16", "02_0", "#b0764a")
outside("dark_brick", "walls_exterior_house_01_52", "04_0", "#584034")
outside("yellow_brick", "walls_exterior_house_02_36", "07_0", "#c8ae70")
outside("white_brick", "walls_exterior_house_02_48", "07_48", "#d6d4ce")
outside("grey_brick", "walls_exterior_house_01_0", "01_0", "#7a848c")
outside("mauve_brick", "walls_exterior_house_02_16", "05_48", "#8e8286")
outside("green_brick", "walls_exterior_house_02_52", "08_0", "#7a9276")
outside("brown_brick", "walls_exterior_house_02_64", "08_48", "#86523e")
outside("peach_brick", "walls_exterior_house_02_84", "10_0", "#ce9e72")
outside("long_brick", "walls_exterior_house_02_96", "10_48", "#7e5e48")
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
wall "church" {
  first = "location_community_church_small_01_0", gable = GABLES .. "03_0", colour = "#e6e2d8", by_name_only = true,
}
wall "glass" {
  first = "walls_commercial_01_16", window_w = "walls_commercial_01_16", window_n = "walls_commercial_01_17",
  glazed = true, gable = GABLES .. "19_0", colour = "#a9cbd0", by_name_only = true, also = { "walls_commercial_01_16" },
}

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

-- Any other set can be named by its first tile, and is then taken to have the usual layout. The rest
-- of this file lists those of which more is known.

for first, gable in pairs {
  walls_exterior_wooden_01_28 = "18_0", walls_exterior_wooden_02_0 = "18_48", walls_burnt_01_0 = "burnt_01_0",
  walls_commercial_03_0 = "11_48", walls_commercial_03_16 = "12_0", walls_commercial_03_32 = "12_48",
  walls_commercial_03_48 = "13_0", walls_interior_house_03_20 = "14_0", walls_interior_house_03_32 = "20_0",
  location_trailer_01_0 = "15_48", location_hospitality_sunstarmotel_01_24 = "16_48",
  location_restaurant_pie_01_0 = "08_0", location_shop_bargNclothes_01_24 = "20_48",
} do
  wall(first) { first = first, gable = GABLES .. gable, colour = "#a09484", by_name_only = true }
end

---A set whose pieces lie elsewhere. A number is a tile of the first tile's own sheet.
---@param first string
---@param pieces table<string, any>
local function irregular(first, pieces)
  for name, piece in pairs(pieces) do
    pieces[name] = math.type(piece) and first:match "^.*_" .. piece or piece
  end
  pieces.first, pieces.colour, pieces.by_name_only = first, "#a8a49c", true
  wall(first)(pieces)
end

irregular("location_community_police_01_0", {
  window_w = "walls_commercial_01_56", window_n = "walls_commercial_01_57",
})
irregular("location_hospitality_sunstarmotel_02_8", { window_w = 25 })
irregular("location_restaurant_bar_smutz_16", { SE = 21 })
irregular("location_restaurant_diner_01_0", { window_w = 22, window_n = 23, door_w = 4, door_n = 5 })
irregular("location_restaurant_spiffos_01_0", { NW = 7, SE = 22, window_w = 70, window_n = 71, door_w = 2, door_n = 3 })
irregular("location_restaurant_spiffos_01_8", {
  NW = 15, SE = 23, window_w = 78, window_n = 79, door_w = 2, door_n = 3,
})
irregular("location_restaurant_spiffos_01_40", { window_w = 44, window_n = 45, door_w = 46, door_n = 47 })
irregular("location_sewer_01_0", { window_w = 16, window_n = 17, door_w = 18, door_n = 19 })
irregular("location_shop_fossoil_01_6", {
  N = 5, NW = 4, SE = 7, window_w = 2, window_n = 0, door_w = 8, door_n = 9, glazed = true,
})
irregular("location_shop_gas2go_01_0", { glazed = true })
irregular("location_shop_greenes_01_0", {
  window_w = "walls_exterior_house_02_104", window_n = "walls_exterior_house_02_105",
})
irregular("walls_commercial_01_52", { window_w = 56, window_n = 57, door_w = 58, door_n = 59 })
irregular("walls_exterior_wooden_01_68", { door_n = 75 })

-- Shop fronts, which are glass throughout.
irregular("walls_commercial_01_32", { window_w = 32, window_n = 33, glazed = true })
irregular("walls_commercial_01_64", { window_w = 64, window_n = 65, glazed = true })
irregular("walls_commercial_01_96", { window_w = 96, window_n = 97, glazed = true, gable = GABLES .. "19_0" })
irregular("walls_commercial_01_112", { window_w = 112, window_n = 113, door_w = 106, door_n = 107, glazed = true })
irregular("walls_commercial_02_0", { window_w = 0, window_n = 1, door_w = 80, door_n = 81, glazed = true })

-- Palisades and half-height walls. They are built when asked for, but keep nobody out.
local CLIMBABLE = "can be climbed over in the game, so it keeps nobody out"
irregular("walls_logs_0", { warning = CLIMBABLE .. '; "logs" is a real wall', gable = GABLES .. "17_48" })
irregular("walls_logs_52", { warning = CLIMBABLE, window_w = 48, window_n = 49, door_w = 50, door_n = 51 })
irregular("walls_exterior_house_01_36", { warning = CLIMBABLE, window_w = 28, window_n = 29, door_w = 30, door_n = 31 })
irregular("walls_exterior_wooden_01_56", {
  warning = CLIMBABLE, window_w = 32, window_n = 33, door_w = 34, door_n = 35,
})
irregular("walls_exterior_wooden_01_60", {
  warning = CLIMBABLE, window_w = 36, window_n = 37, door_w = 38, door_n = 39,
})
