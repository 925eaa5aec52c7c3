-- Explains a field that a rule cannot have. It may be misspelt, or belong to a style or another layer.

local layers = require "pzc.catalogue.layers"
local meant = require "pzc.base.spelling"
local ordered = require "pzc.base.ordered"
local suggest = require "pzc.base.suggest"
local zomboid = require "pzc.targets.zomboid"

local COMMON_TO_STYLES = { like = true, height = true, mod = true, warning = true, also = true, by_name_only = true }
local COLOURED = { "wall", "roof", "surface", "ground", "style" }

---@param name string
---@param fields table<string, pzc.Type>
---@return string?
local function colour_advice(name, fields)
  local part = name:match "^(.-)[_:]?colou?r$"
  for _, field in ipairs(part and { part, table.unpack(COLOURED) } or {}) do
    if fields[field] and fields[field].class then
      return ('a colour belongs to a style, so choose the style by it, as in %s = pzc.nearest "red"'):format(field)
    end
  end
  return part and "a colour belongs to a style, and map:style sets it"
end

---@param name string
---@param fields table<string, pzc.Type>
---@return string?
local function other_home(name, fields)
  if name == "height" and fields.levels then
    return "a building's height is set in storeys, as in levels = 2"
  elseif name == "move" or name == "turn" then
    return "it is given for one feature, in the table of map:feature or map:add, and never by a function"
  end
  for _, layer in ipairs(layers) do
    if layer.fields[name] then
      return ("it is a field of map:%s"):format(layer.name)
    end
  end
  for _, class in ordered.pairs(zomboid.classes) do
    if COMMON_TO_STYLES[name] or class.fields[name] then
      return "it is a field of a style, which map:style adds or changes"
    end
  end
end

---@param what string such as "building field"
---@param name any
---@param fields table<string, pzc.Type>
---@return string
return function(what, name, fields)
  local advice = type(name) == "string" and colour_advice(name, fields)
  if advice then
    return ('no %s "%s"; %s'):format(what, name, advice)
  end
  local home = type(name) == "string" and other_home(name, fields)
  if not home then
    return suggest(what, name, fields)
  end
  local best = meant(name, fields)
  return ('no %s "%s"; %s%s'):format(what, name, home, best and ('; or did you mean "%s"?'):format(best) or "")
end
