-- What makes a landmark known: shop signs, awnings, checkouts, an organ, a spire, machines.
-- streets.lua explains the fields.
local _, from = ...

local church = from "location_community_church_small_01"
church("spire_tip", "#8fa0b5", 3, {
  N = 34, either_way = true,
  model = {
    { "drum", 30, 70, 30, 70, 0, 30 }, { "drum", 40, 60, 40, 60, 30, 70 }, { "drum", 47, 53, 47, 53, 70, 100 },
  },
})
church("spire", "#c8ccd0", 3, {
  N = 35, either_way = true, above = "spire_tip",
  model = { { "block", 5, 95, 5, 95, 0, 60 }, { "block", 20, 80, 20, 80, 60, 100 } },
})
church("organ", "#4c241c", 2.8, { size = { 3, 1 }, N = { 96, 97, 98 } })
church("wall_cross", "#2c2c30", 2, { N = 38, W = 39, mount = "hung" })

from "location_shop_generic_01"("checkout", "#a68f61", 0.9, {
  size = { 3, 1 }, N = { 21, 21, 21 }, W = { 19, 19, 19 }, S = { 17, 17, 17 }, E = { 23, 23, 23 },
})
from "industry_02"("press", "#7c4038", 1.8, { N = 46, W = 47, either_way = true })
from "recreational_sports_01"("weights_bench", "#55565a", 0.9, {
  size = { 1, 2 }, N = { 41, 40 }, W = { 42, 43 }, S = { 45, 44 }, E = { 46, 47 },
})

---A sign reads from its first tile on a north wall, and from its last on a west one.
---@param name string
---@param colour string
---@param sheet string
---@param north integer[]
---@param west integer[]?
local function sign(name, colour, sheet, north, west)
  local low = sheet:find "mall" -- these stand at the foot of the level above the shop
  from(sheet)(name, colour, low and 0.9 or 2.8, {
    size = { #north, 1 }, N = north, W = west, mount = "hung",
    model = { { "block", 2, 98, 8, 14, low and 10 or 78, 100 } },
  })
end

local GENERIC, MALL = "location_shop_accessories_genericsigns_01", "location_shop_mall_signs_01"
sign("food_sign", "#7cb868", GENERIC, { 52, 53, 54, 55 }, { 51, 50, 49, 48 })
sign("blank_sign", "#c8c0b0", GENERIC, { 32, 33, 34 }, { 37, 36, 35 })
sign("bakery_sign", "#943434", GENERIC, { 59, 60, 61 }, { 58, 57, 56 })
sign("fashion_sign", "#8c5878", GENERIC, { 24, 25, 26, 27 }, { 31, 30, 29, 28 })
sign("insurance_sign", "#4c6890", GENERIC, { 43, 44, 45 }, { 42, 41, 40 })
sign("medical_sign", "#3458b0", GENERIC, { 65, 66, 67, 68, 69, 70, 71 })
sign("pharmacy_sign", "#3448b8", MALL, { 108, 109, 110, 111 }, { 107, 106, 105, 104 })
sign("books_sign", "#80583c", "signs_miscbrands_01", { 16, 17, 18, 19 })

local awning = from("walls_decoration_01", { mount = "hung", model = "awning" })
awning("striped_awning", "#7898b0", 2.5, { N = 68, W = 69 })
awning("beige_awning", "#d0c890", 2.5, { N = 70, W = 71 })
awning("green_awning", "#2c4c34", 2.5, { N = 112, W = 113 })
awning("red_awning", "#983430", 2.5, { N = 122, W = 123 })
