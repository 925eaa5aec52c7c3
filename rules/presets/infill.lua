-- Invents houses along the streets of residential land that has none mapped. Use it with a regional preset, which gives
-- them their looks and their yards. They have the tag invented=yes.
local map = ...

-- Mapped houses take their plots first, so that nothing of theirs changes.
map:use "yards"

-- In metres
local FRONTAGE, SETBACK, GARDEN, FROM_MAPPED = 24, 8, 7, 10
local NARROWEST, WIDEST, SHALLOWEST, DEEPEST = 8, 13, 7, 10
local EMPTY_SHARE, GRID = 0.06, 4

---The squares of a coarse grid that invented houses have taken. A generator does not see what it has just emitted.
---@type table<integer, true>
local taken = {}

---@param box pzc.Box
---@param margin number
---@param visit fun(x: number, y: number): boolean
---@return boolean whether it held everywhere
local function all_over(box, margin, visit)
  local columns, rows = math.ceil((box.x1 - box.x0 + 2 * margin) / 3), math.ceil((box.y1 - box.y0 + 2 * margin) / 3)
  for row = 0, rows do
    for column = 0, columns do
      local x = box.x0 - margin + (box.x1 - box.x0 + 2 * margin) * column / columns
      if not visit(x, box.y0 - margin + (box.y1 - box.y0 + 2 * margin) * row / rows) then
        return false
      end
    end
  end
  return true
end

---@param x number
---@param y number
---@return integer
local function grid_key(x, y)
  return math.floor(x / GRID) << 24 | math.floor(y / GRID)
end

---@param site pzc.Site
---@param house pzc.Box
---@return boolean
local function has_room(site, house)
  local tile = site.metres_per_tile
  local middle = { (house.x0 + house.x1) / 2, (house.y0 + house.y1) / 2 }
  local land = site:within("landuse, natural, leisure, amenity", middle)
  return land ~= nil and land.landuse == "residential"
    and all_over(house, 0, function(x, y) return not taken[grid_key(x, y)] end)
    and all_over(house, 3 / tile, function(x, y) return site:cover { x, y } == "open" end)
    and all_over(house, FROM_MAPPED / tile, function(x, y) return site:cover { x, y } ~= "building" end)
end

---@param street pzc.Feature
---@param site pzc.Site
---@param point pzc.Point on the middle of the street
---@param away pzc.Point a step from it towards the house
---@param lot string names the lot, for its random choices
local function build(street, site, point, away, lot)
  local tile, road = site.metres_per_tile, assert(site:road())
  local width = (NARROWEST + street:random("width" .. lot) * (WIDEST - NARROWEST + 1)) // tile
  local depth = (SHALLOWEST + street:random("depth" .. lot) * (DEEPEST - SHALLOWEST + 1)) // tile
  if math.abs(away[1]) > math.abs(away[2]) then
    width, depth = depth, width
  end
  local distance = (road.width / 2 + SETBACK + 2 * street:random("setback" .. lot)) / tile
    + (width * math.abs(away[1]) + depth * math.abs(away[2])) / 2
  local x0, y0 = (point[1] + away[1] * distance - width / 2) // 1, (point[2] + away[2] * distance - depth / 2) // 1
  local house = { x0 = x0, y0 = y0, x1 = x0 + width, y1 = y0 + depth }
  if street:random("empty" .. lot) >= EMPTY_SHARE and has_room(site, house) then
    all_over(house, GARDEN / tile, function(x, y)
      taken[grid_key(x, y)] = true
      return true
    end)
    site:emit("house", { building = "house", invented = "yes" }, house)
  end
end

map:generate "highway=residential|living_street|unclassified|tertiary|secondary !area !bridge" (function(street, site)
  local points, frontage = site:points(), FRONTAGE / site.metres_per_tile
  local along, lots = frontage / 2, 0
  for i = 2, site:road() and #points or 0 do
    local a, b = points[i - 1], points[i]
    local length = math.sqrt((b[1] - a[1]) ^ 2 + (b[2] - a[2]) ^ 2)
    while along < length and lots < 490 do -- a feature may generate 1,000 others
      local dx, dy = (b[1] - a[1]) / length, (b[2] - a[2]) / length
      local point = { a[1] + dx * along, a[2] + dy * along }
      build(street, site, point, { -dy, dx }, lots .. "right")
      build(street, site, point, { dy, -dx }, lots .. "left")
      along, lots = along + frontage, lots + 1
    end
    along = along - length
  end
end)
