-- Selectors pick features by their tags: "building=yes|house !amenity, landuse=farmyard".
-- A space means "and", a comma "or". docs/rules.md lists the forms.

local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local units = require "pzc.base.units"
local where = require "pzc.base.where"

---@class pzc.Selector
---@field matches fun(feature: pzc.Feature): boolean
---@field keys string[]? every match has one of these tags, so most features need no closer look
---@field needs pzc.Need[][] for each alternative, what all its matches have
---@field text string
---@field everything boolean whether it is "*"

---A tag or "@id", and the values of which it has one. The value true stands for any.
---@alias pzc.Need { key: string, [integer]: string|true }

---@alias pzc.Test fun(feature: pzc.Feature): boolean

local selector = {}

---@type table<string, fun(a: number, b: number): boolean>
local COMPARISONS = {
  ["<"] = function(a, b) return a < b end,
  [">"] = function(a, b) return a > b end,
  ["<="] = function(a, b) return a <= b end,
  [">="] = function(a, b) return a >= b end,
}

-- What a selector can ask besides tags.
local PROPERTIES = { ["@id"] = "id", ["@shape"] = "shape", ["@closed"] = "closed", ["@area"] = "area" }

---An id as rule files and messages spell it, without the "geo-" of its stored form.
---@param id string
---@return string
function selector.short_id(id)
  local short = id:sub(1, 4) == "geo-" and id:sub(5) or id
  return short:find("/", 1, true) and short:gsub("^(%l+)/(%-?%d+)$", "osm-%1-%2") or short
end

---@param key string
---@return fun(feature: pzc.Feature): any
local function reader(key)
  local property = PROPERTIES[key]
  if property == "closed" then
    return function(feature) return feature.closed and "yes" or "no" end
  elseif property then
    return function(feature) return feature[property] end
  end
  return function(feature) return feature.tags[key] end
end

local NO_ITEMS = {}

---The items of a value such as "bakery;deli". A single value has none.
---@param value any
---@return string[]
function selector.items(value)
  if type(value) ~= "string" or not value:find(";", 1, true) then
    return NO_ITEMS
  end
  local items = {}
  for item in value:gmatch "[^;%s][^;]*" do
    items[#items + 1] = item:match "^.*%S"
  end
  return items
end

---@param value any
---@param wanted table<string, true>
---@return boolean
local function lists_any(value, wanted)
  local items = selector.items(value)
  for i = 1, #items do
    if wanted[items[i]] then
      return true
    end
  end
  return false
end

---@param key string
---@param values string[]
---@return pzc.Test
local function equals(key, values)
  local read, wanted = reader(key), {}
  for _, value in ipairs(values) do
    wanted[key == "@id" and selector.short_id(value) or value] = true
  end
  local any, refused = wanted["*"], nil -- neighbours in the sources mostly have the same value
  return function(feature)
    local value = read(feature)
    if not value or value == refused then
      return false
    elseif wanted[value] or any or lists_any(value, wanted) then
      return true
    end
    refused = value
    return false
  end
end

---@param text string
---@param at integer
---@return string[]? values
---@return integer at
local function parse_values(text, at)
  local values = {}
  repeat
    local _, value, after = text:match("^(['\"])(.-)%1()", at)
    if not value then
      value, after = text:match("^([^%s|,=<>'\"][^%s|,]*)()", at)
    end
    if not value then
      return nil, at
    end
    values[#values + 1], at = value, after + 1
  until text:sub(after, after) ~= "|"
  return values, at - 1
end

---@param key string
---@param operator string
---@param values string[]?
---@return pzc.Test?
local function compile_term(key, operator, values)
  local read = reader(key)
  if operator == "" then
    return function(feature) return (read(feature) or "no") ~= "no" end
  elseif not values then
    return nil
  elseif operator == "=" or operator == "!=" then
    local test = equals(key, values)
    return operator == "=" and test or function(feature) return not test(feature) end
  end
  local compare, limit = COMPARISONS[operator], #values == 1 and tonumber(values[1])
  return compare and limit and function(feature)
    local value = read(feature)
    local number = type(value) == "number" and value or units.metres(tostring(value))
    return number ~= nil and compare(number, limit)
  end or nil
end

---@param key string
---@param operator string
---@param values string[]?
---@return pzc.Need?
local function need_of(key, operator, values)
  if operator == "!=" or PROPERTIES[key] and key ~= "@id" then
    return nil
  end
  ---@type pzc.Need
  local need = { key = key }
  need[1] = true
  for i, value in ipairs(operator == "=" and values or NO_ITEMS) do
    if value == "*" then
      return { key = key, true }
    end
    need[i] = key == "@id" and selector.short_id(value) or value
  end
  return need
end

---@param text string
---@param at integer
---@return pzc.Test? test
---@return integer at
---@return pzc.Need?
local function parse_term(text, at)
  local negated, key, operator, after = text:match("^(!?)([^%s,|!=<>*]+)([!=<>]*)()", at)
  if not key then
    return nil, at
  elseif key:find "^@" and not PROPERTIES[key] then
    where.fail(where.here(), suggest("selector property", key, PROPERTIES))
  end
  local values
  if operator ~= "" then
    values, after = parse_values(text, after)
  end
  local test = not text:find("^[^%s,]", after) and compile_term(key, operator, values) or nil
  if test and negated == "!" then
    return function(feature) return not test(feature) end, after
  end
  return test, test and after or at, need_of(key, operator, values)
end

---@param alternatives pzc.Test[][]
---@return pzc.Test
local function any_of(alternatives)
  if #alternatives == 1 and #alternatives[1] == 1 then
    return alternatives[1][1]
  end
  return function(feature)
    for i = 1, #alternatives do
      local tests, passed = alternatives[i], 0
      while tests[passed + 1] and tests[passed + 1](feature) do
        passed = passed + 1
      end
      if passed == #tests then
        return true
      end
    end
    return false
  end
end

---@param text string
---@return pzc.Selector
local function parse(text)
  local alternatives, needs, keys, keyed = { {} }, { {} }, {}, 0
  local at = text:match "^%s*()"
  repeat
    local test, after, need = parse_term(text, at)
    if not test then
      where.fail(where.here(), ('cannot read the selector "%s" at "%s"; write terms such as key=value|other, '
        .. "with no spaces round \"=\" and quotes round a value that has spaces"):format(text, text:sub(at)))
    end
    table.insert(alternatives[#alternatives], test)
    table.insert(needs[#needs], need)
    if need and need.key ~= "@id" and not keys[#alternatives] then
      keys[#alternatives], keyed = need.key, keyed + 1
    end
    local comma
    comma, at = text:match("^%s*(,?)%s*()", after)
    if comma == "," then
      alternatives[#alternatives + 1], needs[#needs + 1] = {}, {}
    end
  until at > #text and comma == ""
  return {
    matches = any_of(alternatives), keys = keyed == #alternatives and keys or nil, needs = needs, text = text,
    everything = false,
  }
end

---@type table<string, pzc.Selector>
local compiled = { ["*"] = { matches = function() return true end, needs = { {} }, text = "*", everything = true } }

---@param text any
---@return pzc.Selector
function selector.compile(text)
  if type(text) ~= "string" then
    where.fail(where.here(), ('a selector is text such as "building=yes", not %s'):format(types.show(text)))
  end
  compiled[text] = compiled[text] or text:find "^%s*%*%s*$" and compiled["*"] or parse(text)
  return compiled[text]
end

return selector
