-- What is mapped, but is not there to be seen at ground level.
local map = ...

local UNDERGROUND = "location=underground, parking=underground"

map:building(UNDERGROUND .. ", building layer<0 building:levels=0") { skip = "it is underground" }
map:building "building=roof|carport|canopy" { skip = "it is a roof without walls" }
map:building "building=demolished|destroyed|razed|proposed|planned" { skip = "it is planned or gone" }

map:road(UNDERGROUND .. ", tunnel tunnel!=building_passage|covered") { skip = "it is underground" }
map:road "indoor, highway=corridor|elevator, parking=rooftop" { skip = "it is in or on a building" }
map:road "highway=proposed|planned|abandoned|razed|demolished|dismantled" { skip = "it is planned or gone" }

map:water(UNDERGROUND .. ", tunnel, covered=yes, indoor") { skip = "it is underground or indoors" }
