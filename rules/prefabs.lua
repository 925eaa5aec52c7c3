-- Buildings from .tbx files in a corner of the invented sample village: pzc rules/prefabs.lua
--
-- The four cottages in sample/prefabs/ are invented too. docs/prefabs.md explains all of this.
local map = pzc.map {
  api = 1,
  name = "Prefabs",
  bounds = { west = 45.9085, south = 55.5557, east = 45.9110, north = 55.5572 },
  rotation = -11.22,
  sources = { "sample/village.geojson" },
  credit = "The village and its cottages are invented.",
}

-- Each house becomes the cottage that suits its size and faces its street. pzc plans the rest.
map:building "building" { prefab = pzc.pool "sample/prefabs" }
