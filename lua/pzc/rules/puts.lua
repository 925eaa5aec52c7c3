-- map:put and site:put. What they are given is checked once all styles and tiles are defined, and turned
-- into the fields of core/model/put_intent.h.

local edits = require "pzc.rules.edits"
local interior = require "pzc.catalogue.interior"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local positions = require "pzc.rules.positions"
local ruleset = require "pzc.rules.ruleset"
local selector = require "pzc.rules.selector"
local styles = require "pzc.catalogue.styles"
local tiles = require "pzc.catalogue.tiles"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---All but the position. Thousands of lines put the same thing, so each distinct one is checked only once.
---@class pzc.Thing
---@field given table
---@field place pzc.Place where it was first asked for
---@field intent table what C reads; empty until it is checked

local puts = {}

-- What a rule file puts lies over what generators do.
local BY_HAND = 1 << 30
local SOIL = "dirt"
local FACINGS = { "S", "E", "N", "W" }
local BACKS = { S = "N", E = "W", N = "S", W = "E" }
local SIDES = { N = 0, W = 1, S = 2, E = 3 }
local CLEARINGS = { [false] = "nothing", [true] = "things", walls = "walls", all = "all" }
local THINGS = { "tile", "item", "plant" }

local KEYS = {
  tile = tiles.name, item = styles.type "furniture", plant = styles.type "plant",
  ground = styles.type "ground", floor = styles.type "floor",
  at = positions.type, level = types.integer(-1, 31), facing = types.one_of("facing", FACINGS), replace = types.flag,
  clear = types.new('true, "walls" or "all"', function(value) return CLEARINGS[value] end),
}
local request_type = types.record("field of put", KEYS)

---@type pzc.Thing[]
local unchecked = {}
---A tree: each key and then its value lead one table further, and `[THING]` is what they say together.
local known, THING = {}, {}
local waiting, count = {}, 0
---How many have come from each line number.
---@type table<integer, integer>
local on_line = {}

---@param at any
---@param put table
---@param place pzc.Place
local function read_position(at, put, place)
  if at == nil then
    where.fail(place, "say where to put it, as in at = { 25700, 25650 }")
  end
  local position = types.demand(positions.type, "at", at, place)
  put.at = position
  if at.from ~= nil and position.in_degrees then
    where.fail(place, 'a position that is counted from a feature is in squares, as in { 2, -1, from = "osm-way-1" }')
  elseif at.from ~= nil then
    put.from = "geo-" .. selector.short_id(types.demand(types.text, "from", at.from, place))
  end
end

---@param given table
---@param place pzc.Place
---@return table intent
local function intent_of(given, place)
  local node = known
  for key, value in next, given do
    if key ~= "at" then
      value = value ~= value and "nan" or value -- which cannot be a key
      node[key] = node[key] or {}
      node[key][value] = node[key][value] or {}
      node = node[key][value]
    end
  end
  if not node[THING] then
    node[THING] = { layer = "put" }
    table.insert(unchecked, { given = ordered.merge(given), place = place, intent = node[THING] })
  end
  return node[THING]
end

---@param given any
---@param place pzc.Place
---@param id string
---@param parent integer?
local function add(given, place, id, parent)
  if type(given) ~= "table" then
    where.fail(place, 'put needs a table, such as { item = "bench", at = { 25700, 25650 } }')
  end
  count = count + 1
  local put = {
    id = id, place = where.show(place), parent = parent, order = count + (parent and 0 or BY_HAND),
    quiet = place.file.shipped, intent = intent_of(given, place),
  }
  read_position(given.at, put, place)
  waiting[#waiting + 1] = put
end

---@param given any
---@param place pzc.Place
function puts.by_hand(given, place)
  edits.check_open(place)
  local number = (on_line[place.line] or 0) + 1
  on_line[place.line] = number
  add(given, place, "put-" .. place.line .. (number > 1 and "-" .. number or ""))
end

---@param given any
---@param place pzc.Place
---@param id string
---@param parent integer the number of the feature that the generator runs on
function puts.generated(given, place, id, parent)
  add(given, place, id, parent)
  puts.check()
end

---@param given table
---@param place pzc.Place
local function check_combination(given, place)
  local things = {}
  for _, name in ipairs(THINGS) do
    things[#things + 1] = given[name] and name or nil
  end
  local problem = things[2] and ("put one thing at a time, not both %s and %s"):format(things[1], things[2])
    or given.floor and (given.ground or given.plant) and "a floor would cover the ground and any plant; leave one out"
    or (given.ground or given.plant) and (given.level or 0) ~= 0 and "ground and plants are only on level 0"
    or not (things[1] or given.ground or given.floor or given.clear) and "give it a tile, an item, a plant, a ground, "
      .. "a floor or clear = true"
  if problem then
    where.fail(place, problem)
  elseif given.facing and not given.item then
    notes.at(place, "facing turns only an item; a tile is one picture, so choose the tile that faces that way")
  end
end

---@param style pzc.Style
---@param facing string?
---@param place pzc.Place
---@return integer side
local function back_of(style, facing, place)
  local possible = {}
  for _, each in ipairs(FACINGS) do
    if style[BACKS[each]] and each == (facing or each) then
      return SIDES[BACKS[each]]
    end
    possible[#possible + 1] = style[BACKS[each]] and '"' .. each .. '"' or nil
  end
  where.fail(where.key(place, "facing"), ('the item "%s" has no tiles that face %s; it can face %s')
    :format(style.name, facing, table.concat(possible, " or ")))
  return 0
end

---Fills in the item, tile or plant.
---@param intent table
---@param given table
---@param place pzc.Place
---@return boolean fills whether it takes up its square
---@return boolean? grows
local function export_thing(intent, given, place)
  if given.item then
    local style = styles.get("furniture", given.item)
    local stands = (style.mount or "standing") == "standing"
    intent.item = interior.export_furniture(given.item)
    intent.role, intent.side = intent.item.mount, back_of(style, given.facing, place)
    intent.blocks = stands and not style.walkable
    return stands
  elseif given.tile then
    local facts = tiles.facts(given.tile) or {}
    intent.tile, intent.role, intent.side = tiles.number(given.tile), tiles.role(given.tile)
    intent.blocks = facts.solid or facts.tree or (facts.north or 0) + (facts.west or 0) > 0
    return facts.solid or facts.tree or false, facts.tree
  end
  intent.plant, intent.blocks = given.plant and styles.number("plant", given.plant), given.plant ~= nil
  return intent.blocks, intent.blocks
end

---@param thing pzc.Thing
local function export(thing)
  local intent, place = thing.intent, thing.place
  thing.given.at = nil
  local given = types.demand(request_type, "put", thing.given, place)
  check_combination(given, place)
  local fills, grows = export_thing(intent, given, place)
  if grows and given.ground and not styles.get("ground", given.ground).soil then
    where.fail(place, ('nothing grows on the ground "%s"; leave it out, or choose "%s"'):format(given.ground, SOIL))
  end
  intent.ground = given.ground and styles.number("ground", given.ground)
  intent.floor = given.floor and styles.number("floor", given.floor)
  intent.soil = grows and styles.number("ground", SOIL) or nil
  intent.level, intent.clear, intent.replace = given.level, given.clear, given.replace
  intent.displaces = fills and given.replace ~= false
  intent.tags = {
    tile = given.tile, item = given.item, plant = given.plant, ground = given.ground, floor = given.floor,
  }
end

function puts.check()
  for _, thing in ipairs(unchecked) do
    export(thing)
  end
  unchecked = {}
end

---The reason that map:feature gives for leaving it out.
---@param id string
---@return string?
local function skip_of(id)
  local reason
  for _, override in ipairs(ruleset.overrides[id]) do
    override.used = true
    if type(override.body) == "table" and override.body.skip ~= nil then
      reason = override.body.skip
    end
  end
  return type(reason) == "string" and reason or reason and "a rule says so" or nil
end

---All that has been asked for since the last call.
---@return table[]
function puts.take()
  local taken = waiting
  for _, put in ipairs(taken) do
    put.skip = ruleset.overrides[put.id] and skip_of(put.id)
  end
  waiting = {}
  return taken
end

return puts
