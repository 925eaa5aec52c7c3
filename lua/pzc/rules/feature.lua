-- A source feature as rule functions see it. Measures are taken when they are first asked for.

local assignments = require "pzc.rules.assignments"
local native = require "pzc.base.native"
local selector = require "pzc.rules.selector"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---@alias pzc.Shape "none"|"point"|"line"|"area"

---@class pzc.Feature
---@field id string such as "osm-way-123456"
---@field tags table<string, string>
---@field shape pzc.Shape
---@field closed boolean whether it has an inside
---@field area number square metres
---@field length number metres along its lines
---@field long_side number metres, of the rectangle that fits round it
---@field short_side number
---@field block string the same for neighbours on one side of a street between two junctions
---@field [string] any any other name is a tag
local Feature = {}

local feature = {}

---@type table<pzc.Feature, integer>
local numbers = setmetatable({}, { __mode = "k" })
---@type table<integer, pzc.Feature>
local cache = setmetatable({}, { __mode = "v" })

---@type table<string, fun(number: integer): any>
local MEASURES = {
  area = native.size,
  length = function(number) return select(2, native.size(number)) end,
  long_side = native.sides,
  short_side = function(number) return select(2, native.sides(number)) end,
  block = native.block,
}

local metatable = { __metatable = false, __newindex = assignments.to_feature }

---@param self pzc.Feature
---@param key any
---@return any
function metatable.__index(self, key)
  if MEASURES[key] then
    rawset(self, key, (MEASURES[key](numbers[self])))
    return self[key]
  end
  return Feature[key] or self.tags[key]
end

---@param number integer
---@return pzc.Feature
function feature.numbered(number)
  local found = cache[number]
  if not found then
    local id, tags, shape, closed = native.feature(number)
    found = setmetatable({ id = selector.short_id(id), tags = tags, shape = shape, closed = closed }, metatable)
    cache[number], numbers[found] = found, number
  end
  return found
end

---@param subject any
---@return integer
function feature.number(subject)
  return numbers[subject] or where.fail(where.here(), "a feature is needed here, not " .. types.show(subject))
end

---@param self any
---@param method string
---@return integer
local function own_number(self, method)
  return numbers[self]
    or where.fail(where.here(), ("call it on a feature, with a colon: feature:%s(...)"):format(method))
end

---A generated feature has its own measures. What lies round it is what lies round its parent.
---@param parent pzc.Feature
---@param id string
---@param tags table<string, string>
---@param metres_per_tile number
---@param shape pzc.Shape
---@param area number this and the rest are in tiles
---@param length number
---@param width number
---@param height number
---@return pzc.Feature
function feature.generated(parent, id, tags, metres_per_tile, shape, area, length, width, height)
  local closed, wide = shape == "area", width > height
  local generated = setmetatable({
    id = id, tags = tags, closed = closed, shape = shape,
    area = closed and area * metres_per_tile ^ 2 or 0, length = length * metres_per_tile,
    long_side = (wide and width or height) * metres_per_tile, short_side = (wide and height or width) * metres_per_tile,
  }, metatable)
  numbers[generated] = numbers[parent]
  return generated
end

---The matching features that `rank` gives a number, lowest first.
---@param own integer
---@param text string
---@param reach number
---@param rank fun(own: integer, other: integer): number|false
---@return pzc.Feature[]
local function search(own, text, reach, rank)
  local wanted, found, ranks = selector.compile(text), {}, {}
  for _, number in ipairs(native.around(own, reach, table.unpack(wanted.keys or {}))) do
    local other = feature.numbered(number)
    ranks[other] = wanted.matches(other) and rank(own, number)
    found[#found + 1] = ranks[other] and other or nil
  end
  table.sort(found, function(a, b)
    return ranks[a] < ranks[b] or (ranks[a] == ranks[b] and numbers[a] < numbers[b])
  end)
  return found
end

---The smallest matching area that this feature lies in.
---@param text string a selector
---@return pzc.Feature?
function Feature:within(text)
  return search(own_number(self, "within"), text, 0, function(own, other)
    return native.encloses(other, own) and native.size(other)
  end)[1]
end

---The matching features that lie in this one.
---@param text string a selector
---@return pzc.Feature[]
function Feature:contents(text)
  return search(own_number(self, "contents"), text, 0, function(own, other)
    return native.encloses(own, other) and other
  end)
end

---The matching features within a distance of this one's outline, nearest first.
---@param text string a selector
---@param metres number
---@return pzc.Feature[]
function Feature:near(text, metres)
  local number = own_number(self, "near")
  if type(metres) ~= "number" or metres ~= metres or metres < 0 then
    where.fail(where.here(), 'near needs a distance in metres, as in feature:near("highway", 20)'
      .. (metres == nil and "" or ", not " .. types.show(metres)))
  end
  return search(number, text, metres, function(own, other)
    local gap = native.gap(own, other)
    return gap <= metres and gap
  end)
end

---@param text string a selector
---@return boolean
function Feature:matches(text)
  own_number(self, "matches")
  return selector.compile(text).matches(self)
end

---A number from 0 up to 1 that depends only on the seed, this feature and the purpose.
---@param purpose string?
---@return number
function Feature:random(purpose)
  own_number(self, "random")
  if type(purpose) == "table" or type(purpose) == "function" then
    where.fail(where.here(), 'the purpose must be text, as in feature:random "roof", not ' .. types.show(purpose))
  end
  return native.random("random", self.id, tostring(purpose))
end

return feature
