-- Reads a feature's GeoPackage geometry, as core/world/geopackage.c writes it.

local geometry = {}

local SHAPES = { "point", "line", "area" }
local HEADER_BYTES, MULTIPLE = 8, 3
local METRES_PER_DEGREE = 111320

---@class pzc.Measures
---@field shape pzc.Shape
---@field closed boolean
---@field area number
---@field length number
---@field longitude number? of the mean of its points
---@field latitude number?

---Calls `visit` with the points of each path, and returns the position after the geometry.
---@param blob string
---@param at integer
---@param visit fun(shape: pzc.Shape, points: number[][], hole: boolean)
---@return integer
local function walk(blob, at, visit)
  local kind, paths
  kind, at = string.unpack("<xi4", blob, at)
  if kind >= MULTIPLE then
    paths, at = string.unpack("<i4", blob, at)
  end
  for path = 1, paths or 1 do
    if kind > MULTIPLE then
      at = walk(blob, at, visit)
    else
      local count, points = 1, {}
      if SHAPES[kind] ~= "point" then
        count, at = string.unpack("<i4", blob, at)
      end
      for i = 1, count do
        points[i], at = { string.unpack("<dd", blob, at) }, at + 16
      end
      visit(SHAPES[kind], points, path > 1)
    end
  end
  return at
end

---Calls `visit` with the points of each path, in degrees. A hole follows its outline.
---@param blob string?
---@param visit fun(shape: pzc.Shape, points: number[][], hole: boolean)
function geometry.each_path(blob, visit)
  if blob then
    walk(blob, HEADER_BYTES + 1, visit)
  end
end

---@param blob string?
---@return pzc.Measures
function geometry.measure(blob)
  local measures = { shape = "none", closed = blob ~= nil, area = 0, length = 0 }
  local sum_x, sum_y, count = 0, 0, 0
  ---@type fun(shape: pzc.Shape, points: number[][], hole: boolean)
  local function add(shape, points, hole)
    local first, last, twice_area, x, y = points[1], points[#points], 0, 0, 0
    local east = METRES_PER_DEGREE * math.cos(math.rad(first[2]))
    local ring = #points >= 4 and first[1] == last[1] and first[2] == last[2]
    for i = ring and 2 or 1, #points do
      local next_x, next_y = (points[i][1] - first[1]) * east, (points[i][2] - first[2]) * METRES_PER_DEGREE
      twice_area = twice_area + x * next_y - y * next_x
      measures.length = measures.length + math.sqrt((next_x - x) ^ 2 + (next_y - y) ^ 2)
      x, y, sum_x, sum_y, count = next_x, next_y, sum_x + points[i][1], sum_y + points[i][2], count + 1
    end
    measures.shape, measures.closed = shape, measures.closed and ring
    measures.area = measures.closed and measures.area + math.abs(twice_area) / (hole and -2 or 2) or 0
    measures.longitude, measures.latitude = sum_x / count, sum_y / count
  end
  geometry.each_path(blob, add)
  return measures
end

return geometry
