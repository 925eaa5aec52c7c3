-- Colours by name or as "#rrggbb", and which of several is nearest to the eye.

local ordered = require "pzc.base.ordered"

local colour = {}

-- Every CSS name and a few of the building trade. CSS's values hold, except where the word means
-- something else on a building: its brown is a dark red, and its dark grey is lighter than its grey.
local NAMED = {}
for name, digits in ([[
  aliceblue f0f8ff anthracite 383e42 antiquewhite faebd7 aqua 00ffff aquamarine 7fffd4 azure f0ffff beige f5f5dc
  bisque ffe4c4 black 000000 blanchedalmond ffebcd blue 0000ff blueviolet 8a2be2 brown 804d26 burgundy 800020
  burlywood deb887 cadetblue 5f9ea0 chartreuse 7fff00 chocolate d2691e copper b87333 coral ff7f50 cornflowerblue 6495ed
  cornsilk fff8dc cream fffdd0 crimson dc143c cyan 00ffff darkblue 00008b darkbrown 4a2c16 darkcyan 008b8b
  darkgoldenrod b8860b darkgreen 006400 darkgrey 555555 darkkhaki bdb76b darkmagenta 8b008b darkolivegreen 556b2f
  darkorange ff8c00 darkorchid 9932cc darkred 8b0000 darksalmon e9967a darkseagreen 8fbc8f darkslateblue 483d8b
  darkslategrey 2f4f4f darkturquoise 00ced1 darkviolet 9400d3 deeppink ff1493 deepskyblue 00bfff dimgrey 696969
  dodgerblue 1e90ff firebrick b22222 floralwhite fffaf0 forestgreen 228b22 fuchsia ff00ff gainsboro dcdcdc
  ghostwhite f8f8ff gold ffd700 goldenrod daa520 green 008000 greenyellow adff2f grey 808080 honeydew f0fff0
  hotpink ff69b4 indianred cd5c5c indigo 4b0082 ivory fffff0 khaki f0e68c lavender e6e6fa lavenderblush fff0f5
  lawngreen 7cfc00 lemonchiffon fffacd lightblue add8e6 lightbrown b5835a lightcoral f08080 lightcyan e0ffff
  lightgoldenrodyellow fafad2 lightgreen 90ee90 lightgrey d3d3d3 lightpink ffb6c1 lightsalmon ffa07a
  lightseagreen 20b2aa lightskyblue 87cefa lightslategrey 778899 lightsteelblue b0c4de lightyellow ffffe0 lime 00ff00
  limegreen 32cd32 linen faf0e6 magenta ff00ff maroon 800000 mediumaquamarine 66cdaa mediumblue 0000cd
  mediumorchid ba55d3 mediumpurple 9370db mediumseagreen 3cb371 mediumslateblue 7b68ee mediumspringgreen 00fa9a
  mediumturquoise 48d1cc mediumvioletred c71585 midnightblue 191970 mintcream f5fffa mistyrose ffe4e1 moccasin ffe4b5
  navajowhite ffdead navy 000080 ochre cc9933 oldlace fdf5e6 olive 808000 olivedrab 6b8e23 orange ffa500
  orangered ff4500 orchid da70d6 palegoldenrod eee8aa palegreen 98fb98 paleturquoise afeeee palevioletred db7093
  papayawhip ffefd5 peach ffdab9 peachpuff ffdab9 peru cd853f pink ffc0cb plum dda0dd powderblue b0e0e6 purple 800080
  rebeccapurple 663399 red ff0000 rosybrown bc8f8f royalblue 4169e1 rust 8b3a1a saddlebrown 8b4513 salmon fa8072
  sand d6c796 sandybrown f4a460 seagreen 2e8b57 seashell fff5ee sienna a0522d silver c0c0c0 skyblue 87ceeb
  slateblue 6a5acd slategrey 708090 snow fffafa springgreen 00ff7f steelblue 4682b4 tan d2b48c teal 008080
  terracotta c8603c thistle d8bfd8 tomato ff6347 turquoise 40e0d0 violet ee82ee wheat f5deb3 white ffffff
  whitesmoke f5f5f5 yellow ffff00 yellowgreen 9acd32
]]):gmatch "(%l+) (%x+)" do
  NAMED[name] = tonumber(digits, 16)
end

-- Words that shade any colour, and what each mixes into it.
local SHADES = { light = 0xffffff, pale = 0xffffff, dark = 0x000000, deep = 0x000000 }

---@param first integer
---@param second integer
---@return integer
local function halfway(first, second)
  return (first & 0xfefefe) + (second & 0xfefefe) >> 1
end

---A name, or two that make a shade or a mixture, as in "lightred" and "greyblue".
---@param word string
---@return integer? rgb
local function named(word)
  for split = 1, NAMED[word] and 0 or #word - 1 do
    local first, second = word:sub(1, split), NAMED[word:sub(split + 1)]
    if second and (SHADES[first] or NAMED[first]) then
      return halfway(SHADES[first] or NAMED[first], second)
    end
  end
  return NAMED[word]
end

---Reads a colour as mappers write it. Of a list such as "white;red", the first that is known counts.
---@param text any
---@return integer? rgb
function colour.parse(text)
  for item in (type(text) == "string" and text:lower() or ""):gmatch "[^;,/]+" do
    local word = item:gsub("[%s_-]", ""):gsub("gray", "grey"):gsub("^#(%x)(%x)(%x)$", "#%1%1%2%2%3%3")
    local digits = word:match "^#?(%x%x%x%x%x%x)$" or word:match "^#(%x%x%x%x%x%x)%x%x$"
    local rgb = digits and tonumber(digits, 16) or named(word)
    if rgb then
      return rgb
    end
  end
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
