-- Fields and woods to the edges of the map. Two sets of wavy lines cut the land into parcels. The
-- river, the railway and the country roads are some of those lines, so they run between fields.

local shapes = require "shapes"
local sheet = require "sheet"

---@class sample.Divider
---@field at number where it passes the village
---@field verge number? metres kept clear on each side
---@field wiggle number? metres that it strays, on top of the bend that all dividers share
---@field winds boolean? whether it also wiggles beside the village
---@field tags sample.Tags? what is mapped along its whole length

local WEST, NORTH, EAST, SOUTH = -2200, -2910, 2680, 2740
local VILLAGE_REACH = 600
local TRACK = { highway = "track", tracktype = "grade3" }

local railway = { at = -500, verge = 16, wiggle = 0, tags = { railway = "rail", name = "Invented Branch Line" } }
local market_road = { at = 0, verge = 14, wiggle = 15 }
local river = { at = 350, verge = 60, wiggle = 48, winds = true }
local high_street = { at = 0, verge = 16, wiggle = 15 }

---@type sample.Divider[]
local rows = {
  { at = NORTH - 200 }, { at = -2400 }, { at = -1900 }, { at = -1450, verge = 6, wiggle = 20, tags = TRACK },
  { at = -950 }, railway, market_road, river, { at = 850 }, { at = 1300, verge = 6, wiggle = 20, tags = TRACK },
  { at = 1750 }, { at = 2250 }, { at = SOUTH + 200 },
}
---@type sample.Divider[]
local columns = {
  { at = WEST - 200 }, { at = -1750 }, { at = -1350 }, { at = -900 }, { at = -450 }, high_street, { at = 430 },
  { at = 850 }, { at = 1350 }, { at = 1750 }, { at = 2200 }, { at = EAST + 200 },
}

-- One letter for each parcel: Wood, Scrub, Meadow, Fields, or the village. Woods in a row are one
-- feature, which lets them reach the map's corners from inside its bounds.
local PARCELS = {
  "WWWWWWMFWWW",
  "WWWWSMFFFWW",
  "WWWMFFFMWWW",
  "WWMFFFMWWWW",
  "WSFMFMFWWWW",
  "MFFF..FMWWW",
  "MMFM..MFSWW",
  "WWSWWMMMMSW",
  "WWWWWFFFMWW",
  "WWMWWFFFFWW",
  "WWFFMFFWWWW",
  "WWWWWWWWWWW",
}
local WOOD, MEADOW = { landuse = "forest" }, { landuse = "meadow" }
local USES = { S = { natural = "scrub" }, M = MEADOW }
local CROPS = {
  { landuse = "farmland" }, { landuse = "farmland", crop = "rye" }, { landuse = "farmland", crop = "potato" },
  { landuse = "farmland", crop = "maize" }, { landuse = "farmland", crop = "wheat" },
}

---How far across a divider lies, at a distance along it.
---@param divider sample.Divider
---@param along number
---@return number
local function across(divider, along)
  local beyond = math.min(1, math.max(0, math.abs(along) - VILLAGE_REACH) / 900)
  local freedom = beyond * beyond * (3 - 2 * beyond)
  local bend = 170 * freedom * math.sin(along / 800 + divider.at / 1300 + 0.6)
  local wiggle = math.sin(along / 170 + divider.at) + 0.45 * math.sin(along / 73 + 2 * divider.at)
  local remote = divider.winds or math.abs(divider.at) > VILLAGE_REACH
  return divider.at + bend + (divider.wiggle or 26) * wiggle * (remote and 1 or freedom)
end

---@param row sample.Divider
---@param offset number
---@return fun(x: number): sample.Point
local function along_row(row, offset)
  return function(x) return { x, across(row, x) + offset } end
end

---@param column sample.Divider
---@param offset number
---@return fun(y: number): sample.Point
local function along_column(column, offset)
  return function(y) return { across(column, y) + offset, y } end
end

---Dividers slope gently, so stepping from one to the other closes in on their crossing.
---@param row fun(x: number): sample.Point
---@param column fun(y: number): sample.Point
---@return sample.Point
local function crossing(row, column)
  local point = row(0)
  for _ = 1, 30 do
    point = row(column(point[2])[1])
  end
  return point
end

---@param sides sample.Divider[] north, east, south and west
---@param headland number the strip left unused along a plain boundary
---@return sample.Path outline
---@return sample.Point centre
local function parcel(sides, headland)
  local north = along_row(sides[1], sides[1].verge or headland)
  local east = along_column(sides[2], -(sides[2].verge or headland))
  local south = along_row(sides[3], -(sides[3].verge or headland))
  local west = along_column(sides[4], sides[4].verge or headland)
  local nw, ne, se, sw = crossing(north, west), crossing(north, east), crossing(south, east), crossing(south, west)
  local step = 85
  local outline = shapes.join(
    shapes.trace(north, nw[1], ne[1], step), shapes.trace(east, ne[2], se[2], step),
    shapes.trace(south, se[1], sw[1], step), shapes.trace(west, sw[2], nw[2], step))
  outline[#outline] = nil
  return outline, { (nw[1] + ne[1] + se[1] + sw[1]) / 4, (nw[2] + ne[2] + se[2] + sw[2]) / 4 }
end

---@param sides sample.Divider[]
---@param use sample.Tags
---@param island sample.Tags what may lie in its middle: a copse in a meadow, or a glade in a wood
local function draw_land(sides, use, island)
  -- Neighbouring woods overlap a little, or their different corners would leave cracks.
  local outline, centre = parcel(sides, use == WOOD and -6 or 5)
  if math.max(math.abs(centre[1]), math.abs(centre[2])) > 1800 or math.random() < 0.4 then
    return sheet.area("land-", use, outline)
  end
  local between = shapes.between
  local hole = shapes.blob(centre[1] + between(-50, 50), centre[2] + between(-30, 30), between(40, 90), between(30, 60))
  sheet.area("land-", use, outline, hole)
  sheet.area("land-", island, hole)
end

---Cuts a parcel into strips, one way or the other, each with its own crop.
---@param sides sample.Divider[]
local function draw_fields(sides)
  local first, last = table.unpack(math.random(2) == 1 and { 1, 3 } or { 4, 2 })
  local from, to, strips, crop = sides[first], sides[last], math.random(2, 3), math.random(#CROPS)
  for strip = 1, strips do
    local share = (strip + shapes.between(-0.2, 0.2)) / strips
    sides[last] = strip == strips and to or { at = from.at + (to.at - from.at) * share, wiggle = 0 }
    sheet.area("field-", CROPS[(crop + strip) % #CROPS + 1], (parcel(sides, 5)))
    sides[first] = sides[last]
  end
end

for row, letters in ipairs(PARCELS) do
  for first, after in letters:gmatch "()W+()" do
    draw_land({ rows[row], columns[after], rows[row + 1], columns[first] }, WOOD, MEADOW)
  end
  for column, letter in letters:gmatch "()([SMF])" do
    local sides = { rows[row], columns[column + 1], rows[row + 1], columns[column] }
    if letter == "F" then
      draw_fields(sides)
    else
      draw_land(sides, USES[letter], { natural = "wood" })
    end
  end
end

for _, row in ipairs(rows) do
  if row.tags then
    sheet.line(row.tags.railway and "railway" or "track-", row.tags, shapes.trace(along_row(row, 0), WEST, EAST, 60))
  end
end

sheet.line("river", { waterway = "river", name = "Fable" }, shapes.trace(along_row(river, 0), WEST, EAST, 40))
sheet.area("river-water", { natural = "water", water = "river" }, shapes.join(
  shapes.trace(along_row(river, -15), WEST, EAST, 30), shapes.trace(along_row(river, 15), EAST, WEST, 30)))

-- Where the village's own streets and stream carry on.
return {
  river = along_row(river, 0),
  north = shapes.trace(along_column(high_street, 0), NORTH, -VILLAGE_REACH, 50),
  south = shapes.trace(along_column(high_street, 0), VILLAGE_REACH, SOUTH, 50),
  west = shapes.trace(along_row(market_road, 0), WEST, -VILLAGE_REACH, 50),
  east = shapes.trace(along_row(market_road, 0), VILLAGE_REACH, EAST, 50),
}
