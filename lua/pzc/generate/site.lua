-- What a generator gets beside its feature: where that came to stand, its plot, and a way to emit new
-- features. Positions are world squares; sizes are metres. docs/outdoors.md has an example.

local edits = require "pzc.rules.edits"
local engine = require "pzc.rules.engine"
local feature = require "pzc.rules.feature"
local fields = require "pzc.generate.fields"
local layers = require "pzc.catalogue.layers"
local puts = require "pzc.rules.puts"
local rounds = require "pzc.generate.rounds"
local ruleset = require "pzc.rules.ruleset"
local selector = require "pzc.rules.selector"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---@alias pzc.Point { [1]: number, [2]: number }
---@alias pzc.Box { x0: integer, y0: integer, x1: integer, y1: integer }

---@class pzc.Site
---@field box pzc.Box
---@field fields table<string, any> what the rules decided
---@field door pzc.Point? for a building, the middle of the square outside its front door
---@field front pzc.Point? for a building, a step away from that door
---@field metres_per_tile number
local Site = {}

---@class pzc.Plot
---@field box pzc.Box
---@field outline pzc.Point[] closed
---@field buildings integer how many stand on it besides the house
---@field fenced boolean whether a mapped fence already goes round much of it
local Plot = {}

local MOST_FEATURES, FAR = 1000, 1e7
local ROAD_METRES, MOST_ROAD_METRES = 50, 1000

---@type pzc.ground
local ground
---@type fun(subject: pzc.Feature): pzc.RuleResult[]
local decide

---The site and the plot in hand. They are of no use once their generator has returned.
---@type { site: pzc.Site?, plot: pzc.Plot?, subject: pzc.Feature, parent: pzc.Parent, generator: pzc.Rule }
local current

---@param given any
---@param name "site"|"plot"
local function check_current(given, name)
  if given == nil or not rawequal(given, current[name]) then
    where.fail(where.here(), ("call it with a colon, on the %s that is in hand"):format(name))
  end
end

---@param x0 integer?
---@param y0 integer
---@param x1 integer
---@param y1 integer
---@return pzc.Box?
local function box_of(x0, y0, x1, y1)
  return x0 and { x0 = x0, y0 = y0, x1 = x1, y1 = y1 }
end

---@param box pzc.Box
---@return pzc.Point[]
local function corners(box)
  return { { box.x0, box.y0 }, { box.x1, box.y0 }, { box.x1, box.y1 }, { box.x0, box.y1 }, { box.x0, box.y0 } }
end

---@param x any
---@param y any
---@return boolean
local function is_position(x, y)
  return type(x) == "number" and type(y) == "number" and x > -FAR and x < FAR and y > -FAR and y < FAR
end

---@param point any
---@param method string
---@return pzc.Point
local function demand_point(point, method)
  if type(point) ~= "table" or not is_position(point[1], point[2]) then
    where.fail(where.here(), ("%s needs a point { x, y }, not %s"):format(method, types.show(point)))
  end
  return point
end

---@param role string
---@return string
local function next_id(role)
  local parent = current.parent
  if parent.emitted == MOST_FEATURES then
    where.fail(where.here(), ("at most %d features can be generated for one"):format(MOST_FEATURES))
  end
  parent.counts[role], parent.emitted = (parent.counts[role] or 0) + 1, parent.emitted + 1
  return "gen-" .. current.subject.id .. "-" .. role .. "-" .. parent.counts[role]
end

---@param role any
---@param tags any
---@param geometry any
---@param decider fun(subject: pzc.Feature): pzc.RuleResult[]
local function emit(role, tags, geometry, decider)
  if type(role) ~= "string" or not role:find "^[%a_]+$" then
    where.fail(where.here(), "a role is a word of letters, not " .. types.show(role))
  end
  local id, own = next_id(role), edits.tags(tags)
  local draft, shape, area, length, width, height = ground.draft("geo-" .. id, own, geometry)
  if draft and ruleset.moves[id] then
    local points = geometry.x0 and corners(geometry) or type(geometry[1]) == "number" and { geometry } or geometry
    draft, shape, area, length, width, height = ground.draft("geo-" .. id, own, edits.moved_points(id, points))
  end
  if not draft then
    where.fail(where.here(), "a generated feature needs a box, a point { x, y } or up to 10000 points")
  end
  local subject =
    feature.generated(current.subject, id, own, ground.metres_per_tile, shape, area, length, width, height)
  local results = decider(subject)
  local number = ground.emit(current.parent.number, draft --[[@as pzc.Draft]], results)
  if results[1] and decider == decide then
    rounds.enlist(subject, number, current.parent, current.generator)
  end
  where.feature = current.subject.id
end

---Adds a feature, whose id is gen-<the parent's id>-<role>-<n>. The rules decide what becomes of it.
---@param role string
---@param tags table<string, string|number>
---@param geometry pzc.Box|pzc.Point|pzc.Point[] a list that ends where it starts is an area
function Site:emit(role, tags, geometry)
  check_current(self, "site")
  emit(role, tags, geometry, decide)
end

local ZONE_RULES = setmetatable({
  candidates = function(subject)
    for _, candidate in ipairs(ruleset.candidates(subject)) do
      if candidate.layer.name == "zone" then
        return { candidate }
      end
    end
    return {}
  end,
}, { __index = ruleset })

---@param subject pzc.Feature
---@return pzc.RuleResult[]
local function decide_zone(subject)
  where.feature = subject.id
  return engine.decide(ZONE_RULES, subject)
end

---The same for a feature that only the zone rules see, so that no rule such as map:building "@area>100" builds on it.
---@param role string
---@param tags table<string, string|number>
---@param geometry pzc.Box|pzc.Point[]
function Site:zone(role, tags, geometry)
  check_current(self, "site")
  emit(role, tags, geometry, decide_zone)
end

---As map:put. Its id is gen-<the parent's id>-put-<n>.
---@param given table
function Site:put(given)
  check_current(self, "site")
  puts.generated(given, where.here(), next_id "put", current.parent.number)
end

---@class pzc.Road
---@field id string
---@field class string
---@field width number metres
---@field fields table<string, any>
---@field line pzc.Point[] its middle
---@field point pzc.Point the nearest spot on that line
---@field distance number metres to that spot

local road_class, reach_type = layers.named.road.fields.class, types.number(0, MOST_ROAD_METRES)

---The nearest road. Without arguments, a road gives itself, and anything else looks from its door or its middle.
---@param point pzc.Point?
---@param metres number? how far to look
---@param least string? the least class that counts
---@return pzc.Road?
function Site:road(point, metres, least)
  check_current(self, "site")
  local found = not (point or metres or least) and { ground.own_road(current.parent.number) } or {}
  if not found[1] then
    local box, place = self.box, where.here()
    point = demand_point(point or self.door or { (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 }, "site:road")
    local reach = types.demand(reach_type, "the distance", metres or ROAD_METRES, place) / ground.metres_per_tile
    least = types.demand(road_class, "class", least or "path", place)
    found = { ground.nearest_road(point[1], point[2], math.ceil(reach), least) }
  end
  local number, id, line, nearest, squares, width = table.unpack(found)
  local own = number and fields.all(ground.origins(number))
  return own and {
    id = id, class = own.class, width = width, fields = own, line = line, point = nearest,
    distance = squares * ground.metres_per_tile,
  }
end

---One of the feature's fields. It is quicker than `fields`, which copies them all.
---@param name string
---@return any
function Site:field(name)
  check_current(self, "site")
  return fields.one(ground.origins(current.parent.number, name), name)
end

---What lies at a position.
---@param point pzc.Point
---@return pzc.Cover
function Site:cover(point)
  check_current(self, "site")
  point = demand_point(point, "site:cover")
  return ground.cover(current.parent.number, point[1], point[2])
end

---The smallest mapped area that holds a position and matches a selector.
---@param text string
---@param point pzc.Point
---@return pzc.Feature?
function Site:within(text, point)
  check_current(self, "site")
  point = demand_point(point, "site:within")
  local wanted, smallest = selector.compile(text), nil
  for _, number in ipairs(ground.areas(point[1], point[2])) do
    local area = feature.numbered(number)
    smallest = wanted.matches(area) and not (smallest and smallest.area <= area.area) and area or smallest
  end
  return smallest
end

---Where a building has the room that its field `wing` names, if there is a place for it.
---@return pzc.Box?
function Site:wing()
  check_current(self, "site")
  return box_of(ground.wing(current.parent.number))
end

---The feature's own first line or outline.
---@return pzc.Point[]
function Site:points()
  check_current(self, "site")
  return ground.points(current.parent.number)
end

local PLOT = { __index = Plot, __metatable = false }

---The land of a home that has a `yard`: the given parcel, or else as much as its neighbours leave it.
---@param parcel pzc.Feature?
---@return pzc.Plot?
function Site:plot(parcel)
  check_current(self, "site")
  local parcel_number = parcel and feature.number(parcel)
  local x0, y0, x1, y1, buildings, fenced = ground.plot(current.parent.number, parcel_number)
  local box = box_of(x0, y0, x1, y1)
  current.plot = box and setmetatable({
    box = box, outline = parcel_number and ground.points(parcel_number) or corners(box),
    buildings = buildings, fenced = fenced,
  }, PLOT)
  return current.plot
end

---@param metres number
---@return integer
local function tiles(metres)
  return math.max(2, math.floor(metres / ground.metres_per_tile + 0.5))
end

---Keeps a box, and a square round it, from being handed out.
---@param box pzc.Box
function Plot:take(box)
  check_current(self, "plot")
  if type(box) ~= "table" or not (is_position(box.x0, box.y0) and is_position(box.x1, box.y1)) then
    where.fail(where.here(), "plot:take needs a box { x0 =, y0 =, x1 =, y1 = }, not " .. types.show(box))
  end
  ground.take(box.x0 - 1, box.y0 - 1, box.x1 + 1, box.y1 + 1)
end

---Takes a free box, as near as can be to a spot that is given in shares of the plot.
---@param width number metres along the street
---@param depth number
---@param across number 0 to 1, along the street
---@param back number 0 at the street, and 1 at the far end
---@return pzc.Box?
function Plot:place(width, depth, across, back)
  check_current(self, "plot")
  if not (is_position(width, depth) and is_position(across, back)) then
    where.fail(where.here(), "plot:place needs four numbers: width, depth, across and back")
  end
  local box, front = self.box, current.site.front or { 0, 1 }
  local x, y = across, front[2] < 0 and back or 1 - back
  if front[1] ~= 0 then
    width, depth, x, y = depth, width, front[1] < 0 and back or 1 - back, across
  end
  local found = box_of(ground.find(tiles(width), tiles(depth),
    box.x0 + x * (box.x1 - box.x0), box.y0 + y * (box.y1 - box.y0)))
  if found then
    ground.take(found.x0, found.y0, found.x1, found.y1)
  end
  return found
end

---The largest box that is still free.
---@return pzc.Box?
function Plot:largest()
  check_current(self, "plot")
  return box_of(ground.largest())
end

---Where a walk from a point towards the street leaves the plot.
---@param from pzc.Point
---@return pzc.Point? point
---@return number metres along the outline
function Plot:exit(from)
  check_current(self, "plot")
  from = demand_point(from, "plot:exit")
  local front = current.site.front or { 0, 1 }
  local ahead = front[1] ~= 0 and 1 or 2
  local side, best, best_along, least, along = 3 - ahead, nil, 0, math.huge, 0
  for i = 2, #self.outline do
    local a, b = self.outline[i - 1], self.outline[i]
    local length, share = math.sqrt((b[1] - a[1]) ^ 2 + (b[2] - a[2]) ^ 2), (from[side] - a[side]) / (b[side] - a[side])
    local distance = (a[ahead] + (b[ahead] - a[ahead]) * share - from[ahead]) * front[ahead]
    if share >= 0 and share <= 1 and distance > 0 and distance < least then
      best = { a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share }
      best_along, least = along + share * length, distance
    end
    along = along + length
  end
  return best, best_along * ground.metres_per_tile
end

local SITE = { __metatable = false }

---Most generators never ask for the fields.
---@param site pzc.Site
---@param key any
---@return any
function SITE.__index(site, key)
  if key == "fields" and rawequal(site, current.site) then
    site.fields = fields.all(ground.origins(current.parent.number))
    return site.fields
  end
  return Site[key]
end

---Runs a generator on one feature, if it was placed.
---@param generator pzc.Rule
---@param parent pzc.Parent
local function run(generator, parent)
  local box = box_of(ground.box(parent.number))
  if not box then
    return
  end
  local x, y, dx, dy = ground.door(parent.number)
  local site = setmetatable({
    box = box, door = x and { x + 0.5, y + 0.5 }, front = x and { dx, dy },
    metres_per_tile = ground.metres_per_tile,
  }, SITE)
  local subject = parent.generated or feature.numbered(parent.number)
  current = { site = site, subject = subject, parent = parent, generator = generator }
  where.feature = subject.id
  generator.body(subject, site)
  where.feature, current.site, current.plot = nil, nil, nil
end

---@param generator pzc.Rule
---@param parents pzc.Parent[]
---@param natives pzc.ground
---@param decider fun(subject: pzc.Feature): pzc.RuleResult[]
return function(generator, parents, natives, decider)
  ground, decide = natives, decider
  for _, parent in ipairs(parents) do
    run(generator, parent)
  end
end
