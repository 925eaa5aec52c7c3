-- What is mapped, but is not there to be seen at ground level.
local map = ...

-- A negative layer alone only says what lies on top, as with a house under a bridge.
local UNDERGROUND = "location=underground|underwater, level<0 layer<0, "
  .. "tunnel tunnel!=building_passage|covered|avalanche_protector"
local INDOORS = "indoor, location=indoor|roof|rooftop, parking=rooftop"
local GONE = "proposed=yes, planned=yes, demolished=yes, razed=yes, destroyed=yes, removed=yes"

for layer in ("building road water land zone fence gate object fixture crossing turning"):gmatch "%S+" do
  if layer ~= "building" then
    map[layer](map, "parking=underground") { skip = "it is underground" }
    map[layer](map, INDOORS) { skip = "it is in or on a building" }
  end
  map[layer](map, UNDERGROUND) { skip = "it is underground" }
  map[layer](map, GONE) { skip = "it is planned or gone" }
end

map:building "building:levels=0 layer<0, building:levels=0 building:levels:underground>0" { skip = "it is underground" }
-- On any other building, this tag speaks of its cellar.
map:building "parking=underground building=parking|garage|garages, parking=underground amenity=parking building=yes" {
  skip = function(building)
    return not building:matches "building:levels>0, height>0" and "it is underground" or nil
  end,
}
map:building "is_underground=true|yes" { skip = "it is underground" }
map:building "building=demolished|destroyed|razed|removed|proposed|planned" { skip = "it is planned or gone" }

map:road "railway=platform subway layer<0, railway=platform level<0" { skip = "it is underground" }
map:road "highway=corridor|elevator" { skip = "it is in or on a building" }
map:road "highway=proposed|planned|construction|abandoned|razed|removed|demolished|dismantled" {
  skip = "it is planned or gone",
}

map:water "covered=yes" { skip = "it is underground" }

-- These are in no layer, and unhandled() need not list them.
pzc.ignore("type=route|route_master|restriction|destination_sign|public_transport|associatedStreet|associated_entrance"
  .. "|building|site|enforcement|network", "it only relates other features")
pzc.ignore("boundary, type=boundary", "it is a boundary, which cannot be seen")
pzc.ignore(UNDERGROUND .. ", level<0, parking=underground, fire_hydrant:type=underground, "
  .. "power=cable|underground_cable", "it is underground")
pzc.ignore(INDOORS .. ", room, level>0", "it is in or on a building")
pzc.ignore(GONE .. ", railway=abandoned|razed|dismantled|proposed", "it is planned or gone")
pzc.ignore("building:part, roof:edge, roof:ridge", "it is part of a building, whose own outline is built")
pzc.ignore("public_transport=stop_position, noexit, highway=motorway_junction, area:highway, barrier=kerb, kerb, "
  .. "railway=stop|switch|crossing|level_crossing|railway_crossing|tram_crossing|tram_level_crossing|tram_stop",
  "it only describes a road or a railway")
pzc.ignore("man_made=surveillance|survey_point", "it is too small to see")
pzc.ignore("shop @shape=point, office @shape=point, craft @shape=point, healthcare @shape=point, "
  .. "amenity=restaurant|cafe|bar|pub|fast_food|bank|pharmacy|doctors|dentist|clinic @shape=point, "
  .. "tourism=hotel|hostel|gallery|museum @shape=point",
  "it is a business that stands in no building, or in one whose kind something else decides")
