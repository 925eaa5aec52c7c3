-- A style's `model`: the solids that previews draw for it. palettes/models.lua has those that go by a name.

local colour = require "pzc.base.colour"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"

---@alias pzc.Solid (string|number)[]

local models = {}

local MOST_SOLIDS, USUAL_HEIGHT = 40, 0.8

---@type table<string, pzc.Solid[]>
local named = {}

---@param name string
---@return fun(solids: pzc.Solid[])
function models.define(name)
  return function(solids) named[name] = solids end
end

local percent = types.number(-100, 300)
local paint = types.new("a colour, or a percent of the style's own", function(value)
  return (percent.check(value) or colour.parse(value)) and value or nil
end)
local solids = types.list(types.record("part of a solid", {
  types.one_of("form of a solid", { "block", "drum", "slope" }),
  percent, percent, percent, percent, percent, percent, paint,
}, { 1, 2, 3, 4, 5, 6, 7 }))

---@type pzc.Type
models.type = {
  check = function(value, place)
    if type(value) ~= "table" then
      return named[value] and value or nil, not named[value] and suggest("model", value, named) or nil
    elseif #value > MOST_SOLIDS then
      return nil, ("must have at most %d solids"):format(MOST_SOLIDS)
    end
    return solids.check(value, place)
  end,
}

---@param rgb integer
---@param light number percent
---@return integer
local function lit(rgb, light)
  local result = 0
  for shift = 0, 16, 8 do
    result = result | math.floor(math.max(0, math.min(255, (rgb >> shift & 255) * light / 100))) << shift
  end
  return result
end

---The text that core/preview/solids.c reads: the size in squares, and then each solid in hundredths of a square
---and of a metre.
---@param style pzc.Style
---@return string?
function models.spell(style)
  if not style.model then
    return nil
  end
  local width, depth = table.unpack(style.size or { style.class == "trim" and 2 or 1, 1 })
  local height = (style.height or 0) > 0 and style.height or style.mount == "rug" and 0.03 or USUAL_HEIGHT
  local words = { ("%d %d"):format(width, depth) }
  for i, solid in ipairs(named[style.model] or style.model) do
    local form, from, to, back, front, bottom, top, own = table.unpack(solid)
    words[i + 1] = ("%s %.0f %.0f %.0f %.0f %.0f %.0f %d"):format(form:sub(1, 1), from * width, to * width,
      back * depth, front * depth, bottom * height, top * height,
      type(own) == "string" and colour.parse(own) or lit(style.colour, tonumber(own) or 100))
  end
  return table.concat(words, " ")
end

return models
