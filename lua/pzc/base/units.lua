-- Numbers as mappers write them.

local where = require "pzc.base.where"

local units = {}

local METRES_IN = { [""] = 1, m = 1, ["м"] = 1, cm = 0.01, km = 1000, ft = 0.3048, mi = 1609.344 }

---@param text string
---@return number?
local function one_length(text)
  local feet, inches = text:match "^%s*(%d+%.?%d*)'%s*(%d*)\"?%s*$"
  if feet then
    return tonumber(feet) * 0.3048 + (tonumber(inches) or 0) * 0.0254
  end
  local digits, unit = text:match "^%s*(%-?%d*[.,]?%d+)%s*([^%s%d]*)%s*$"
  local scale = METRES_IN[unit]
  return scale and tonumber((digits:gsub(",", "."))) * scale
end

---Reads "6", "6,5", "12 m" and "30'". Of a list such as "2;3" it takes the greatest.
---@param text string
---@return number?
function units.metres(text)
  if type(text) ~= "string" then
    where.fail(where.here(), ('pzc.metres needs text such as "12 m", not %s'):format(
      text == nil and "nil; check first that the feature has the tag" or "a " .. type(text)))
  end
  local greatest
  for item in text:sub(1, 100):gmatch "[^;]+" do
    local length = one_length(item)
    if not length then
      return nil
    end
    greatest = math.max(length, greatest or length)
  end
  return greatest
end

return units
