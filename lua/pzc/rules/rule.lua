-- One rule: a table of fields, or a function that returns one.

local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local values = require "pzc.rules.values"
local where = require "pzc.base.where"
local wrong_field = require "pzc.rules.wrong_field"

---@class pzc.Setting one field of a rule, ready to be asked
---@field name string
---@field get pzc.Getter
---@field origin string file:line
---@field source string the name and the origin together
---@field shipped boolean
---@field fixed boolean whether it is the same for every feature
---@field key string? a tag without which it gives nothing
---@field decisions table<any, pzc.Decision> by value
---@field decision pzc.Decision? the only one, if it is fixed

---@class pzc.Settings
---@field [integer] pzc.Setting
---@field defines boolean whether the layer's defining field is among them

---@class pzc.Rule
---@field place pzc.Place
---@field body table|function|nil nil until the rule file has given it
---@field selector pzc.Selector?
---@field layer pzc.Layer?
---@field like string? for a building kind, the kind it starts from
---@field used boolean?
---@field compiled table<pzc.Layer, pzc.Settings>?

local rule = {}

---@param body table
---@param fields table<string, pzc.Type>
---@param what string
---@param place pzc.Place
function rule.check_names(body, fields, what, place)
  for name in ordered.pairs(body) do
    if not fields[name] then
      where.fail(where.key(place, name), wrong_field(what, name, fields))
    end
  end
end

---@param field pzc.Field
---@param value any
---@return pzc.Setting
function rule.setting(field, value)
  local origin = where.show(field.place)
  return {
    name = field.name, get = values.compile(field, value), origin = origin, source = field.name .. " " .. origin,
    shipped = field.place.file.shipped, fixed = values.is_plain(value), decisions = {},
    key = values.needed_keys[value],
  }
end

---@param body table
---@param layer pzc.Layer
---@param place pzc.Place
---@return pzc.Settings
local function compile(body, layer, place)
  local settings = { defines = body[layer.defining] ~= nil }
  for name, value in ordered.pairs(body) do
    local field = { name = name, type = layer.fields[name], place = where.key(place, name) }
    local members = field.type and field.type.members
    if members and type(value) == "table" and values.is_plain(value) then
      rule.check_names(value, members, name .. " field", field.place)
      for member, given in ordered.pairs(value) do
        local own = { name = name .. "." .. member, type = members[member], place = where.key(field.place, member) }
        table.insert(settings, rule.setting(own, given))
      end
      value = true
    end
    settings[#settings + 1] = field.type and rule.setting(field, value)
  end
  return settings
end

---The fields that a rule gives for a feature, and where it gave them.
---@param self pzc.Rule
---@param feature pzc.Feature
---@return table
---@return pzc.Place
function rule.body(self, feature)
  local body = self.body
  if type(body) ~= "function" then
    return body or {}, self.place
  end
  local result, line = native.call(body, feature)
  local place = where.returned(body, line) or self.place
  if result and type(result) ~= "table" then
    where.fail(place, ("a rule's function must return a table of fields or nothing, not a %s"):format(type(result)))
  end
  return result or {}, place
end

---Those of a body's fields that a layer has. A rule's own table is compiled only once.
---@param self pzc.Rule
---@param layer pzc.Layer
---@param body table
---@param place pzc.Place
---@return pzc.Settings
function rule.compile(self, layer, body, place)
  if body ~= self.body then
    return compile(body, layer, place)
  end
  self.compiled = self.compiled or {}
  self.compiled[layer] = self.compiled[layer] or compile(body, layer, place)
  return self.compiled[layer]
end

---A rule of one layer, as it stands for a feature.
---@param self pzc.Rule
---@param layer pzc.Layer
---@param feature pzc.Feature
---@return pzc.Settings
function rule.settings(self, layer, feature)
  local known = self.compiled and self.compiled[layer]
  if known then
    return known
  end
  local body, place = rule.body(self, feature)
  rule.check_names(body, layer.fields, layer.name .. " field", place)
  return rule.compile(self, layer, body, place)
end

return rule
