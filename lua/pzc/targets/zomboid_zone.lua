-- The class of zone styles. A zone is painted into the biome pictures, or else holds cars, animals or pumps.

local types = require "pzc.catalogue.types"

---@type pzc.StyleClass
return {
  fields = {
    biome = types.integer(0, 255), foraging = types.integer(0, 255),
    parking = types.one_of("way of parking", { "stalls", "vehicles" }), vehicles = types.word,
    holds = types.one_of("thing that a zone holds", { "animals", "pumps" }), animals = types.word,
  },
  required = {},
  complete = function(style)
    local complete = style.parking or style.holds or style.biome and style.foraging
    return not complete and 'needs "biome" and "foraging", or "parking", or "holds"' or nil
  end,
  parts = function(style)
    return { biome = style.biome, foraging = style.foraging }
  end,
}
