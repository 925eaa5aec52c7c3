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
    note = "this is an INVENTED sample village, not the real Pilna. For the real one, run "
      .. "pzc fetch rules/pilna.lua, which saves rules/pilna/osm.json, or pass its data with --source",
  },
}

map:use "rural-ru"

-- The styles that the village's field survey names in its pz: tags. The game has no painted sheet
-- metal, so its nearest tiles stand in; a tile mod's could be named here, with mod = "ItsId".
local function three(tile) return { tile, tile, tile } end

map:style "gate" "vanilla_wicket_wood" { like = "vanilla-wicket" }
map:style "gate" "pilna_gate_maroon" {
  W = three "fixtures_doors_fences_01_24", N = three "fixtures_doors_fences_01_25",
  open_w = three "fixtures_doors_fences_01_26", open_n = three "fixtures_doors_fences_01_27",
  colour = "#5e1a22", height = 2,
}
map:style "fence" "pilna_sheet_maroon" { like = "vanilla-sheet", colour = "maroon", wide_gate = "pilna_gate_maroon" }
