-- What holds for a whole Tibia map.
local tibia = ...

-- A rule file changes these with pzc.map { tibia = { ... } }. The origin is in cells of 256 tiles,
-- and the rent in gold for each tile.
tibia.defaults { origin = { 4, 4 }, rent = 50, unnamed_house = "House", flat = "Flat" }

-- What the satellite shows for a minimap colour where it has no sprite. The others stay as they are.
local EARTH, STONE = "#5c3418", "#716e6e"
tibia.terrain {
  [12] = "#1e3c10", -- trees
  [24] = "#4c6d1e", -- grass
  [51] = "#274da6", -- water, and the sea round the map
  [86] = "#5e5c5c", -- rock
  [114] = "#3e2410", -- cave walls
  [121] = EARTH,
  [129] = "#828383", -- roads and floors
  [140] = "#6f8a14", -- swamp
  [179] = "#b4d2e6", -- ice
  [186] = "#5a4a44", -- walls
  [192] = "#c8500f", -- lava
  [207] = "#e3cc8d", -- sand
  [210] = STONE, -- stairs
  [215] = "#e7f0f2", -- snow
}
