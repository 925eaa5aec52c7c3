-- What a rule file does to single features: it adds them, moves them, and gives them fields.

local ordered = require "pzc.base.ordered"
local positions = require "pzc.rules.positions"
local ruleset = require "pzc.rules.ruleset"
local selector = require "pzc.rules.selector"
local types = require "pzc.catalogue.types"
local values = require "pzc.rules.values"
local where = require "pzc.base.where"

---What core/source/edits.h describes.
---@class pzc.Edit: pzc.Geometry
---@field id string in the imported form
---@field added_at string?
---@field tags table<string, string>?
---@field moved_at string?
---@field east integer?
---@field south integer?
---@field turn number?

local edits = {}

local MOST_TAGS = 100
local OWN_KEYS = ordered.merge(positions.keys, { id = true, tags = true })

---The tag that tells `pzc explain` and the viewer which line added a feature.
local ORIGIN_TAG = "pz:added"
values.keys_read[ORIGIN_TAG] = true

---By short id.
---@type table<string, pzc.Edit>
local by_id = {}
local closed = false

---@param place pzc.Place
function edits.check_open(place)
  if closed then
    where.fail(place, "things are added, moved and put by the rule file itself, not from within a rule; "
      .. "a generator has site:emit and site:put")
  end
end

---@param id string
---@param place pzc.Place
---@return pzc.Edit
local function edit_of(id, place)
  edits.check_open(place)
  by_id[id] = by_id[id] or { id = "geo-" .. id }
  return by_id[id]
end

---@param tags any
---@param place pzc.Place? by default, the line that is running
---@return table<string, string> copy
function edits.tags(tags, place)
  local copy, count = {}, 0
  for key, value in pairs(type(tags) == "table" and tags or { false }) do
    count = count + 1
    if type(key) ~= "string" or count > MOST_TAGS or (type(value) ~= "string" and type(value) ~= "number") then
      where.fail(place or where.here(), 'a feature needs tags such as { building = "shed" }')
    end
    copy[key] = tostring(value)
  end
  return copy
end

local distance = types.integer(-100000, 100000)
local MOVES = {
  move = {
    check = function(value)
      local east = type(value) == "table" and distance.check(value[1])
      local south = east and value[3] == nil and distance.check(value[2])
      if south then
        return { east, south }
      end
      return nil, "must be two whole numbers of squares, east and south, as in { 3, -2 }"
    end,
  },
  turn = types.number(-360, 360),
}

---Takes `move` and `turn` out of a body. They are needed before any rule runs, so that rules see the feature
---where it ends up.
---@param id string
---@param body table
---@param place pzc.Place
local function take_moves(id, body, place)
  for name, field_type in ordered.pairs(MOVES) do
    if body[name] ~= nil then
      local line, edit = where.key(place, name), edit_of(id, place)
      local value = types.demand(field_type, name, body[name], line)
      ruleset.moves[id] = ordered.merge(ruleset.moves[id] or {}, { [name] = { value = value, place = line } })
      edit.moved_at, body[name] = where.show(line), nil
      if name == "move" then
        edit.east, edit.south = value[1], value[2]
      else
        edit.turn = value
      end
    end
  end
end

---The points of a generated feature, moved and turned as map:feature says.
---@param id string
---@param points pzc.Point[]
---@return pzc.Point[]
function edits.moved_points(id, points)
  local moves, moved = ruleset.moves[id], {}
  local west, north, east, south = math.huge, math.huge, -math.huge, -math.huge
  for _, point in ipairs(points) do
    west, east = math.min(west, point[1]), math.max(east, point[1])
    north, south = math.min(north, point[2]), math.max(south, point[2])
  end
  local shift, angle = moves.move and moves.move.value or { 0, 0 }, math.rad(moves.turn and moves.turn.value or 0)
  local centre_x, centre_y, cos, sin = (west + east) / 2, (north + south) / 2, math.cos(angle), math.sin(angle)
  for i, point in ipairs(points) do
    local x, y = point[1] - centre_x, point[2] - centre_y
    moved[i] = { centre_x + x * cos - y * sin + shift[1], centre_y + x * sin + y * cos + shift[2] }
  end
  return moved
end

---Fields for one feature, which win over every other rule and tag.
---@param id string
---@param body pzc.Body a table is kept, and may be changed
---@param place pzc.Place
function edits.change(id, body, place)
  id = selector.short_id(id)
  if type(body) == "table" then
    take_moves(id, body, place)
  end
  ruleset.overrides[id] = ruleset.overrides[id] or {}
  table.insert(ruleset.overrides[id], { body = body, place = place })
end

---@param given table
---@param place pzc.Place
---@return string id in its short form
local function new_id(given, place)
  if given.id == nil then
    where.fail(place, 'give it an id of your own choosing, as in id = "my-barn"')
  end
  local id = selector.short_id(types.demand(types.text, "id", given.id, where.key(place, "id")))
  if id == "" or id:find "^gen%-" or id:find "^put%-%d" then
    where.fail(place, ('pzc keeps ids like "%s" for itself; choose another'):format(given.id))
  elseif by_id[id] and by_id[id].added_at then
    where.fail(place, ('the id "%s" was already added at %s; choose another'):format(id, by_id[id].added_at))
  end
  return id
end

---Adds a feature, as map:add does.
---@param given table `id`, `tags`, a shape, and any fields
---@param place pzc.Place
function edits.add(given, place)
  if type(given) ~= "table" then
    where.fail(place, 'map:add needs a table, such as { id = "my-oak", tags = { natural = "tree" }, at = { x, y } }')
  end
  local id, geometry = new_id(given, place), positions.geometry(given, place)
  local edit, fields = edit_of(id, place), {}
  for name, value in pairs(geometry) do
    edit[name] = value
  end
  edit.added_at, edit.tags = where.show(place), edits.tags(given.tags or {}, where.key(place, "tags"))
  edit.tags[ORIGIN_TAG] = edit.added_at
  for name, value in next, given do
    if not OWN_KEYS[name] then
      fields[name] = value
    end
  end
  ruleset.added[id] = { place = place, exact = edit.in_squares }
  if next(fields) then
    edits.change(id, fields, place)
  end
end

---No more can be made, because the features are about to be read.
---@return pzc.Edit[]
function edits.close()
  local list = {}
  for _, edit in ordered.pairs(by_id) do
    list[#list + 1] = edit
  end
  by_id, closed = {}, true
  return list
end

return edits
