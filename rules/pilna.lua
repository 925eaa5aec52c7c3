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
  straighten = 24,

  sources = { "pilna/osm.json" },
  sample = {
    sources = { "sample/village.geojson" },
    credit = "An invented sample village. It holds no OpenStreetMap (ODbL) data.",
    note = "this is an INVENTED sample village, not the real Pilna. For the real one, run "
      .. "pzc fetch rules/pilna.lua, which saves rules/pilna/osm.json, or pass its data with --source",
  },
}

map:use "rural-ru"

-- The real Pilna has no fuel station on the map, so this invents one at the south end of Lenin Street.
map:generate "@id=osm-way-132790496" (function(_, site)
  site:emit("station", { amenity = "fuel" }, site:points()[1])
end)

-- Your own rules go here; later ones win, field by field. For example:
-- map:feature "osm-way-123456" { roof = "red", yard = { fence = "pilna_sheet_maroon" } }
