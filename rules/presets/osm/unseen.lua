-- What is mapped, but is not there to be seen at ground level.
local map = ...

-- A negative layer alone only says what lies on top, as with a house under a bridge.
local UNDERGROUND = "location=underground|underwater, parking=underground, level<0 layer<0, "
  .. "tunnel tunnel!=building_passage|covered|avalanche_protector"
local INDOORS = "indoor, location=indoor|roof|rooftop, parking=rooftop"
local GONE = "proposed=yes, planned=yes, demolished=yes, razed=yes, destroyed=yes, removed=yes"

for layer in ("building road water land zone fence gate object fixture crossing"):gmatch "%S+" do
  if layer ~= "building" then
    map[layer](map, INDOORS) { skip = "it is in or on a building" }
  end
  map[layer](map, UNDERGROUND) { skip = "it is underground" }
  map[layer](map, GONE) { skip = "it is planned or gone" }
end

map:building "building:levels=0 layer<0, building:levels=0 building:levels:underground>0" { skip = "it is underground" }
map:building "building=demolished|destroyed|razed|removed|proposed|planned" { skip = "it is planned or gone" }

map:road "railway=platform subway layer<0, railway=platform level<0" { skip = "it is underground" }
map:road "highway=corridor|elevator" { skip = "it is in or on a building" }
map:road "highway=proposed|planned|construction|abandoned|razed|removed|demolished|dismantled" {
  skip = "it is planned or gone",
}

map:water "covered=yes" { skip = "it is underground" }
