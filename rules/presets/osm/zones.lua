-- Zones tell the game what grows, what can be foraged, and where cars and animals stand.
local map = ...

map:zone "landuse=residential|commercial|retail|industrial|garages" { type = "TownZone" }
map:zone "landuse=forest, natural=wood" { type = "Forest", deep = "DeepForest", depth = 60 }
map:zone "landuse=farmland|meadow|farmyard|orchard|vineyard" { type = "Farm" }
map:zone "landuse=allotments, allotments=plot, leisure=garden" { type = "Vegitation" }
map:zone "amenity=parking parking!=underground|rooftop|multi-storey location!=underground" { type = "ParkingStall" }
map:zone "amenity=parking surface!=unpaved|gravel|compacted|ground|dirt|grass" { lines = "faded_white" }
map:zone "highway=service service=driveway !area" { type = "ParkingStall", cars = 1 }

-- A zone on a line or a point is a band. Along a road it is as wide as the road.
map:zone "*" { band = function(zone) return not zone.closed and 8 or nil end }

map:use "cars"
map:use "fuel"
map:use "livestock"

-- The distributions of cars that the game has. One of a mod's can be named in a rule.
local DISTRIBUTIONS = {}
for name in ([[
  parkingstall bad medium good sport trailerpark junkyard farm trades delivery professional struggling evacuee
  middleclass luxurydealership police prison fire ambulance ranger postal transit radio carpenter mccoy spiffo fossoil
  scarlet massgenfac network3 kyheralds lectromax knoxdisti advertising airportshuttle airportservice racecar
  normalburnt specialburnt business trafficjamn trafficjams trafficjame trafficjamw
  rtrafficjamn rtrafficjams rtrafficjame rtrafficjamw
]]):gmatch "%S+" do
  DISTRIBUTIONS[name] = name
end
for number = 2, 12 do
  DISTRIBUTIONS["business" .. number] = "business" .. number
end

map:zone "pz:zone" { type = pzc.tag "pz:zone", deep = false }
map:zone "*" { vehicles = pzc.tag("pz:vehicles", DISTRIBUTIONS), direction = pzc.tag("pz:direction", string.upper) }
map:zone "*" { animals = pzc.tag "pz:animals" }
