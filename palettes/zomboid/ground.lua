-- What the ground is made of. Where two materials meet, the one of lower `rank` spreads onto the
-- other with the masks that start at `blend`. Plants grow only on `soil`.
-- Colours are for pictures; a model chose them, without sight of the sprites.
local ground = ...

---The blend sheets give each material 16 tiles, of which four are solid.
---@param sheet string
---@param first integer
---@param fields table
---@return table
local function blending(sheet, first, fields)
  fields.tiles = fields.tiles or pzc.tiles(sheet, first, first + 5, first + 6, first + 7)
  fields.blend = sheet .. "_" .. first
  return fields
end

---@param first integer
---@param rank integer
---@param colour string
---@return table
local function soil(first, rank, colour)
  return blending("blends_natural_01", first, { rank = rank, colour = colour, soil = true, blend_variants = 2 })
end

---@param first integer
---@param rank integer
---@param colour string
---@return table
local function road(first, rank, colour)
  return blending("blends_street_01", first, { rank = rank, colour = colour })
end

ground "water" (blending("blends_natural_02", 0, { rank = 0, colour = "#5b93b5", water = true, blend_variants = 2 }))

ground "lush_grass" (soil(16, 10, "#7a9b54"))
ground "grass" (soil(32, 20, "#86a35a"))
ground "dry_grass" (soil(48, 30, "#8ea75d"))
ground "sand" (soil(0, 40, "#d6c796"))
ground "grassy_dirt" (soil(80, 50, "#96885a"))
ground "dirt" (soil(64, 60, "#a0805a"))
ground "clay" (soil(96, 70, "#a87c60"))

ground "patched_asphalt" (blending("blends_street_01", 0, {
  rank = 110, colour = "#6c6868", tiles = pzc.tiles("blends_street_01", 0, 5),
}))
ground "gravel" (road(48, 120, "#c2b89c"))
ground "worn_asphalt" (road(32, 130, "#7d7b78"))
ground "smooth_asphalt" (road(64, 140, "#939393"))
ground "concrete" (road(96, 150, "#b3b1aa"))
ground "asphalt" (road(80, 160, "#5c5c60"))

-- Laid surfaces have hard edges: rank 0 keeps the grass off them.
ground "pavement" { tiles = "floors_exterior_tilesandstone_01_3", rank = 0, colour = "#c6c0ba" }
ground "paving_stones" { tiles = "floors_exterior_tilesandstone_01_4", rank = 0, colour = "#aea4a0" }
ground "cobbles" { tiles = "floors_exterior_tilesandstone_01_5", rank = 0, colour = "#968c7c" }
ground "brick_paving" { tiles = "floors_exterior_tilesandstone_01_2", rank = 0, colour = "#96604e" }
ground "decking" { tiles = pzc.tiles("carpentry_02", 56, 57, 58), rank = 0, colour = "#a9824f" }

ground "stones" { tiles = pzc.tiles("floors_exterior_natural_01", 8, 9, 10, 12), rank = 100, colour = "#9b968c" }
ground "furrows" { tiles = "floors_exterior_natural_01_16", rank = 100, colour = "#8a6c48" }
