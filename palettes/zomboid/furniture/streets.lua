-- What stands in streets. rooms.lua explains the fields. `with` names a style that goes on the same squares, and
-- `above` and `top` those on the next two levels.
local furniture, from = ...

local LONG, WIDE = { 1, 2 }, { 2, 1 }
local SMALL = { walkable = true }

-- Lamps, signals and poles

local lighting = from("lighting_outdoor_01", { walkable = true, model = "lamp" })
lighting("street_lamp", "#464238", 4, { N = 1, either_way = true })
lighting("old_street_lamp", "#42423d", 4, { N = 0, either_way = true })
lighting("park_lamp", "#55554f", 4, { N = 2, either_way = true })
lighting("lamp_arm", "#8b8b86", 3, { N = 10, W = 9, S = 8, E = 11, model = "lamp_arm" })
lighting("tall_lamp", "#8b8b86", 3, { N = 16, either_way = true, model = "pole", above = "lamp_arm" })
-- A signal's back is the side that comes just before its corner of the junction, going anticlockwise.
lighting("signal_head", "#b89a3c", 2.4, { N = 13, W = 14, S = 15, E = 12, model = "signal" })
lighting("traffic_light", "#8b8b86", 3, { N = 16, either_way = true, model = "pole", above = "signal_head" })

local lines = from("appliances_com_01", { walkable = true, model = "pole" })
lines("pole_middle", "#5a4632", 3, { N = 95, W = 89, either_way = true })
lines("pole_top", "#5a4632", 1.6, { N = 92, W = 93, either_way = true, model = "cross_arm" })
lines("power_pole", "#5a4632", 3, { N = 94, W = 88, either_way = true, above = "pole_middle", top = "pole_top" })
lines("wires", "#2a2a2a", 1.35, {
  size = LONG, N = { 109, 108 }, W = { 96, 97 },
  model = { { "block", 0, 100, 1, 2, 99, 100 }, { "block", 0, 100, 48, 49, 99, 100 } },
})

from("industry_railroad_05", SMALL)("crossing_signal", "#c8b040", 2.8, {
  N = 49, W = 48, S = 51, E = 50, model = "sign",
})

-- Signs and small things

local street = from "street_decoration_01"
street("post_box", "#324c86", 1.2, { N = 8, W = 9, S = 10, E = 11, model = "post_box" })
street("road_block", "#a5a39c", 0.9, { N = 28, W = 29, either_way = true, model = "barrier" })
for name, paper in pairs {
  news_box = { "#3c5a8c", 81, 80, 83, 82 }, dispatch_box = { "#a03c34", 85, 84, 86, 87 },
  herald_box = { "#c8b040", 89, 88, 91, 90 }, times_box = { "#c4c4c0", 93, 92, 94, 95 },
} do
  street(name, paper[1], 1.1, { N = paper[2], W = paper[3], S = paper[4], E = paper[5], model = "post_box" })
end

street = from("street_decoration_01", SMALL)
street("stop_sign", "#b76d6e", 2.2, { N = 0, W = 1, S = 2, E = 3, model = "sign" })
street("street_name", "#5f9468", 2.4, { N = 22, either_way = true, model = "finger_post" })
street("hydrant", "#702d22", 0.7, { N = 12, either_way = true, model = "hydrant" })
street("parking_meter", "#3c3c3c", 1.3, { N = 4, W = 5, S = 6, E = 7, model = "meter" })
street("pay_phone", "#4c548c", 1.9, { N = 39, W = 38, model = "booth" })
street("cone", "#d86a2c", 0.6, { N = 26, either_way = true, model = "cone" })
street("flag", "#a04850", 1.6, { N = 16, either_way = true, model = "flag" })
street("flag_pole", "#8b8b86", 3, { N = 24, either_way = true, model = "pole", above = "flag" })
street("drain", "#33322f", 0, { N = 14, W = 13, S = 31, E = 30, mount = "rug", model = "grate" })
street("manhole", "#33322f", 0, { N = 15, either_way = true, mount = "rug", model = "cover" })
from("recreational_sports_01", SMALL)("bollard", "#cfcfcc", 0.9, { N = 95, either_way = true, model = "bollard" })
from "construction_01"("works_barrier", "#d8a070", 1, { N = 8, W = 9, either_way = true, model = "barrier" })
from("location_shop_greenes_01", SMALL)("sale_board", "#d0d0d4", 1.6, { N = 46, W = 45, model = "sign" })

-- Seats and bins

local seat = from("furniture_seating_outdoor_01", { size = WIDE, model = "bench" })
seat("park_bench", "#9a876f", 0.8, { N = { 0, 1 }, W = { 3, 2 }, S = { 4, 5 }, E = { 7, 6 } })
seat("iron_bench", "#8a6a3c", 0.8, { N = { 11, 10 }, W = { 9, 8 }, S = { 12, 13 }, E = { 15, 14 } })
seat = from("furniture_seating_outdoor_01", { size = WIDE, model = "table", either_way = true, walkable = true })
seat("oak_bench", "#70483c", 0.45, { N = { 20, 21 }, W = { 23, 22 } })
seat("birch_bench", "#85817c", 0.45, { N = { 32, 33 }, W = { 35, 34 } })

local bin = from("trashcontainers_01", { model = "bin" })
bin("street_bin", "#55605a", 0.9, { N = 21, either_way = true })
bin("green_bin", "#31452f", 0.9, { N = 17, either_way = true })
bin("grey_bin", "#6c655c", 1, { N = 18, W = 19, either_way = true })
bin("skip", "#353854", 1.3, { size = WIDE, N = { 10, 11 }, W = { 9, 8 }, model = "skip" })
bin("orange_skip", "#96563a", 1.3, { size = WIDE, N = { 14, 15 }, W = { 13, 12 }, model = "skip" })

-- The game has no bus shelter, so this is a bench and two posts under a roof.

local POST, FELT = "fixtures_railings_01_78", "floors_exterior_street_01_16"

---@param first integer
---@param second integer
---@return string[]
local function between_posts(first, second)
  local bench = pzc.tiles("furniture_seating_outdoor_01", first, second)
  return { POST, bench[1], bench[2], POST }
end

furniture "shelter_roof" {
  size = { 4, 1 }, N = { FELT, FELT, FELT, FELT }, W = { FELT, FELT, FELT, FELT }, either_way = true, walkable = true,
  height = 0.1, colour = "#666666", model = { { "block", 0, 100, 0, 120, 0, 100 } },
}
furniture "bus_shelter" {
  size = { 4, 1 }, N = between_posts(0, 1), W = between_posts(3, 2), S = between_posts(4, 5), E = between_posts(7, 6),
  above = "shelter_roof", height = 3, colour = "#9a876f",
  model = {
    { "block", 10, 14, 40, 56, 0, 100, "#b3b0ac" }, { "block", 86, 90, 40, 56, 0, 100, "#b3b0ac" },
    { "block", 27, 73, 25, 75, 13, 15 }, { "block", 27, 73, 22, 30, 17, 28, 90 },
  },
}

-- Both tiles of a pump hold fuel, and it serves a car on either side.
furniture "fuel_pump" {
  sheet = "location_shop_fossoil_01", size = WIDE, N = { 15, 14 }, W = { 13, 12 }, either_way = true,
  height = 2.4, colour = "#686368",
}
furniture "red_fuel_pump" { like = "fuel_pump", sheet = "location_shop_gas2go_01", colour = "#68544f" }

-- Posts are a storey high. The wooden one stands on its square's north-west corner, the others within it.
furniture "post" {
  sheet = "fixtures_railings_01", N = 78, either_way = true, walkable = true, height = 3, colour = "#b3b0ac",
}
furniture "wooden_post" { like = "post", N = 35, W = 35, colour = "#3d2c1f" }
furniture "metal_post" { like = "post", sheet = "location_shop_fossoil_01", N = 56, W = 56, colour = "#ababa7" }
furniture "girder" { sheet = "industry_01", N = 48, W = 49, either_way = true, height = 3, colour = "#47302c" }
