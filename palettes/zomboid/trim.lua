-- What is laid over walls. The game has no carved window surrounds; a mod's can be named here, or spelt out as
-- "north_tile:west_tile". A model is two squares wide, one for each tile.
local trim = ...

local OUTER, INNER = "walls_detailing_01", "walls_interior_detailing_01"

---@param name string
---@param colour string
---@param sheet string
---@param north integer[]
---@param west integer[]
---@param ... (string|number)[] the solids of its model
local function add(name, colour, sheet, north, west, ...)
  trim(name) {
    N = pzc.tiles(sheet, table.unpack(north)), W = pzc.tiles(sheet, table.unpack(west)), colour = colour, height = 3,
    model = { ... },
  }
end

local FOOT, HEAD = { "block", 0, 50, 0, 9, 0, 13 }, { "block", 0, 50, 0, 10, 88, 98 }
add("plinth", "#cac9c2", OUTER, { 22 }, { 21 }, FOOT)
add("stone_plinth", "#bdbab0", OUTER, { 14 }, { 13 }, FOOT)
add("brick_plinth", "#54342e", OUTER, { 46 }, { 45 }, FOOT)
add("grey_plinth", "#7c7870", OUTER, { 89 }, { 88 }, FOOT)
add("cornice", "#cac9c2", OUTER, { 30 }, { 29 }, HEAD)
add("dentils", "#cac9c2", OUTER, { 62 }, { 61 }, HEAD)
add("brick_cornice", "#54342e", OUTER, { 37 }, { 36 }, HEAD)
add("grey_cornice", "#7c7870", OUTER, { 25 }, { 24 }, HEAD)

-- The second tile is for a doorway.
local SKIRTING = { "block", 0, 50, 0, 8, 0, 6 }
add("white_skirting", "#c4c0b8", INNER, { 5, 15 }, { 4, 14 }, SKIRTING)
add("wooden_skirting", "#4a3020", INNER, { 37, 47 }, { 36, 46 }, SKIRTING)

-- The first tile is for the north or west end of a wall, and the second for the other.
local BOARDS = { { "block", 0, 6, 0, 9, 0, 99 }, { "block", 94, 100, 0, 9, 0, 99 } }
local QUOINS = { { "block", 0, 16, 0, 9, 0, 99 }, { "block", 84, 100, 0, 9, 0, 99 } }
add("white_corners", "#cac9c2", OUTER, { 2, 3 }, { 1, 0 }, table.unpack(BOARDS))
add("brown_corners", "#54342e", OUTER, { 43, 41 }, { 42, 40 }, table.unpack(BOARDS))
add("stone_quoins", "#bdbab0", OUTER, { 11, 9 }, { 10, 8 }, table.unpack(QUOINS))
add("brick_quoins", "#54342e", OUTER, { 51, 49 }, { 50, 48 }, table.unpack(QUOINS))

for colour, shutters in pairs {
  white = { 16, "#c8c8c4" }, blue = { 20, "#7c94b0" }, wooden = { 24, "#985c34" }, dark = { 28, "#303844" },
  red = { 32, "#4c2824" },
} do
  local first = shutters[1]
  add(colour .. "_shutters", shutters[2], "fixtures_windows_detailing_01",
    { first + 3, first + 2 }, { first, first + 1 },
    { "block", 0, 9, 0, 10, 33, 80 }, { "block", 91, 100, 0, 10, 33, 80 })
end
