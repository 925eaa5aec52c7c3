-- The class of wear styles. Each says where it lies and how much of it there is; core/model/decay.c reads that.

local ordered = require "pzc.base.ordered"
local types = require "pzc.catalogue.types"

local SHARE_UNITS = 10000

---What each place needs of a style: `tiles`, the sides `N` and `W`, either of those, or nothing.
local NEEDS = {
  floor = "tiles", wall_foot = "either", inner_wall = "sides", outer_wall = "sides", fence = "sides",
  window = "sides", glass = "tiles", paving = "tiles", kerb = "either", track = "tiles", pothole = "tiles",
  herbs = "tiles", shrubs = "tiles", trees = "tiles", fire = "tiles", wreck = "nothing", jam = "nothing",
}

local LISTS = { "tiles", "N", "W", "S", "E", "window_n", "window_w", "door_n", "door_w" }

---@param variants pzc.Type one tile or a list of them
---@return pzc.StyleClass
return function(variants)
  local share = types.number(0, 1)
  local fields = {
    on = types.one_of("place for wear", ordered.keys(NEEDS)),
    from = share, to = share, share = share, patch = types.integer(1, 200), graded = types.flag,
    whole = types.flag, climbs = types.flag,
  }
  for _, name in ipairs(LISTS) do
    fields[name] = variants
  end
  return {
    fields = fields,
    required = { "on", "share" },
    complete = function(style)
      local needs, sides = NEEDS[style.on], style.N and style.W
      if (style.from or 0) >= (style.to or 1) then
        return 'needs a "from" that is less than its "to"'
      elseif needs == "sides" and not sides then
        return 'needs tiles for "N" and "W"'
      elseif (needs == "tiles" or needs == "either" and not sides) and not style.tiles then
        return 'needs the field "tiles"'
      end
    end,
    parts = function(style)
      ---@type pzc.Parts
      local parts = {
        ["on_" .. style.on] = true, patch = style.patch, graded = style.graded, whole = style.whole,
        climbs = style.climbs,
      }
      for name, usual in pairs { from = 0, to = 1, share = 0 } do
        parts[name] = math.floor((style[name] or usual) * SHARE_UNITS + 0.5)
      end
      for _, name in ipairs(LISTS) do
        parts[name] = style[name]
      end
      return parts
    end,
  }
end
