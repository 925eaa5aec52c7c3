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
---@field returns table<integer, pzc.Return>? by line, if its body is a function

---A place where a rule's function returns, with the settings that it has given by layer, name and value.
---@class pzc.Return: pzc.Place
---@field known table<pzc.Layer, table<string, table<any, pzc.Setting>>>

local rule = {}

---@param body table
---@param fields table<string, pzc.Type>
---@param what string
---@param place pzc.Place
function rule.check_names(body, fields, what, place)
  local wrong = ordered.first_missing(body, fields)
  if wrong ~= nil then
    where.fail(where.key(place, wrong), wrong_field(what, wrong, fields))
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

---@param settings pzc.Settings
---@param field pzc.Field
---@param value any
local function add_settings(settings, field, value)
  local members = field.type.members
  if members and type(value) == "table" and values.is_plain(value) then
    rule.check_names(value, members, field.name .. " field", field.place)
    for member, given in ordered.pairs(value) do
      local own = { name = field.name .. "." .. member, type = members[member], place = where.key(field.place, member) }
      table.insert(settings, rule.setting(own, given))
    end
    value = true
  end
  table.insert(settings, rule.setting(field, value))
end

---As keys, 2.0 would be taken for 2.
---@param value any
---@return boolean
local function is_simple(value)
  return type(value) == "string" or type(value) == "boolean" or math.type(value) == "integer"
end

---@param body table
---@param layer pzc.Layer
---@param place pzc.Place|pzc.Return
---@return pzc.Settings
local function compile(body, layer, place)
  local settings, known = { defines = body[layer.defining] ~= nil }, place.known and place.known[layer] or {}
  local names = ordered.keys(body)
  for i = 1, #names do
    local name = names[i]
    local value = rawget(body, name)
    if known[name] and known[name][value] then
      settings[#settings + 1] = known[name][value]
    elseif layer.fields[name] then
      add_settings(settings, { name = name, type = layer.fields[name], place = where.key(place, name) }, value)
      if place.known and is_simple(value) then
        place.known[layer], known[name] = known, known[name] or {}
        known[name][value] = settings[#settings]
      end
    end
  end
  return settings
end

---@param self pzc.Rule
---@param line integer
---@return pzc.Place
local function place_of_return(self, line)
  self.returns = self.returns or {}
  if not self.returns[line] then
    local place = where.returned(self.body --[[@as function]], line) or self.place
    self.returns[line] = { file = place.file, first = place.first, line = place.line, known = {} }
  end
  return self.returns[line]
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
  local place = place_of_return(self, line)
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
