-- The sea, lakes, rivers and streams. Widths are in metres.
local map = ...

map:water "*" { width = 2 }

map:water "waterway=river" { ground = "water", width = 12, bank = "sand" }
map:water "waterway=canal|tidal_channel" { ground = "water", width = 8 }
map:water "waterway=stream" { ground = "water", width = 2 }
map:water "waterway=ditch|drain" { ground = "water", width = 1 }
map:water "waterway=river|canal|stream|ditch|drain" { width = pzc.tag "width" }
map:water "waterway=river|canal|stream @shape=area" { area = true }

map:water "natural=water|bay, waterway=riverbank|dock, landuse=reservoir|basin" {
  ground = "water", area = true, bank = "sand",
}
map:water "natural=coastline" { ground = "water", shore = true, area = false, bank = "sand" }
map:water "leisure=swimming_pool, amenity=fountain" { ground = "water", area = true, bank = "pavement" }

-- Dry for most of the year, so it does not bar the way.
map:water "waterway=stream|ditch|drain intermittent=yes" { ground = "clay" }
