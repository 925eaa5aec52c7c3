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
edits.ORIGIN_TAG = "pz:added"
values.keys_read[edits.ORIGIN_TAG] = true

---By short id.
---@type table<string, pzc.Edit>
local by_id = {}
local closed = false

---@param id string
---@param place pzc.Place
---@return pzc.Edit
local function edit_of(id, place)
  if closed then
    where.fail(place, "features are added and moved by the rule file itself, not from within a rule; "
      .. "a generator has site:emit")
  end
  by_id[id] = by_id[id] or { id = "geo-" .. id }
  return by_id[id]
end

---@param tags any
---@param place pzc.Place
---@return table<string, string> copy
function edits.tags(tags, place)
  local copy, count = {}, 0
  for key, value in pairs(type(tags) == "table" and tags or { false }) do
    count = count + 1
    if type(key) ~= "string" or count > MOST_TAGS or (type(value) ~= "string" and type(value) ~= "number") then
      where.fail(place, ('tags must be up to %d names with text or numbers, such as { building = "shed" }')
        :format(MOST_TAGS))
    end
    copy[key] = tostring(value)
  end
  return copy
end

---Fields for one feature, which win over every other rule and tag.
---@param id string
---@param body pzc.Body a table is kept, and may be changed
---@param place pzc.Place
function edits.change(id, body, place)
  id = selector.short_id(id)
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
  edit.tags[edits.ORIGIN_TAG] = edit.added_at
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
