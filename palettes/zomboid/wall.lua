-- Wall sets. `first` is the west piece, from which the others follow; `gable` starts the pieces that
-- close the end of a pitched roof.
local wall = ...

local GABLES = "walls_exterior_roofs_30_"

---@param name string
---@param first string
---@param gable string
---@param colour string
---@param fields table? any others
local function outside(name, first, gable, colour, fields)
  fields = fields or {}
  fields.first, fields.gable, fields.colour, fields.also = first, GABLES .. gable, colour, { first, fields.also }
  wall(name)(fields)
end

-- Logs have no gable of their own, and borrow that of planks.
outside("logs", "walls_logs_96", "17_48", "#765638")
outside("planks", "walls_exterior_wooden_01_24", "17_48", "#604418", { also = "wood" })
outside("grey_planks", "walls_exterior_wooden_01_28", "18_0", "#57493a", { by_name_only = true })
outside("pale_planks", "walls_exterior_wooden_02_0", "18_48", "#afa98d", { by_name_only = true })
outside("barn_boards", "location_barn_01_0", "17_0", "#5a220e", { by_name_only = true })

outside("brick", "walls_exterior_house_01_4", "01_48", "#916960", { also = "red_brick" })
outside("old_brick", "walls_exterior_house_01_20", "02_48", "#98725c")
outside("orange_brick", "walls_exterior_house_01_16", "02_0", "#7b5025")
outside("dark_brick", "walls_exterior_house_01_52", "04_0", "#593d2b")
outside("yellow_brick", "walls_exterior_house_02_36", "07_0", "#997b4d")
outside("beige_brick", "walls_exterior_house_02_48", "07_48", "#bbae98")
outside("white_brick", "walls_commercial_01_48", "11_0", "#d3d4c0")
outside("grey_brick", "walls_exterior_house_02_16", "05_48", "#787067")
outside("mauve_brick", "walls_exterior_house_01_0", "01_0", "#8d93a6")
outside("green_brick", "walls_exterior_house_02_52", "08_0", "#505c2d")
outside("brown_brick", "walls_exterior_house_02_64", "08_48", "#6c3416")
outside("peach_brick", "walls_exterior_house_02_84", "10_0", "#bb976c")
outside("long_brick", "walls_exterior_house_02_96", "10_48", "#6a4a16")
outside("stone", "walls_exterior_house_02_0", "04_48", "#a19887")
outside("sandstone", "walls_exterior_house_02_4", "05_0", "#b59773")

outside("white_siding", "walls_exterior_house_01_32", "03_0", "#d0cdc9")
outside("brown_siding", "walls_exterior_house_01_48", "03_48", "#7e7061")
outside("blue_siding", "walls_exterior_house_02_20", "06_0", "#8897a1")
outside("yellow_siding", "walls_exterior_house_02_32", "06_48", "#c4ba9b")
outside("pink_siding", "walls_exterior_house_02_68", "09_0", "#ab887e")
outside("green_siding", "walls_exterior_house_02_80", "09_48", "#939d8d")

outside("white_plaster", "walls_interior_house_03_20", "14_0", "#eae8dd")
outside("cream_plaster", "walls_interior_house_03_32", "20_0", "#dcd1ae")
outside("yellow_plaster", "location_hospitality_sunstarmotel_01_24", "16_48", "#eee9c2")
-- These have no gables of their own, and take white ones.
outside("ochre_plaster", "walls_interior_house_01_52", "14_0", "#d5ae74")
outside("pink_plaster", "walls_interior_house_04_4", "14_0", "#d2aaa9")
outside("green_plaster", "walls_interior_house_04_32", "14_0", "#9cb29e")
outside("blue_plaster", "walls_interior_house_04_84", "14_0", "#a8bfcb")
outside("dark_blue_plaster", "walls_interior_house_02_32", "14_0", "#3d74a0")
outside("grey_plaster", "walls_garage_01_36", "14_0", "#93928f")

outside("concrete", "walls_commercial_03_48", "13_0", "#8c877b")
outside("dark_concrete", "walls_commercial_03_32", "12_48", "#6a635f")
-- A colour alone should not make a house of metal.
outside("sheet_metal", "industry_01_0", "16_0", "#cbc3ac", { by_name_only = true, also = "beige_metal" })
outside("brown_metal", "location_shop_bargNclothes_01_24", "20_48", "#6e5143", { by_name_only = true })
outside("white_metal", "location_trailer_01_0", "15_48", "#d9d5ca", { by_name_only = true })
outside("grey_metal", "industry_trucks_01_4", "13_0", "#8b8b8c", { by_name_only = true })
wall "church" {
  first = "location_community_church_small_01_0", gable = GABLES .. "03_0", colour = "#d4d1cd", by_name_only = true,
}
wall "glass" {
  first = "walls_commercial_01_16", window_w = "walls_commercial_01_16", window_n = "walls_commercial_01_17",
  glazed = true, gable = GABLES .. "19_0", colour = "#363635", by_name_only = true, also = { "walls_commercial_01_16" },
  tibia = "stone",
}

---@param name string
---@param first string
---@param colour string
local function inside(name, first, colour)
  wall(name) { first = first, colour = colour, by_name_only = true }
end

inside("white_paint", "walls_interior_house_03_20", "#eae8dd")
inside("cream_paint", "walls_interior_house_02_48", "#e4d6be")
inside("yellow_paint", "walls_interior_house_03_32", "#dcd1ae")
inside("blue_paint", "walls_interior_house_02_52", "#b9c4e1")
inside("green_paint", "walls_interior_house_04_32", "#9cb29e")
inside("brown_paint", "walls_interior_house_02_20", "#703c1a")
inside("striped_paper", "walls_interior_house_01_0", "#e3e3e2")
inside("yellow_paper", "walls_interior_house_01_36", "#decbab")
inside("green_paper", "walls_interior_house_03_16", "#c3c8bf")
inside("pink_paper", "walls_interior_house_04_52", "#c4859b")
inside("panelling", "location_restaurant_pileocrepe_01_0", "#c2a98f")
inside("bathroom_tiles", "walls_interior_bathroom_01_0", "#dde1e3")
inside("school_paint", "location_community_school_01_0", "#c1bdac")
inside("church_plaster", "location_community_church_small_01_4", "#e9e7dc")

-- Any other set can be named by its first tile, and is then taken to have the usual layout. The rest
-- of this file lists those of which more is known.

---@param first string
---@param gable string
---@param colour string
local function gabled(first, gable, colour)
  wall(first) { first = first, gable = GABLES .. gable, colour = colour, by_name_only = true }
end

gabled("walls_burnt_01_0", "burnt_01_0", "#29201e")
gabled("walls_commercial_03_0", "11_48", "#796553")
gabled("walls_commercial_03_16", "12_0", "#c4bb9c")
gabled("location_restaurant_pie_01_0", "08_0", "#506f35")

---A set whose pieces lie elsewhere. A number is a tile of the first tile's own sheet.
---@param first string
---@param colour string
---@param pieces table<string, any>
local function irregular(first, colour, pieces)
  for name, piece in pairs(pieces) do
    pieces[name] = math.type(piece) and first:match "^.*_" .. piece or piece
  end
  pieces.first, pieces.colour, pieces.by_name_only = first, colour, true
  wall(first)(pieces)
end

irregular("location_community_police_01_0", "#56555a", {
  window_w = "walls_commercial_01_56", window_n = "walls_commercial_01_57",
})
irregular("location_hospitality_sunstarmotel_02_8", "#e4dfd2", { window_w = 25 })
irregular("location_restaurant_bar_smutz_16", "#a8a49c", { SE = 21 })
irregular("location_restaurant_diner_01_0", "#a4c5ae", { window_w = 22, window_n = 23, door_w = 4, door_n = 5 })
irregular("location_restaurant_spiffos_01_0", "#c39164", {
  NW = 7, SE = 22, window_w = 70, window_n = 71, door_w = 2, door_n = 3,
})
irregular("location_restaurant_spiffos_01_8", "#cfa775", {
  NW = 15, SE = 23, window_w = 78, window_n = 79, door_w = 2, door_n = 3,
})
irregular("location_restaurant_spiffos_01_40", "#aca76f", { window_w = 44, window_n = 45, door_w = 46, door_n = 47 })
irregular("location_sewer_01_0", "#5b4b43", { window_w = 16, window_n = 17, door_w = 18, door_n = 19 })
irregular("location_shop_fossoil_01_6", "#dedad9", {
  N = 5, NW = 4, SE = 7, window_w = 2, window_n = 0, door_w = 8, door_n = 9, glazed = true,
})
irregular("location_shop_gas2go_01_0", "#dccdb7", { glazed = true })
irregular("location_shop_greenes_01_0", "#6a4a15", {
  window_w = "walls_exterior_house_02_104", window_n = "walls_exterior_house_02_105",
})
irregular("walls_commercial_01_52", "#d2d2bf", { window_w = 56, window_n = 57, door_w = 58, door_n = 59 })
irregular("walls_exterior_wooden_01_68", "#524435", { door_n = 75 })

-- Shop fronts, which are glass throughout.
irregular("walls_commercial_01_32", "#373636", { window_w = 32, window_n = 33, glazed = true })
irregular("walls_commercial_01_64", "#4b3633", { window_w = 64, window_n = 65, glazed = true })
irregular("walls_commercial_01_96", "#5c696d", {
  window_w = 96, window_n = 97, glazed = true, gable = GABLES .. "19_0",
})
irregular("walls_commercial_01_112", "#34302f", {
  window_w = 112, window_n = 113, door_w = 106, door_n = 107, glazed = true,
})
irregular("walls_commercial_02_0", "#544f4d", { window_w = 0, window_n = 1, door_w = 80, door_n = 81, glazed = true })

-- Palisades and half-height walls. They are built when asked for, but keep nobody out.
local CLIMBABLE = "can be climbed over in the game, so it keeps nobody out"
irregular("walls_logs_0", "#765638", { warning = CLIMBABLE .. '; "logs" is a real wall', gable = GABLES .. "17_48" })
irregular("walls_logs_52", "#765638", { warning = CLIMBABLE, window_w = 48, window_n = 49, door_w = 50, door_n = 51 })
irregular("walls_exterior_house_01_36", "#916961", {
  warning = CLIMBABLE, window_w = 28, window_n = 29, door_w = 30, door_n = 31,
})
irregular("walls_exterior_wooden_01_56", "#593e17", {
  warning = CLIMBABLE, window_w = 32, window_n = 33, door_w = 34, door_n = 35,
})
irregular("walls_exterior_wooden_01_60", "#514234", {
  warning = CLIMBABLE, window_w = 36, window_n = 37, door_w = 38, door_n = 39,
})
