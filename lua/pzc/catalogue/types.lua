-- What a field may hold. Everything that reaches C has passed through one of these.

local colour = require "pzc.base.colour"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local suggest = require "pzc.base.suggest"
local units = require "pzc.base.units"
local where = require "pzc.base.where"

---@class pzc.Type
---@field check fun(value: any, place: pzc.Place?): any, string? the value to use, or nil and what is wrong
---@field parse (fun(text: string): any)? reads a tag's text, ready for `check`
---@field export (fun(value: any): any)? the form that C takes
---@field class string? for a style, its class
---@field members table<string, pzc.Type>? fields that a table in this field sets, each on its own

local types = {}

---@param value any
---@return string
function types.show(value)
  if type(value) == "string" then
    return '"' .. value .. '"'
  elseif type(value) == "table" or type(value) == "function" then
    return "a " .. type(value)
  end
  return type(value) == "number" and ("%.10g"):format(value) or tostring(value)
end

---A checked value in full, as the world file shows it.
---@param value any
---@return string
function types.spell(value)
  if type(value) ~= "table" then
    return type(value) == "string" and value or types.show(value)
  end
  local parts = {}
  for key, item in ordered.pairs(value) do
    parts[#parts + 1] = (math.type(key) and "" or key .. "=") .. types.spell(item)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

---A type that accepts whatever `convert` does not turn into nil.
---@param wanted string
---@param convert fun(value: any): any
---@param parse (fun(text: string): any)?
---@return pzc.Type
function types.new(wanted, convert, parse)
  return {
    parse = parse,
    check = function(value)
      local converted = convert(value)
      if converted == nil then
        return nil, ("must be %s, not %s"):format(wanted, types.show(value))
      end
      return converted
    end,
  }
end

---@param least number
---@param most number
---@return pzc.Type
function types.number(least, most)
  return types.new(("a number from %.16g to %.16g"):format(least, most), function(value)
    return type(value) == "number" and value >= least and value <= most and value or nil
  end, units.metres)
end

---@param least integer
---@param most integer
---@return pzc.Type
function types.integer(least, most)
  return types.new(("a whole number from %d to %d"):format(least, most), function(value)
    return type(value) == "number" and value >= least and value <= most and math.tointeger(value) or nil
  end, function(text)
    local number = units.metres(text)
    return number and math.floor(number + 0.5)
  end)
end

types.flag = types.new("true or false", function(value)
  if type(value) == "boolean" then
    return value
  end
end, function(text)
  return text ~= "no" and text ~= "false" and text ~= "0"
end)

---@param wanted string
---@param pattern string
---@return pzc.Type
function types.matching(wanted, pattern)
  return types.new(wanted, function(value)
    return type(value) == "string" and #value <= 1000 and value:find(pattern) and value or nil
  end)
end

local bytes = types.matching("text of at most 1000 bytes", "^[^\0]+$")

---@type pzc.Type
types.text = {
  check = function(value, place)
    if place and type(value) == "string" and not utf8.len(value) then
      notes.at(place, "this text is not UTF-8, and will lose letters; string.sub counts bytes, so use utf8.offset")
    end
    return bytes.check(value)
  end,
}

types.word = types.matching("a name of letters, digits, - and _", "^[%w_-]+$")
types.colour = types.new('a colour such as "#aa5533" or "maroon"', colour.parse)

---@param what string
---@param names string[]
---@return pzc.Type
function types.one_of(what, names)
  local known = {}
  for _, name in ipairs(names) do
    known[name] = true
  end
  return {
    check = function(value)
      if known[value] then
        return value
      end
      return nil, suggest(what, value, known)
    end,
  }
end

---The same type, with false for "none".
---@param base pzc.Type
---@return pzc.Type
function types.optional(base)
  return ordered.merge(base, {
    check = function(value, place)
      if value == false then
        return false
      end
      return base.check(value, place)
    end,
  })
end

---Checks a value, and stops the build if it is wrong.
---@param field_type pzc.Type
---@param name string
---@param value any
---@param place pzc.Place
---@return any
function types.demand(field_type, name, value, place)
  local checked, problem = field_type.check(value, place)
  if problem then
    where.fail(place, problem:find "^must" and name .. " " .. problem or problem)
  end
  return checked
end

---@param item pzc.Type
---@return pzc.Type
function types.list(item)
  return {
    check = function(value, place)
      if type(value) ~= "table" or #ordered.keys(value) ~= rawlen(value) then
        return nil, "must be a list in braces, not " .. types.show(value)
      end
      local list = {}
      for i = 1, rawlen(value) do
        list[i] = types.demand(item, "each item", value[i], place)
      end
      return list
    end,
  }
end

---A table with known keys. Returns a checked copy.
---@param what string such as "map setting"
---@param fields table<string|integer, pzc.Type>
---@param required (string|integer)[]?
---@return pzc.Type
function types.record(what, fields, required)
  return {
    check = function(value, place)
      if type(value) ~= "table" then
        return nil, "must be a table in braces, not " .. types.show(value)
      end
      local record = {}
      for key, item in ordered.pairs(value) do
        local line = where.key(place, key)
        if not fields[key] then
          where.fail(line, suggest(what, key, fields))
        end
        record[key] = types.demand(fields[key], tostring(key), item, line)
      end
      for _, key in ipairs(required or {}) do
        if record[key] == nil then
          return nil, ("the %s %s is missing"):format(what, types.show(key))
        end
      end
      return record
    end,
  }
end

return types
