-- What stands in streets and public grounds. rooms.lua explains the fields.
local furniture, from = ...

local LONG, WIDE, SQUARE = { 1, 2 }, { 2, 1 }, { 2, 2 }
local SMALL = { walkable = true }

from("lighting_outdoor_01", SMALL)("street_lamp", "#464238", 4, { N = 1, either_way = true })
from("lighting_outdoor_01", SMALL)("old_street_lamp", "#42423d", 4, { N = 0, either_way = true })
from "furniture_seating_outdoor_01"("park_bench", "#9a876f", 0.8, {
  size = WIDE, N = { 0, 1 }, W = { 3, 2 }, S = { 4, 5 }, E = { 7, 6 },
})
from "camping_01"("picnic_table", "#816645", 0.8, { size = SQUARE, N = { 15, 14, 12, 13 }, W = { 9, 11, 8, 10 } })
from "trashcontainers_01"("street_bin", "#55605a", 0.9, { N = 21, either_way = true })
from "trashcontainers_01"("skip", "#353854", 1.3, { size = WIDE, N = { 10, 11 }, W = { 9, 8 } })
from "location_community_park_01"("slide", "#7f5756", 1.4, {
  size = LONG, N = { 17, 16 }, W = { 18, 19 }, S = { 31, 30 }, E = { 38, 39 },
})

local street = from "street_decoration_01"
street("post_box", "#324c86", 1.2, { N = 8, W = 9, S = 10, E = 11 })
street("stop_sign", "#b76d6e", 2.2, { N = 0, W = 1, S = 2, E = 3, walkable = true })
street("hydrant", "#702d22", 0.7, { N = 12, either_way = true, walkable = true })

local cemetery = from "location_community_cemetary_01"
cemetery("gravestone", "#908a87", 0.8, { N = 0, W = 1, walkable = true })
cemetery("grave_cross", "#5a3d21", 1.2, { N = 22, W = 23, either_way = true, walkable = true })
cemetery("statue", "#7e7a78", 2.2, { N = 11, W = 12, S = 13, E = 14 })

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
