-- Tiles of one's own, in a corner of the sample village: pzc rules/own-tiles.lua
-- The village and the tiles are both invented. docs/own-tiles.md explains each step.
local map = pzc.map {
  api = 1,
  name = "OwnTiles",
  bounds = { west = 45.9085, south = 55.5557, east = 45.9110, north = 55.5572 },
  rotation = -11.22,
  sources = { "sample/village.geojson" },
  credit = "The village and its tiles are invented.",
}

map:use "rural-ru"

map:tileset "sample_street_01" {
  image = "sample/tiles.png",
  tiles = {
    [0] = "sign", -- facing south
    [1] = "sign", -- facing east
    [2] = { like = "ground", FootstepMaterial = "Concrete" },
  },
}

-- A style gives tiles a name by which rules can choose them. N is the tile for a back to the north.
map:style "furniture" "elm_street" { sheet = "sample_street_01", N = 0, W = 1, either_way = true, walkable = true }
map:style "ground" "clay_paving" { like = "pavement", tiles = "sample_street_01_2" }

map:fixture "highway=bus_stop" { item = "elm_street" }
map:road "place=square" { surface = "clay_paving" }
