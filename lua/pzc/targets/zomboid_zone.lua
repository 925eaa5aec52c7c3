-- The class of zone styles. A zone is painted into the biome pictures, or else it is a place for cars or animals.

local types = require "pzc.catalogue.types"

---@type pzc.StyleClass
return {
  fields = {
    biome = types.integer(0, 255), foraging = types.integer(0, 255),
    parking = types.one_of("way of parking", { "stalls", "vehicles" }), vehicles = types.word,
  },
  required = {},
  complete = function(style)
    return not (style.parking or style.biome and style.foraging) and 'needs "biome" and "foraging", or "parking"' or nil
  end,
  parts = function(style)
    return { biome = style.biome, foraging = style.foraging }
  end,
}
