-- Collects features drawn in metres, and writes them as GeoJSON in longitude and latitude.

---@alias sample.Point [number, number] metres east and south of the crossroads
---@alias sample.Path sample.Point[]
---@alias sample.Tags table<string, string|integer>

local sheet = {}

-- The reference of rules/pilna.lua.
local WEST, SOUTH, EAST, NORTH, ROTATION = 45.8817, 55.5354, 45.9437, 55.5790, math.rad(-11.22)
local METRES_PER_DEGREE = 111320

-- In tiles from the map's corner. Section seams then cross the village at x = -144 and y = 172.
local CROSSROADS = { 2192, 2900 }

local cos, sin = math.cos(ROTATION), math.sin(ROTATION)
local metres_per_degree_east = METRES_PER_DEGREE * math.cos(math.rad((NORTH + SOUTH) / 2))
local half_east, half_south = (EAST - WEST) / 2 * metres_per_degree_east, (NORTH - SOUTH) / 2 * METRES_PER_DEGREE
local half_width = half_east * cos + half_south * math.abs(sin)
local half_height = half_east * math.abs(sin) + half_south * cos

---@param point sample.Point
---@return string
local function position(point)
  local x, y = CROSSROADS[1] + point[1] - half_width, CROSSROADS[2] + point[2] - half_height
  return ("[%.6f,%.6f]"):format(
    (WEST + EAST) / 2 + (x * cos + y * sin) / metres_per_degree_east,
    (SOUTH + NORTH) / 2 - (y * cos - x * sin) / METRES_PER_DEGREE)
end

---@generic T
---@param items T[]
---@param spell fun(item: T): string
---@return string
local function list(items, spell)
  local texts = {}
  for i, item in ipairs(items) do
    texts[i] = spell(item)
  end
  return "[" .. table.concat(texts, ",") .. "]"
end

---@param path sample.Path
---@return string
local function ring(path)
  return list(table.move(path, 1, #path, 2, { path[#path] }), position)
end

---@param tags sample.Tags
---@return string
local function properties(tags)
  local texts = {}
  for key, value in pairs(tags) do
    texts[#texts + 1] = ("%q:%q"):format(key, tostring(value))
  end
  table.sort(texts)
  return "{" .. table.concat(texts, ",") .. "}"
end

---@type string[]
local features = {}
---@type table<string, integer>
local counts = {}

---A name that ends in "-" gets the next number, and one that starts with "cad-" is an id already.
---@param name string
---@return string
function sheet.id(name)
  if name:find "%-$" then
    counts[name] = (counts[name] or 0) + 1
    name = name .. counts[name]
  end
  return name:find "^cad%-" and name or "survey-sample-" .. name
end

---@param name string
---@param tags sample.Tags
---@param geometry string
---@param coordinates string
local function add(name, tags, geometry, coordinates)
  features[#features + 1] = ('{"type":"Feature","id":%q,"properties":%s,"geometry":{"type":%q,"coordinates":%s}}')
    :format(sheet.id(name), properties(tags), geometry, coordinates)
end

---@param name string
---@param tags sample.Tags
---@param point sample.Point
function sheet.point(name, tags, point)
  add(name, tags, "Point", position(point))
end

---@param name string
---@param tags sample.Tags
---@param path sample.Path
function sheet.line(name, tags, path)
  add(name, tags, "LineString", list(path, position))
end

---A line that ends where it starts.
---@param name string
---@param tags sample.Tags
---@param path sample.Path
function sheet.loop(name, tags, path)
  add(name, tags, "LineString", ring(path))
end

---@param name string
---@param tags sample.Tags
---@param ... sample.Path the outline, then its holes
function sheet.area(name, tags, ...)
  add(name, tags, "Polygon", list({ ... }, ring))
end

---@param name string
---@param tags sample.Tags
---@param ... sample.Path separate outlines
function sheet.areas(name, tags, ...)
  add(name, tags, "MultiPolygon", list({ ... }, function(outline) return list({ outline }, ring) end))
end

---@param file file*
function sheet.write(file)
  file:write('{"type":"FeatureCollection","pzTransfer":1,',
    '"description":"An INVENTED village, written by generate.lua. It is not Pilna and holds no OpenStreetMap data.",',
    '"features":[\n', table.concat(features, ",\n"), "\n]}\n")
end

return sheet
