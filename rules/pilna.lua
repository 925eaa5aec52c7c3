-- Pilna, in the Nizhny Novgorod region: pzc rules/pilna.lua
local map = pzc.map {
  api = 1,
  name = "PilnaVillage",
  seed = 42,

  -- The town's residential land with 100 m around it, turned so that its main streets run upright.
  bounds = { west = 45.8817, south = 55.5354, east = 45.9437, north = 55.5790 },
  rotation = -11.22,
  origin = { 200, 200 },
  metres_per_tile = 1,

  sources = { "pilna/osm.json" },
  sample = {
    sources = { "sample/village.geojson" },
    credit = "An invented sample village. It holds no OpenStreetMap (ODbL) data.",
    note = "this is an INVENTED sample village, not the real Pilna. For the real one, save its "
      .. "OpenStreetMap data as rules/pilna/osm.json or pass it with --source; "
      .. "docs/sources.md has the query to run",
  },
}

map:use "rural-ru"
