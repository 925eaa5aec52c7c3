-- Pumps for every fuel station, however it is mapped. A station is often several features, and the first of them
-- to be given a forecourt serves the rest, so canopies come first.
local map = ...

local CANOPY = "building=roof|canopy|carport"

---@param _ pzc.Feature
---@param site pzc.Site
local function add_forecourt(_, site)
  site:zone("forecourt", { forecourt = "fuel" }, site.box)
end

map:generate(CANOPY)(function(canopy, site)
  if canopy.amenity == "fuel" or canopy:near("amenity=fuel", 15)[1] then
    add_forecourt(canopy, site)
  end
end)
map:generate "amenity=fuel !building" (add_forecourt)
map:generate "building" (function(building, site)
  if building.amenity == "fuel" or site:field "kind" == "fuel_station" then
    add_forecourt(building, site)
  end
end)

-- Generators run only on what is built, and nothing else is built of a station that is just a point.
map:label "amenity=fuel @shape=point" { text = "Fuel" }
map:label "amenity=fuel @shape=point name" { text = pzc.tag "name" }

map:zone "forecourt=fuel" { type = "Forecourt", pump = "fuel_pump", apron = "concrete" }
