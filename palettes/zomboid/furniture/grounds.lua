-- What stands in parks, playgrounds, pitches, cemeteries, farms and yards. streets.lua explains the fields.
local _, from = ...

local LONG, WIDE, SQUARE = { 1, 2 }, { 2, 1 }, { 2, 2 }
local SMALL = { walkable = true }

from "camping_01"("picnic_table", "#816645", 0.8, {
  size = SQUARE, N = { 15, 14, 12, 13 }, W = { 9, 11, 8, 10 }, model = "picnic_table",
})

local park = from "location_community_park_01"
park("slide", "#7f5756", 1.4, {
  size = LONG, N = { 17, 16 }, W = { 18, 19 }, S = { 31, 30 }, E = { 38, 39 }, model = "slide",
})
park("swing_seat", "#c8503c", 2.4, {
  size = { 4, 2 }, N = { "", "", "", 3, "", "", "", "" }, W = { "", "", "", "", "", "", 11, "" }, walkable = true,
  model = {},
})
park("swing", "#c8503c", 2.4, {
  size = { 4, 2 }, N = { 1, 2, 4, 1, 0, "", "", 0 }, W = { 13, 14, 12, "", 10, "", 13, 14 }, with = "swing_seat",
  walkable = true, model = "swing",
})
park("roundabout", "#5c78b0", 0.9, { size = SQUARE, N = { 23, 22, 20, 21 }, model = "roundabout" })
park("play_castle", "#c89c48", 1.8, { size = SQUARE, N = { 51, 52, 49, 50 }, model = "kennel" })
park("fountain_tiers", "#3c4244", 1.8, {
  size = { 3, 3 }, N = { "", "", "", "", "", "", "", "", 48 }, model = { { "drum", 42, 58, 42, 58, 0, 100 } },
})
park("fountain", "#8c8478", 0.6, {
  size = { 3, 3 }, N = { "", 47, 46, 43, 44, 45, 40, 41, 42 }, with = "fountain_tiers", model = "fountain",
})

local sports = from("recreational_sports_01", { walkable = true, either_way = true })
sports("goal", "#d8d8d4", 2.4, {
  size = { 7, 1 }, N = { 19, 20, 20, 20, 20, 20, 21 }, W = { 18, 17, 17, 17, 17, 17, 16 }, model = "goal",
})
sports("tennis_net", "#3c4440", 1, {
  size = { 10, 1 }, N = { 49, 50, 50, 50, 50, 50, 50, 50, 50, 51 }, W = { 54, 53, 53, 53, 53, 53, 53, 53, 53, 52 },
  model = "net",
})
sports("golf_flag", "#c03030", 2, { N = 48, model = "flag" })
sports = from("recreational_sports_01", SMALL)
sports("backboard", "#e0dcd8", 1.1, { N = 24, W = 25, S = 26, E = 27, model = "hoop" })
sports("hoop", "#9c9c9c", 3, { N = 32, W = 33, S = 32, E = 33, above = "backboard", model = "pole" })

local cemetery = from("location_community_cemetary_01", SMALL)
cemetery("gravestone", "#908a87", 0.8, { N = 0, W = 1, model = "gravestone" })
cemetery("grave_cross", "#5a3d21", 1.2, { N = 22, W = 23, either_way = true, model = "cross" })
cemetery("cairn", "#6c6a68", 0.7, { N = 30, either_way = true, model = "heap" })
from "location_community_cemetary_01"("statue", "#7e7a78", 2.2, { N = 11, W = 12, S = 13, E = 14, model = "statue" })

---A headstone or a cross, with its mound before it.
---@param name string
---@param colour string
---@param north integer
---@param west integer
local function grave(name, colour, north, west)
  cemetery(name, colour, 0.9, {
    size = { 1, 3 }, N = { north, 43, 42 }, W = { west, 40, 41 },
    model = { { "block", 25, 75, 14, 20, 0, 100 }, { "block", 14, 86, 35, 97, 0, 14, "#4a3820" } },
  })
end

grave("grave", "#908a87", 0, 1)
grave("arched_grave", "#908a87", 2, 3)
grave("old_grave", "#8a8582", 8, 9)
grave("wooden_grave", "#5a3d21", 22, 23)

from "vegetation_farm_01"("bales", "#8f7e51", 1.2, { N = 16, either_way = true, model = "bale" })
from("location_farm_accesories_01", SMALL)("long_trough", "#54392e", 0.5, {
  size = WIDE, N = { 6, 7 }, W = { 5, 4 }, either_way = true, model = "trough",
})
from "camping_01"("timber", "#594232", 2.2, {
  size = { 3, 2 }, N = { 51, 52, 53, 48, 49, 50 }, W = { 58, 61, 57, 60, 56, 59 }, either_way = true, model = "logs",
})
from "construction_01"("bricks", "#7a5c2c", 0.8, { N = 4, either_way = true, model = "stack" })
from "construction_01"("mixer", "#b8a050", 1.2, { N = 6, W = 7, either_way = true, model = "barrel" })
from("trashcontainers_01", SMALL)("carton", "#a07c48", 0.5, { N = 24, W = 25, S = 24, E = 25, model = "box" })
