-- Names for the game's own map.
local map = ...

local name = pzc.tag "name"

map:road "highway name highway!=footway|path|steps|cycleway|platform" { name = name }
map:building "name" { name = name }

map:label "name place=city|town|village" { text = name, importance = "town" }
map:label "name place=hamlet|suburb|quarter|neighbourhood|locality|square, name leisure=park" { text = name }
map:label "name natural=water" { text = name, importance = "water" }
map:label "name natural=wood, name landuse=forest" { text = name, importance = "forest" }
