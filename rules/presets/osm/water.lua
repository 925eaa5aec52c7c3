-- The sea, lakes, rivers and streams. Widths are in metres.
local map = ...

map:water "*" { width = 2 }

map:water "waterway=river" { ground = "water", width = 12, bank = "sand" }
map:water "waterway=canal|tidal_channel" { ground = "water", width = 8 }
map:water "waterway=stream" { ground = "water", width = 2 }
map:water "waterway=ditch|drain" { ground = "water", width = 1 }
map:water "waterway=river|canal|stream|ditch|drain" { width = pzc.tag "width" }
map:water "waterway=river|canal|stream @shape=area" { area = true }

local LAKE = { ground = "water", area = true, bank = "sand" }
map:water "natural=water water!=basin, waterway=riverbank|dock, landuse=reservoir" (LAKE)
-- A basin that only holds storm water is land.
map:water "landuse=basin intermittent=no, natural=water water=basin intermittent=no" (LAKE)
map:water "landuse=basin intermittent!=yes basin!=detention|infiltration" (LAKE)
map:water "natural=water water=basin intermittent!=yes basin!=detention|infiltration" (LAKE)

-- A bay's outline takes in its islands. It is filled only where nothing else maps the water.
map:water "natural=bay" (LAKE)
map:water "natural=bay" {
  skip = function(bay)
    local shore = bay:near("natural=coastline", 50)[1] or bay:contents("natural=coastline")[1]
    return (shore or bay:within "natural=water") and "it only names water that is mapped already" or nil
  end,
}
map:water "natural=coastline" { ground = "water", shore = true, area = false, bank = "sand" }
map:water "leisure=swimming_pool, amenity=fountain" { ground = "water", area = true, bank = "pavement" }

map:water "waterway=river|stream|ditch|drain, natural=water water!=basin|reflecting_pool" { reeds = "rushes" }

map:water "waterway area=no" { area = false }

-- Dry for most of the year, so it does not bar the way.
map:water "waterway=stream|ditch|drain intermittent=yes" { ground = "clay" }
