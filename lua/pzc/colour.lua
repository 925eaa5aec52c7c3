-- Colours by name or as "#rrggbb", and which of several is nearest to the eye.

local ordered = require "pzc.ordered"

local colour = {}

-- The CSS names that mappers use, with CSS's values, except where the word means something else
-- on a building: CSS brown is a dark red.
local NAMED = {
  aqua = 0x00ffff, beige = 0xf5f5dc, black = 0x000000, blue = 0x0000ff, brown = 0x804d26,
  burgundy = 0x800020, cream = 0xfffdd0, cyan = 0x00ffff, darkblue = 0x00008b, darkbrown = 0x4a2c16,
  darkgreen = 0x006400, darkgrey = 0x555555, darkred = 0x8b0000, fuchsia = 0xff00ff, gold = 0xffd700,
  green = 0x008000, grey = 0x808080, ivory = 0xfffff0, lightblue = 0xadd8e6, lightbrown = 0xb5835a,
  lightgreen = 0x90ee90, lightgrey = 0xd3d3d3, lightyellow = 0xffffe0, lime = 0x00ff00,
  maroon = 0x800000, navy = 0x000080, olive = 0x808000, orange = 0xffa500, pink = 0xffc0cb,
  purple = 0x800080, red = 0xff0000, salmon = 0xfa8072, silver = 0xc0c0c0, tan = 0xd2b48c,
  teal = 0x008080, terracotta = 0xc8603c, white = 0xffffff, yellow = 0xffff00,
}

---@param text any
---@return integer? rgb
function colour.parse(text)
  if type(text) ~= "string" then
    return nil
  end
  text = text:lower():gsub("[%s_-]", ""):gsub("gray", "grey"):gsub("^#(%x)(%x)(%x)$", "#%1%1%2%2%3%3")
  local digits = text:match "^#?(%x%x%x%x%x%x)$"
  return digits and tonumber(digits, 16) or NAMED[text]
end

---@param channel integer
---@return number
local function linear(channel)
  local value = (channel & 0xff) / 255
  return value <= 0.04045 and value / 12.92 or ((value + 0.055) / 1.055) ^ 2.4
end

---Björn Ottosson's Oklab, in which distances follow what people see.
---@param rgb integer
---@return number lightness
---@return number a
---@return number b
local function oklab(rgb)
  local r, g, b = linear(rgb >> 16), linear(rgb >> 8), linear(rgb)
  local l = (0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b) ^ (1 / 3)
  local m = (0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b) ^ (1 / 3)
  local s = (0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b) ^ (1 / 3)
  return 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
    1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
    0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s
end

-- The game's sprites are far duller than the colours people name, so hue has to count for more
-- than lightness, or every strong colour would land on a grey.
local HUE_WEIGHT = 16

---@param rgb integer
---@param candidates table<string, integer>
---@return string? name
function colour.nearest(rgb, candidates)
  local l, a, b = oklab(rgb)
  local best, least = nil, math.huge
  for name, other in ordered.pairs(candidates) do
    local other_l, other_a, other_b = oklab(other)
    local distance = (l - other_l) ^ 2 + HUE_WEIGHT * ((a - other_a) ^ 2 + (b - other_b) ^ 2)
    if distance < least then
      best, least = name, distance
    end
  end
  return best
end

return colour
