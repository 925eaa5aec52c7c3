-- Positions and shapes as a rule file writes them: in world squares, or in degrees.

local ordered = require "pzc.base.ordered"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---@class pzc.Position
---@field [1] number x, or the longitude
---@field [2] number y, or the latitude
---@field in_degrees boolean?

---@class pzc.Geometry
---@field shape pzc.Shape
---@field paths pzc.Position[][] a ring ends where it starts, and one that is a hole has `hole = true`
---@field in_squares boolean
---@field origin pzc.Position? the position from whose square the paths are counted

local positions = {}

local FAR, MOST_POINTS = 1e7, 10000

---@param value any
---@param most number
---@return boolean
local function is_within(value, most)
  return type(value) == "number" and value >= -most and value <= most
end

---@type pzc.Type
positions.type = {
  check = function(value)
    if type(value) ~= "table" then
      return nil, "must be a square { x, y } or { lon =, lat = }, not " .. types.show(value)
    elseif value.lon ~= nil or value.lat ~= nil then
      if is_within(value.lon, 180) and is_within(value.lat, 90) then
        return { value.lon, value.lat, in_degrees = true }
      end
      return nil, "must have a lon from -180 to 180 and a lat from -90 to 90"
    elseif is_within(value[1], FAR) and is_within(value[2], FAR) and value[3] == nil then
      return { value[1], value[2] }
    end
    return nil, "must be two numbers in braces, as in { 25700, 25650 }, or { lon =, lat = }"
  end,
}

---Features are made before any building is fitted, so none can be counted from another.
---@type pzc.Type
local absolute = {
  check = function(value)
    if type(value) == "table" and value.from ~= nil then
      return nil, "only map:put can count from another feature; give a world square, which pzc explain tells you"
    end
    return positions.type.check(value)
  end,
}

---@param value any
---@param name string
---@param least integer
---@param place pzc.Place
---@return pzc.Position[]
local function path_of(value, name, least, place)
  if type(value) ~= "table" or #value < least or #value > MOST_POINTS or type(value[1]) ~= "table" then
    where.fail(place, ("%s must be a list of %d to %d points, as in { { 25700, 25650 }, { 25710, 25650 }, ... }")
      :format(name, least, MOST_POINTS))
  end
  local path = {}
  for i = 1, #value do
    path[i] = types.demand(absolute, ("point %d of %s"):format(i, name), value[i], place)
  end
  return path
end

---@param value any
---@param name string
---@param place pzc.Place
---@return pzc.Position[]
local function ring_of(value, name, place)
  local ring = path_of(value, name, 3, place)
  if ring[1][1] ~= ring[#ring][1] or ring[1][2] ~= ring[#ring][2] then
    ring[#ring + 1] = ring[1]
  end
  if #ring < 4 then
    where.fail(place, name .. " needs at least three corners")
  end
  return ring
end

local coordinate = types.number(-FAR, FAR)
local box_type = types.record("box field", { x0 = coordinate, y0 = coordinate, x1 = coordinate, y1 = coordinate },
  { "x0", "y0", "x1", "y1" })

---@type table<string, fun(value: any, place: pzc.Place): pzc.Shape, pzc.Position[]>
local READERS = {}

function READERS.box(value, place)
  local box = types.demand(box_type, "box", value, place)
  if box.x1 <= box.x0 or box.y1 <= box.y0 then
    where.fail(place, "the box is empty: x0, y0 is its first square, and x1, y1 lies just past its last")
  end
  return "area", { { box.x0, box.y0 }, { box.x1, box.y0 }, { box.x1, box.y1 }, { box.x0, box.y1 }, { box.x0, box.y0 } }
end

function READERS.outline(value, place)
  return "area", ring_of(value, "outline", place)
end

function READERS.line(value, place)
  return "line", path_of(value, "line", 2, place)
end

-- Whole numbers name a square, so the point lies in its middle.
function READERS.at(value, place)
  local point = types.demand(absolute, "at", value, place)
  if not point.in_degrees and point[1] % 1 == 0 and point[2] % 1 == 0 then
    point = { point[1] + 0.5, point[2] + 0.5 }
  end
  return "point", { point }
end

---The keys of a table that `positions.geometry` reads.
positions.keys = ordered.merge(READERS, { holes = true })

---@param given table
---@param paths pzc.Position[][]
---@param place pzc.Place
local function add_holes(given, paths, place)
  if not (given.box or given.outline) or type(given.holes) ~= "table" then
    where.fail(place, "holes must be a list of outlines, and needs a box or an outline round them")
  end
  for i = 1, #given.holes do
    paths[i + 1] = ordered.merge(ring_of(given.holes[i], "hole " .. i, place), { hole = true })
  end
end

---The shape that a table gives as its `box`, `outline`, `line` or `at`, with any `holes`. Beside
---one of the other three, `at` says where its (0, 0) lies.
---@param given table
---@param place pzc.Place
---@return pzc.Geometry
function positions.geometry(given, place)
  local found = {}
  for key in ordered.pairs(READERS) do
    found[#found + 1] = given[key] ~= nil and key or nil
  end
  local origin = found[2] and found[1] == "at" and table.remove(found, 1)
    and types.demand(absolute, "at", given.at, where.key(place, "at"))
  if #found ~= 1 then
    where.fail(place, ("give it one of box, outline, line and at%s")
      :format(found[1] and ", not " .. table.concat(found, " and ") or ", to say where it lies"))
  end
  local shape, first = READERS[found[1]](given[found[1]], where.key(place, found[1]))
  local paths = { first }
  if given.holes ~= nil then
    add_holes(given, paths, where.key(place, "holes"))
  end
  for _, path in ipairs(paths) do
    for _, point in ipairs(path) do
      if point.in_degrees ~= first[1].in_degrees then
        where.fail(place, "give all of its points in squares, or all as { lon =, lat = }")
      end
    end
  end
  if origin and first[1].in_degrees then
    where.fail(place, ("%s is counted from at, so give it in squares"):format(found[1]))
  end
  return { shape = shape, paths = paths, in_squares = not first[1].in_degrees, origin = origin or nil }
end

return positions
