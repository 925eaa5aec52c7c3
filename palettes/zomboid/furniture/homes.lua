-- What stands round a home, or hangs on its outer walls. streets.lua explains the fields.
local furniture, from = ...

local LONG, WIDE = { 1, 2 }, { 2, 1 }
local SMALL = { walkable = true }

from "carpentry_02"("compost_bin", "#6a5238", 0.8, { N = 116, either_way = true, model = "box" })

local camping = from "camping_01"
camping("firewood", "#594232", 0.9, {
  size = WIDE, N = { 28, 29 }, W = { 35, 34 }, S = { 24, 25 }, E = { 39, 38 }, model = "logs",
})
camping("wood_pile", "#594232", 0.9, {
  size = WIDE, N = { 30, 31 }, W = { 33, 32 }, S = { 26, 27 }, E = { 37, 36 }, model = "logs",
})
camping("well", "#6e6a62", 1.7, { N = 16, either_way = true, model = "well" })
camping("compost_heap", "#4e3420", 0.7, { N = 20, either_way = true, model = "box" })

from("street_decoration_01", SMALL)("mailbox", "#b4b4b8", 1.2, { N = 19, W = 18, S = 21, E = 20, model = "mailbox" })
from("trashcontainers_01", SMALL)("wheelie_bin", "#3c6434", 1, { N = 0, W = 1, S = 2, E = 3, model = "wheelie_bin" })
from("trashcontainers_01", SMALL)("dustbin", "#8e8e90", 0.8, { N = 16, either_way = true, model = "bin" })
from "location_farm_accesories_01"("kennel", "#46362e", 0.9, { N = 9, W = 8, S = 11, E = 10, model = "kennel" })
from("appliances_laundry_01", SMALL)("washing_line", "#8c8c88", 1.9, {
  size = { 6, 1 }, N = { 26, 30, 30, 30, "", 27 }, W = { 29, 31, 31, 31, "", 28 }, either_way = true, model = "line",
})

from "furniture_tables_high_01"("garden_table", "#d4d2cc", 0.75, {
  size = WIDE, N = { 44, 45 }, W = { 47, 46 }, either_way = true, model = "table",
})
local seat = from("furniture_seating_outdoor_01", { model = "chair" })
seat("garden_chair", "#d4d2cc", 0.8, { N = 17, W = 16, S = 18, E = 19, walkable = true })
seat("deck_chair", "#8cb0cc", 0.7, { size = LONG, N = { 25, 24 }, W = { 26, 27 }, S = { 29, 28 }, E = { 30, 31 } })
local cooking = from("appliances_cooking_01", { model = "grill" })
cooking("barbecue", "#a8382c", 0.9, { N = 35, either_way = true })
cooking("gas_grill", "#55565a", 1.1, { N = 36, W = 37, S = 38, E = 39 })

local garden = from("vegetation_ornamental_01", { walkable = true, either_way = true, model = "flowers" })
garden("pink_flowers", "#b85c78", 0.3, { N = 16 })
garden("blue_flowers", "#6878b0", 0.3, { N = 17 })
garden("red_flowers", "#c06868", 0.3, { N = 18 })
garden("gnome", "#b04038", 0.4, { N = 48, W = 49, model = "cone" })
from "vegetation_ornamental_01"("bird_bath", "#a8a8a4", 0.9, { N = 50, either_way = true, model = "fountain" })
from "vegetation_indoor_01"("planter", "#b49c64", 0.9, { N = 8, either_way = true, model = "planter" })
local shrub = from("vegetation_foliage_01", { walkable = true, either_way = true, model = "bush" })
shrub("box_bush", "#3c5018", 0.9, { N = 2 })
shrub("lilac_bush", "#64485c", 1.3, { N = 1 })

-- On walls and roofs

local lamp = from("lighting_outdoor_01", { mount = "hung", model = "wall_lamp" })
lamp("round_lamp", "#2c2a28", 2.1, { N = 24, W = 25, S = 28, E = 29 })
lamp("lantern", "#2c2a28", 2.1, { N = 26, W = 27, S = 30, E = 31 })
lamp("modern_lamp", "#4c4a46", 2.1, { N = 32, W = 33, S = 36, E = 37 })
lamp("oval_lamp", "#2c2a28", 2.1, { N = 40, W = 41, S = 44, E = 45 })
from "industry_01"("air_conditioner", "#a8a8a4", 2.2, { N = 4, W = 5, mount = "hung" })

furniture "chimney_pot" { N = "fixtures_fireplaces_01_72", either_way = true, colour = "#4c4440", model = {} }
furniture "chimney" {
  N = "fixtures_fireplaces_01_68", either_way = true, with = "chimney_pot", height = 2.8, colour = "#7c4c3c",
  model = "chimney",
}
from("appliances_com_01", SMALL)("satellite_dish", "#c4c4c4", 1.4, { N = 20, W = 21, model = "sign" })
from "industry_02"("roof_vent", "#8e8c8a", 2.6, { N = 8, either_way = true, model = "pillar" })
