-- The fence and gates that Pilna's field survey names in its pz: tags. The game has no painted sheet
-- metal, so its nearest tiles stand in; a tile mod's could be named here, with mod = "ItsId".
local map = ...

local function three(tile) return { tile, tile, tile } end

map:style "gate" "vanilla_wicket_wood" { like = "vanilla-wicket" }
map:style "gate" "pilna_gate_maroon" {
  W = three "fixtures_doors_fences_01_24", N = three "fixtures_doors_fences_01_25",
  open_w = three "fixtures_doors_fences_01_26", open_n = three "fixtures_doors_fences_01_27",
  colour = "#5e1a22", height = 2,
}
map:style "fence" "pilna_sheet_maroon" { like = "vanilla-sheet", colour = "maroon", wide_gate = "pilna_gate_maroon" }
