-- Houses along both sides of the streets. Like most mapped villages they have few tags and no fences.

local plots = require "plots"
local shapes = require "shapes"
local sheet = require "sheet"
local streets = require "streets"

local FRONT_LINE, PLOT_DEPTH = 12, 42
local VACANT_SHARE = 0.1
local ROOF_COLOURS = { "red", "green", "blue", "brown", "grey", "silver", "#8b2f2a", "#2f5d3a" }

---An outline in metres along the street and back from the front wall: a box, or one with a wing behind.
---@return sample.Path
local function footprint()
  local half, depth = math.random(8, 12) / 2, math.random(8, 11)
  if math.random() < 0.7 then
    return shapes.box(-half, 0, 2 * half, depth)
  end
  local wing, back = math.random(4, 6) - half, depth + math.random(3, 5)
  return shapes.path(-half, 0, half, 0, half, depth, wing, depth, wing, back, -half, back)
end

---@param street string
---@param number integer
---@return sample.Tags
local function house_tags(street, number)
  return {
    building = math.random() < 0.7 and "yes" or "house",
    ["addr:street"] = street,
    ["addr:housenumber"] = number,
    ["building:levels"] = math.random() < 0.1 and 2 or nil,
    ["roof:colour"] = math.random() < 0.15 and ROOF_COLOURS[math.random(#ROOF_COLOURS)] or nil,
  }
end

---Turns an outline to face a street from one side.
---@param outline sample.Path
---@param origin sample.Point on the street's centre line
---@param heading sample.Point the street's direction, of length 1
---@param side 1|-1
---@param setback number
---@return sample.Path
local function beside(outline, origin, heading, side, setback)
  local placed, dx, dy = {}, heading[1], heading[2]
  for i, point in ipairs(outline) do
    local along, back = point[1], (setback + point[2]) * side
    placed[i] = { origin[1] + dx * along - dy * back, origin[2] + dy * along + dx * back }
  end
  return placed
end

---@param path sample.Path
---@param distance number
---@return sample.Point? point nil beyond the end
---@return sample.Point? heading
local function walk(path, distance)
  for i = 2, #path do
    local from, dx, dy = path[i - 1], path[i][1] - path[i - 1][1], path[i][2] - path[i - 1][2]
    local length = math.sqrt(dx * dx + dy * dy)
    if distance <= length then
      return { from[1] + dx * distance / length, from[2] + dy * distance / length }, { dx / length, dy / length }
    end
    distance = distance - length
  end
end

---@param street { name: string, path: sample.Path }
---@param side 1|-1
local function build_side(street, side)
  local distance, number = 10, side == 1 and 1 or 2
  for origin, heading in function() return walk(street.path, distance) end do
    local plot = beside(shapes.box(-9, 0, 18, PLOT_DEPTH - FRONT_LINE), origin, heading, side, FRONT_LINE + 4)
    local is_free = plots.is_free(plot)
    if is_free and math.random() > VACANT_SHARE then
      plots.take(plot)
      local outline = beside(footprint(), origin, heading, side, FRONT_LINE + math.random(0, 2))
      sheet.area("house-", house_tags(street.name, number), outline)
      number = number + 2
    end
    distance = distance + (is_free and math.random(22, 25) or 3)
  end
end

for _, street in ipairs(streets) do
  build_side(street, 1)
  build_side(street, -1)
end
