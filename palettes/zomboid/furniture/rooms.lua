-- Furniture for rooms. N, W, S and E hold a piece's tiles, row by row, when its back is to that
-- side; `size` is its width along that side and its depth. From 1.5 m high it keeps clear of windows.
local _, from = ...

local LONG, WIDE, WIDER, SQUARE = { 1, 2 }, { 2, 1 }, { 3, 1 }, { 2, 2 }
local HUNG, SEAT, SMALL = { mount = "hung" }, { walkable = true }, { walkable = true }

local bed = from("furniture_bedding_01", { size = LONG })
bed("bed", "#82807b", 0.6, { N = { 1, 0 }, W = { 2, 3 }, S = { 69, 68 }, E = { 70, 71 } })
bed("blue_bed", "#81817e", 0.6, { N = { 9, 8 }, W = { 10, 11 }, S = { 77, 76 }, E = { 78, 79 } })
bed("cot", "#b8aea0", 0.5, { N = { 35, 34 }, W = { 32, 33 } })
bed("bunk", "#8b877f", 1.7, { N = { 85, 84 }, W = { 86, 87 } })
bed("ward_bed", "#a6a89e", 0.7, { N = { 65, 64 }, W = { 66, 67 } })
bed("double_bed", "#8a8883", 0.6, {
  size = SQUARE, N = { 5, 7, 4, 6 }, W = { 14, 15, 12, 13 }, S = { 73, 75, 72, 74 }, E = { 82, 83, 80, 81 },
})
bed("oak_double_bed", "#bdb09e", 0.6, {
  size = SQUARE, N = { 45, 47, 44, 46 }, W = { 42, 43, 40, 41 }, S = { 53, 55, 52, 54 }, E = { 50, 51, 48, 49 },
})

local storage = from "furniture_storage_01"
storage("white_wardrobe", "#bfbcad", 2, { size = WIDE, N = { 2, 3 }, W = { 1, 0 }, S = { 6, 7 }, E = { 5, 4 } })
storage("dark_wardrobe", "#2f2d2c", 2, { size = WIDE, N = { 26, 27 }, W = { 25, 24 }, S = { 28, 29 }, E = { 31, 30 } })
storage("white_drawers", "#bbb9ac", 1, { N = 9, W = 8, S = 11, E = 10 })
storage("oak_drawers", "#432402", 1, { N = 13, W = 12, S = 15, E = 14 })
storage("dressing_table", "#9e876a", 1.6, { N = 43, W = 42, S = 41, E = 40 })
storage("nightstand", "#8b6d48", 0.6, { N = 48, W = 49, S = 51, E = 50 })

storage = from "furniture_storage_02"
storage("chest", "#4b4f4b", 0.5, { N = 28, W = 29, S = 30, E = 31, walkable = true })
storage("sideboard", "#453224", 1.9, { size = WIDE, N = { 34, 35 }, W = { 33, 32 }, S = { 38, 39 }, E = { 37, 36 } })
storage("locker", "#3f5b9c", 1.9, { N = 5, W = 4, S = 7, E = 6 })
storage("steel_cupboard", "#7e8081", 1.9, { N = 0, W = 1, S = 2, E = 3 })
storage("box", "#886d54", 0.6, { N = 17, W = 16, S = 19, E = 18 })
from "carpentry_01"("crate", "#553b21", 0.8, { N = 16, either_way = true, model = "box" })
from "constructedobjects_01"("steel_crate", "#6d6760", 0.8, { N = 46, W = 47, S = 44, E = 45, model = "box" })

local shelving = from "furniture_shelving_01"
shelving("bookcase", "#4f2b16", 1.9, { N = 40, W = 41, S = 43, E = 42 })
shelving("white_bookcase", "#807772", 1.9, { N = 44, W = 45, S = 47, E = 46 })
shelving("low_shelves", "#825f46", 1, { N = 19, W = 23, S = 51, E = 55 })
shelving("rack", "#3a3a40", 1.9, { size = WIDE, N = { 26, 27 }, W = { 25, 24 }, either_way = true })
shelving("wall_shelf", "#552c14", 1.5, { N = 1, W = 2, S = 4, E = 3, mount = "hung" })
shelving("steel_shelf", "#3b3a40", 1.5, { N = 28, W = 29, S = 31, E = 30, mount = "hung" })

local seating = from "furniture_seating_indoor_01"
seating("red_sofa", "#b44f35", 0.8, { size = WIDE, N = { 0, 1 }, W = { 3, 2 }, S = { 6, 7 }, E = { 5, 4 } })
seating("green_sofa", "#706f53", 0.8, { size = WIDE, N = { 17, 16 }, W = { 19, 18 }, S = { 20, 21 }, E = { 23, 22 } })
seating("red_armchair", "#aa4a33", 0.8, { N = 12, W = 13, S = 15, E = 14 })
seating("green_armchair", "#6c6c51", 0.8, { N = 9, W = 8, S = 11, E = 10 })
seating("folding_chair", "#4d4e55", 0.5, { N = 60, W = 61, S = 62, E = 63, walkable = true })
seating("office_chair", "#35353b", 0.5, { N = 50, W = 49, S = 51, E = 48, walkable = true })

seating = from "furniture_seating_indoor_02"
seating("brown_sofa", "#5c3226", 0.8, { size = WIDE, N = { 48, 49 }, W = { 51, 50 }, S = { 54, 55 }, E = { 53, 52 } })
seating("brown_armchair", "#593024", 0.8, { N = 44, W = 45, S = 47, E = 46 })

seating = from("furniture_seating_indoor_02", SEAT)
seating("chair", "#66402f", 0.5, { N = 5, W = 4, S = 7, E = 6 })
seating("dark_chair", "#4c2c20", 0.5, { N = 0, W = 1, S = 2, E = 3 })
seating("white_chair", "#b8b4af", 0.5, { N = 56, W = 57, S = 58, E = 59 })
seating("plastic_chair", "#395381", 0.5, { N = 13, W = 12, S = 15, E = 14 })
seating("bench", "#684f43", 0.5, { size = WIDE, N = { 60, 61 }, W = { 63, 62 } })
from("furniture_seating_indoor_03", SEAT)("low_bench", "#8f7655", 0.4, {
  size = WIDE, N = { 0, 1 }, W = { 3, 2 }, either_way = true,
})
from "furniture_seating_indoor_03"("rocking_chair", "#7c5434", 0.9, { N = 145, W = 144, S = 146, E = 147 })

local high_table = from("furniture_tables_high_01", { either_way = true })
high_table("round_table", "#916143", 0.8, { N = 6 })
high_table("oak_table", "#714831", 0.8, { size = WIDE, N = { 34, 35 }, W = { 33, 32 } })
high_table("dark_table", "#4d2718", 0.8, { size = WIDE, N = { 40, 41 }, W = { 43, 42 } })
high_table("plastic_table", "#cccbc5", 0.8, { size = WIDE, N = { 56, 57 }, W = { 59, 58 } })
from "furniture_tables_high_02"("long_table", "#7c5434", 0.8, {
  size = WIDER, N = { 24, 25, 26 }, W = { 29, 28, 27 }, either_way = true,
})
from "furniture_tables_high_01"("writing_desk", "#b39871", 0.8, {
  size = WIDE, N = { 26, 27 }, W = { 25, 24 }, S = { 30, 31 }, E = { 29, 28 },
})
local low_table = from("furniture_tables_low_01", { either_way = true })
low_table("coffee_table", "#72442c", 0.4, { size = WIDE, N = { 14, 15 }, W = { 1, 0 } })
low_table("side_table", "#452616", 0.5, { N = 13, W = 12 })

-- Small things that stand on others.
from "appliances_television_01"("television", "#414144", 0.5, { N = 4, W = 5, S = 6, E = 7 })
from("appliances_radio_01", SMALL)("radio", "#6c6c70", 0.2, { N = 0, W = 1, S = 2, E = 3 })
from("appliances_com_01", SMALL)("computer", "#9e9887", 0.4, { N = 72, W = 73, S = 74, E = 75 })
from("location_business_office_generic_02", SMALL)("telephone", "#33363a", 0.1, { N = 5, W = 4, S = 7, E = 6 })
from("location_shop_accessories_01", SMALL)("till", "#999685", 0.3, { N = 1, W = 0, S = 2, E = 3 })
from("lighting_indoor_01", SMALL)("table_lamp", "#b4a89b", 0.4, { N = 32, W = 8, S = 48, E = 40 })
from("lighting_indoor_01", SMALL)("blue_lamp", "#7c94b4", 0.4, { N = 36, W = 12, S = 52, E = 44 })
from("lighting_indoor_01", SMALL)("white_lamp", "#d0ccc4", 0.4, { N = 37, W = 13, S = 53, E = 45 })
from("lighting_indoor_02", SMALL)("green_lamp", "#4c7454", 0.4, { N = 34, W = 32, S = 35, E = 33 })
from("lighting_indoor_02", SMALL)("globe_lamp", "#d8d0b8", 0.4, { N = 42, W = 41, S = 40, E = 43 })
from("appliances_radio_01", SMALL)("hi_fi", "#3c3c40", 0.2, { N = 8, W = 9, S = 10, E = 11 })
from("appliances_cooking_01", SMALL)("coffee_maker", "#38383a", 0.3, { N = 56, W = 57, S = 59, E = 58 })
from("appliances_cooking_01", SMALL)("toaster", "#b8bcc0", 0.2, { N = 32, W = 33, either_way = true })

from("lighting_indoor_01", HUNG)("switch", "#c8cbc3", 1.2, { N = 0, W = 1, S = 3, E = 2 })
from("walls_decoration_01", HUNG)("picture", "#777d62", 1.6, { N = 35, W = 34 })
from("walls_decoration_01", HUNG)("seascape", "#7c94a4", 1.6, { N = 42, W = 43 })
from("walls_decoration_01", HUNG)("landscape", "#6c8468", 1.6, { size = WIDE, N = { 52, 53 }, W = { 55, 54 } })
from("location_entertainment_gallery_01", HUNG)("still_life", "#b49c4c", 1.6, { N = 38, W = 82 })
from("location_entertainment_gallery_01", HUNG)("river_view", "#64807c", 1.6, { N = 32, W = 102 })
from("walls_decoration_01", HUNG)("mirror", "#b4cbd4", 1.6, {
  size = WIDE, N = { 0, 1 }, W = { 3, 2 }, S = { 20, 21 }, E = { 23, 22 },
})
from("vegetation_indoor_01", SMALL)("pot_plant", "#4f8a48", 1, { N = 21, W = 7, S = 37, E = 29 })
from("trashcontainers_01", SMALL)("bin", "#262422", 0.5, { N = 20, either_way = true })
from "recreational_01"("piano", "#583832", 1.3, {
  size = WIDE, N = { 8, 9 }, W = { 13, 12 }, S = { 28, 29 }, E = { 31, 30 },
})

-- Turned, the purple rug is a green one.
local rug = from("floors_rugs_01", { mount = "rug" })
rug("rug", "#4f4b51", 0, { size = SQUARE, N = { 14, 15, 8, 9 }, W = { 6, 7, 0, 1 } })
rug("patterned_rug", "#7c4438", 0, { size = { 3, 2 }, N = { 31, 39, 47, 30, 38, 46 }, W = { 28, 29, 36, 37, 44, 45 } })
rug("oriental_rug", "#54405c", 0, { size = { 3, 2 }, N = { 27, 35, 43, 26, 34, 42 }, W = { 24, 25, 32, 33, 40, 41 } })
rug("plain_rug", "#5c5448", 0, { size = { 3, 2 }, N = { 22, 21, 23, 16, 20, 17 }, W = { 22, 23, 18, 19, 16, 17 } })
rug("bath_mat", "#a39cbb", 0, { size = WIDE, N = { 52, 53 }, W = { 55, 54 } })

-- Open curtains. Their sheet runs west, east, north, south.
local curtain = from("fixtures_windows_curtains_01", HUNG)

---@param name string
---@param colour string
---@param west integer
local function curtains(name, colour, west)
  curtain(name, colour, 2, { W = west, E = west + 1, N = west + 2, S = west + 3 })
end

curtains("beige_curtains", "#9e8460", 4)
curtains("white_curtains", "#c2c0bd", 12)
curtains("blue_curtains", "#6c80a8", 28)
curtains("pink_curtains", "#a86b80", 36)
curtains("brown_curtains", "#67463b", 44)

-- Kitchens and bathrooms
local counter = from "fixtures_counters_01"
counter("counter", "#594836", 0.9, { N = 13, W = 11, S = 9, E = 15 })
counter("white_counter", "#c9c5b1", 0.9, { N = 77, W = 75, S = 73, E = 79 })
counter("steel_counter", "#838485", 0.9, { N = 37, W = 35, S = 33, E = 39 })
counter("cupboard", "#886c3d", 1.8, { N = 26, W = 27, S = 25, E = 24, mount = "hung" })
counter("white_cupboard", "#c8c2ac", 1.8, { N = 158, W = 159, S = 157, E = 156, mount = "hung" })

local cooking = from "appliances_cooking_01"
cooking("cooker", "#555955", 0.9, { N = 5, W = 4, S = 7, E = 6 })
cooking("green_cooker", "#647261", 0.9, { N = 1, W = 0, S = 3, E = 2 })
cooking("range", "#777b76", 0.9, { N = 21, W = 20, S = 23, E = 22 })
cooking("wood_stove", "#323430", 1.1, { N = 17, W = 16, S = 18, E = 19 })
cooking("microwave", "#babcb8", 0.3, { N = 25, W = 24, S = 27, E = 26 })

local cold = from "appliances_refrigeration_01"
cold("fridge", "#acaba3", 1.7, { N = 0, W = 1, S = 2, E = 3 })
cold("old_fridge", "#c3c2b4", 1.7, { N = 28, W = 29, S = 30, E = 31 })
cold("freezer", "#f0f2f2", 0.9, { N = 48, W = 49, S = 50, E = 51 })
cold("drinks_fridge", "#545858", 1.9, { N = 22, W = 23, S = 36, E = 37 })

from "appliances_laundry_01"("washer", "#bab9b2", 0.9, { N = 4, W = 5, S = 6, E = 7 })
from "appliances_laundry_01"("dryer", "#b7b6ae", 0.9, { N = 12, W = 13, S = 14, E = 15 })
from("fixtures_sinks_01", SMALL)("sink", "#878988", 0.1, { N = 9, W = 8, S = 11, E = 10 })
from("fixtures_sinks_01", SMALL)("basin", "#a7aeb0", 0.9, { N = 12, W = 13, S = 28, E = 29 })

local bathroom = from "fixtures_bathroom_01"
bathroom("toilet", "#a9afb0", 0.5, { N = 0, W = 1, S = 3, E = 2, walkable = true })
bathroom("bath", "#bcc4c5", 0.6, { size = WIDE, N = { 26, 27 }, W = { 25, 24 }, S = { 54, 55 }, E = { 53, 52 } })
bathroom("shower", "#8c9295", 2, { N = 30, W = 31, S = 22, E = 23, mount = "hung" })
bathroom("medicine_cabinet", "#c6d2d7", 1.6, { N = 28, W = 29, S = 37, E = 38, mount = "hung" })
from "carpentry_02"("water_butt", "#3c2e1f", 1, { N = 54, either_way = true })

-- Shops
local shop = from "location_shop_generic_01"
shop("shop_counter", "#a68f61", 0.9, { N = 21, W = 19, S = 17, E = 23 })
shop("shop_shelves", "#b5ab8d", 1.9, { size = WIDE, N = { 72, 73 }, W = { 75, 74 }, S = { 76, 77 }, E = { 79, 78 } })
shop("gondola", "#bab092", 1.4, { size = { 4, 1 }, N = { 8, 9, 10, 11 }, W = { 15, 14, 13, 12 } })
shop("chiller", "#bab8b4", 1.9, { size = WIDER, N = { 64, 65, 66 }, W = { 69, 68, 67 } })
shop("produce_stand", "#938366", 0.9, { N = 88, W = 89, S = 91, E = 90 })
shop("cake_counter", "#917e6d", 1.1, {
  size = WIDE, N = { 34, 35 }, W = { 33, 32 }, S = { 114, 115 }, E = { 113, 112 },
})
shop("meat_counter", "#9e9f9f", 1.1, { size = WIDER, N = { 80, 81, 82 }, W = { 85, 84, 83 } })
shop("magazine_rack", "#c4beb4", 1.4, {
  size = WIDE, N = { 25, 24 }, W = { 27, 26 }, S = { 106, 107 }, E = { 105, 104 },
})
shop("clothes_rail", "#615f5d", 1.4, { size = WIDE, N = { 38, 39 }, W = { 37, 36 }, walkable = true })
from "location_shop_accessories_01"("snack_machine", "#59575a", 1.9, { N = 17, W = 16 })
from "location_shop_accessories_01"("drinks_machine", "#625543", 1.9, { N = 19, W = 18 })

-- Schools, offices, clinics and churches
local school = from "location_community_school_01"
school("school_desk", "#63553f", 0.7, { N = 13, W = 12, S = 14, E = 15 })
school("blackboard", "#55554d", 1.8, {
  size = WIDER, N = { 19, 20, 21 }, W = { 18, 17, 16 }, S = { 27, 28, 29 }, E = { 26, 25, 24 }, mount = "hung",
})
school("wall_map", "#afb7bb", 1.8, { size = WIDE, N = { 22, 23 }, W = { 31, 30 }, mount = "hung" })
school("clock", "#8e8d8a", 2, { N = 32, W = 33, S = 34, E = 35, mount = "hung" })
school("coat_hooks", "#ab885e", 1.6, { N = 36, W = 37, S = 38, E = 39, mount = "hung" })

local office = from "location_business_office_generic_01"
office("desk", "#593c2d", 0.8, { size = WIDE, N = { 42, 43 }, W = { 41, 40 }, S = { 44, 45 }, E = { 47, 46 } })
office("filing_cabinet", "#747a84", 1.3, { N = 16, W = 17, S = 24, E = 25 })
office("water_cooler", "#90a19d", 1.3, { N = 49, W = 48, S = 57, E = 56 })
office("noticeboard", "#bc9f7b", 1.7, { N = 7, W = 15, mount = "hung" })

local clinic = from "location_community_medical_01"
clinic("couch", "#798677", 0.8, { size = LONG, N = { 1, 0 }, W = { 2, 3 }, S = { 5, 4 }, E = { 6, 7 } })
clinic("reception_desk", "#544633", 1, {
  size = WIDER, N = { 107, 108, 109 }, W = { 106, 105, 104 }, S = { 99, 100, 101 }, E = { 98, 97, 96 },
})
clinic("clinic_drawers", "#bda87c", 0.9, { N = 37, W = 36, S = 39, E = 38 })
clinic("drug_cabinet", "#dce8ec", 1.9, {
  size = WIDE, N = { 154, 155 }, W = { 153, 152 }, S = { 238, 239 }, E = { 247, 246 },
})
clinic("scales", "#72706b", 1.4, { N = 9, W = 8, S = 121, E = 120 })

local church = from "location_community_church_small_01"
church("pew", "#754d37", 0.9, {
  size = WIDER, N = { 51, 52, 53 }, W = { 50, 49, 48 }, S = { 56, 57, 58 }, E = { 61, 60, 59 },
})
church("altar", "#957f6c", 1, { size = WIDE, N = { 40, 41 }, W = { 43, 42 }, either_way = true })
church("lectern", "#704936", 1.2, { N = 44, W = 45, S = 46, E = 47 })

-- Workshops and farms
local works = from "location_business_machinery_01"
works("workbench", "#8a7458", 0.9, { size = WIDE, N = { 16, 17 }, W = { 19, 18 }, S = { 20, 21 }, E = { 23, 22 } })
works("tool_chest", "#b0403a", 1, { N = 32, W = 33, S = 34, E = 35 })
works("tyres", "#2e2e30", 0.9, { N = 43, either_way = true, model = "barrel" })
from "industry_01"("oil_drum", "#755a46", 0.9, { N = 23, W = 22, either_way = true, model = "barrel" })
from "construction_01"("pallet", "#856f53", 0.3, { N = 5, either_way = true, model = "pallet" })
from "vegetation_farm_01"("hay", "#948457", 0.6, { N = 8, either_way = true, model = "bale" })
from "vegetation_farm_01"("haystack", "#8f7e51", 1.2, { N = 10, either_way = true, model = "bale" })
from("location_farm_accesories_01", SMALL)("trough", "#8a7458", 0.4, {
  N = 15, W = 14, either_way = true, model = "trough",
})
