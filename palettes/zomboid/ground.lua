-- What the ground is made of. Where two materials meet, the one of lower `rank` spreads onto the
-- other with the masks that start at `blend`.
-- `wedges` starts those for diagonals at 2:1. Plants grow only on `soil`.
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

---@param wedges string?
---@return string?
local function wedges_of(wedges)
  return wedges and ("street_curbs_01_blend_%s_0"):format(wedges)
end

---@param first integer
---@param rank integer
---@param colour string
---@param wedges string
---@return table
local function soil(first, rank, colour, wedges)
  return blending("blends_natural_01", first, {
    rank = rank, colour = colour, soil = true, blend_variants = 2, wedges = wedges_of(wedges),
  })
end

---@param first integer
---@param rank integer
---@param colour string
---@param wedges string?
---@return table
local function road(first, rank, colour, wedges)
  return blending("blends_street_01", first, { rank = rank, colour = colour, wedges = wedges_of(wedges) })
end

ground "water" (blending("blends_natural_02", 0, { rank = 0, colour = "#4f7f9c", water = true, blend_variants = 2 }))

ground "lush_grass" (soil(16, 10, "#4f5c1d", "dark_grass"))
ground "grass" (soil(32, 20, "#5e5f22", "medium_grass"))
ground "dry_grass" (soil(48, 30, "#6e6328", "light_grass"))
ground "sand" (soil(0, 40, "#c8b288", "sand"))
ground "grassy_dirt" (soil(80, 50, "#64521f", "dirt"))
ground "dirt" (soil(64, 60, "#5b3f14", "dirt"))
ground "clay" (soil(96, 70, "#7c5634", "dirt"))

ground "patched_asphalt" (blending("blends_street_01", 0, {
  rank = 110, colour = "#7d7d7d", tiles = pzc.tiles("blends_street_01", 0, 5),
}))
ground "gravel" (road(48, 120, "#a09884", "gravel"))
ground "worn_asphalt" (road(32, 130, "#7d7b78", "street"))
ground "smooth_asphalt" (road(64, 140, "#707070", "street"))
ground "concrete" (road(96, 150, "#848178"))
ground "asphalt" (road(80, 160, "#676666", "street"))

-- Laid surfaces have hard edges: rank 0 keeps the grass off them.
ground "pavement" { tiles = "floors_exterior_tilesandstone_01_3", rank = 0, colour = "#9d9c92" }
ground "paving_stones" { tiles = "floors_exterior_tilesandstone_01_4", rank = 0, colour = "#bbb9b3" }
ground "cobbles" { tiles = "floors_exterior_tilesandstone_01_5", rank = 0, colour = "#867e72" }
ground "brick_paving" { tiles = "floors_exterior_tilesandstone_01_2", rank = 0, colour = "#774b42" }
ground "decking" { tiles = pzc.tiles("carpentry_02", 56, 57, 58), rank = 0, colour = "#554332" }

ground "stones" { tiles = pzc.tiles("floors_exterior_natural_01", 9, 10, 11), rank = 100, colour = "#78705a" }
ground "furrows" { tiles = "floors_exterior_natural_01_16", rank = 100, colour = "#553b13" }
