-- Which outlines are buildings, and what their tags say about them.
local map = ...

map:building "building" { kind = "building" }
map:building "building=yes|house|detached|residential" (function(building)
  return { kind = building.area <= 30 and "shed" or building.area < 400 and "house" or nil }
end)
map:building "*" { roof = pzc.tag "roof:colour" }
