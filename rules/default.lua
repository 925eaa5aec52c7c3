-- Any place: pzc rules/default.lua --source my-village.osm
--
-- The bounds come from the data and the rotation from its streets. Copy this file to start a map of
-- your own; docs/rules.md explains what it can say.
local map = pzc.map {
  api = 1,
  name = "MyPlace",
  origin = { 100, 100 },
  metres_per_tile = 1,
  rotation = "auto",
}

-- Ordinary OpenStreetMap tagging, from presets/default.lua. Every map starts with these rules,
-- whether it says so or not. They build what is mapped, and invent no buildings.
map:use "default"
