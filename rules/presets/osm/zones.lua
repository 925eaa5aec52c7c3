-- Zones tell the game what grows, and what can be foraged.
local map = ...

map:zone "landuse=residential|commercial|retail|industrial|garages" { type = "TownZone" }
map:zone "landuse=forest, natural=wood" { type = "Forest" }
map:zone "landuse=farmland|meadow|farmyard|orchard|vineyard" { type = "Farm" }
map:zone "landuse=allotments, allotments=plot, leisure=garden" { type = "Vegitation" }
map:zone "pz:zone" { type = pzc.tag "pz:zone" }
