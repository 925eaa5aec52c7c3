-- Sets of props: checked, and put in the form of core/model/props.h. docs/props.md explains the fields.

local interior = require "pzc.catalogue.interior"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

local props = {}

-- In the order of enum pzc_prop_place and enum pzc_road_side.
local PLACES = {
  "door", "gate", "front", "wall", "lawn", "back", "roof", "sign", "shopfront",
  "kerb", "verge", "gutter", "carriageway", "corner", "middle", "edge", "anywhere", "ends", "halfway",
}
local SIDES = { "both", "left", "right" }

---The mounts that a place takes, if it is not for what stands or lies on the ground.
local MOUNTS = {
  door = "standing rug hung", front = "standing rug hung", wall = "standing rug hung", sign = "hung",
  shopfront = "hung", gutter = "rug", carriageway = "rug",
}
local USUAL_METRES = 40

---What the build uses, by number. The first means none.
---@type table[][]
props.used = { {} }

---@type { name: string, body: table, place: pzc.Place }[]
local definitions = {}
---@type table<string, { like: string?, lines: table[], number: integer?, asked_for: boolean? }>
local sets = {}

local line_fields = types.record("prop field", {
  interior.pieces,
  at = types.one_of("place for props", PLACES), side = types.one_of("side", SIDES),
  count = types.integer(0, 100), per = types.number(1, 1e6), from = types.number(0, 1e6),
  every = types.number(2, 10000), chance = types.number(0, 1), level = types.integer(0, 8),
  seats = interior.companion, wires = interior.pieces, ground = styles.type "ground", room = types.word,
}, { 1, "at" })

---@type pzc.Type
props.type = {
  check = function(value)
    if not sets[value] then
      return nil, suggest("set of props", value, sets)
    end
    sets[value].asked_for = true
    return value
  end,
}

local set_fields = types.record("field of a set of props", { like = props.type, clear = types.flag })

---Defines a set, or adds to one. Its lines are checked when the rule file has ended.
---@param name string
---@param body table
---@param place pzc.Place
function props.define(name, body, place)
  sets[name] = sets[name] or { lines = {} }
  definitions[#definitions + 1] = { name = name, body = body, place = place }
end

---@param given any
---@param place pzc.Place
---@return table
local function checked_line(given, place)
  if type(given) ~= "table" then
    where.fail(place, 'each prop is a table such as { "well", at = "back" }, not ' .. types.show(given))
  end
  local line = types.demand(line_fields, "a prop", given, place)
  for _, name in ipairs(line[1]) do
    local mount = styles.get("furniture", name).mount or "standing"
    if not (MOUNTS[line.at] or "standing rug"):find(mount) then
      where.fail(place, ('"%s" has the mount "%s", so it cannot be at = "%s"'):format(name, mount, line.at))
    end
  end
  return line
end

---@param name string?
---@param other string
---@return boolean
local function is_like(name, other)
  return name ~= nil and (name == other or is_like(sets[name].like, other))
end

function props.check()
  for _, definition in ipairs(definitions) do
    local set, lines, options = sets[definition.name], {}, {}
    for key, value in ordered.pairs(definition.body) do
      (math.type(key) and lines or options)[key] = value
    end
    options = types.demand(set_fields, "a set of props", options, definition.place)
    if is_like(options.like, definition.name) then
      where.fail(definition.place, ('the set of props "%s" cannot be like itself'):format(definition.name))
    end
    set.like, set.lines = options.like or not options.clear and set.like or nil, options.clear and {} or set.lines
    for _, line in ordered.pairs(lines) do
      table.insert(set.lines, checked_line(line, definition.place))
    end
  end
end

---@param list string[]
---@param name string
---@return integer?
local function position(list, name)
  for i, each in ipairs(list) do
    if each == name then
      return i - 1
    end
  end
end

---@param name string?
---@param exported table[]
---@return table[] exported
local function add_lines(name, exported)
  if name then
    add_lines(sets[name].like, exported)
  end
  for _, line in ipairs(name and sets[name].lines or {}) do
    exported[#exported + 1] = ordered.merge(line, {
      piece = interior.export_pieces(line[1]), seat = interior.export_pieces(line.seats),
      wires = interior.export_pieces(line.wires), ground = line.ground and styles.number("ground", line.ground),
      place = position(PLACES, line.at), side = position(SIDES, line.side or "right"),
      count = line.count or line.per and 0 or 1, every = line.every or USUAL_METRES, chance = line.chance or 1,
    })
  end
  return exported
end

---@param name string
---@return integer
function props.type.export(name)
  if not sets[name].number then
    sets[name].number = #props.used
    table.insert(props.used, add_lines(name, {}))
  end
  return sets[name].number
end

function props.note_unused()
  for _, definition in ipairs(definitions) do
    if not sets[definition.name].asked_for and not definition.place.file.shipped then
      local advice = 'nothing has these props; give a rule the field props = "%s"'
      notes.at(definition.place, advice:format(definition.name))
    end
  end
end

return props
