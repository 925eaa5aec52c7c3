-- The class of wear styles. Each says where it lies and how much of it there is; core/model/wear.c reads that.

local types = require "pzc.catalogue.types"

local SHARE_UNITS = 10000

---In the order of enum pzc_wear_place, each with the lists of tiles that it needs.
local PLACES = {
  { "floor", "tiles" }, { "wall_foot", "N", "W" }, { "inner_wall", "N", "W" }, { "outer_wall", "N", "W" },
  { "window", "N", "W" }, { "glass", "tiles" },
  { "fire", "tiles", "N", "W", "NW", "SE", "window_n", "window_w", "door_n", "door_w" }, { "ashes", "tiles" },
  { "fence", "N", "W" }, { "paving", "tiles" }, { "kerb", "N", "W" }, { "herbs", "tiles" }, { "shrubs", "tiles" },
  { "wreck" }, { "jam" },
}
local LISTS = { "tiles", "N", "W", "NW", "SE", "window_n", "window_w", "door_n", "door_w" }

local names, numbers = {}, {}
for number, place in ipairs(PLACES) do
  names[number], numbers[place[1]] = place[1], number
end

---@param style pzc.Style
---@return string? problem
local function complete(style)
  if (style.from or 0) >= (style.to or 1) then
    return 'needs a "from" that is less than its "to"'
  end
  for i, list in ipairs(PLACES[numbers[style.on]]) do
    if i > 1 and not style[list] then
      return ('needs the field "%s"'):format(list)
    end
  end
end

---@param style pzc.Style
---@return pzc.Parts
local function parts_of(style)
  ---@type pzc.Parts
  local parts = { on = numbers[style.on], patch = style.patch, whole = style.whole, climbs = style.climbs }
  for name, usual in pairs { from = 0, to = 1, share = 0 } do
    parts[name] = math.floor((style[name] or usual) * SHARE_UNITS + 0.5)
  end
  for _, name in ipairs(LISTS) do
    parts[name] = style[name]
  end
  return parts
end

---@param variants pzc.Type one tile or a list of them
---@return pzc.StyleClass
return function(variants)
  local share = types.number(0, 1)
  local fields = {
    on = types.one_of("place for wear", names), from = share, to = share, share = share,
    patch = types.integer(1, 200), whole = types.flag, climbs = types.flag,
  }
  for _, name in ipairs(LISTS) do
    fields[name] = variants
  end
  return { fields = fields, required = { "on", "share" }, complete = complete, parts = parts_of }
end
