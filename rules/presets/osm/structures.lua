-- The kinds of building that do not stand on walls of their own.
local map = ...

-- Roofs on posts
map:kind "canopy" { post = "metal_post", roof_shape = "flat", flat_roof = "concrete" }
map:kind "carport" { like = "canopy", post = "post", flat_roof = "felt" }
map:kind "shelter" { like = "carport" }

-- An enclosed walk between two buildings
map:kind "skybridge" {
  levels = 2, min_level = 1, wall = "glass", roof_shape = "flat", door = "glazed", home_door = "glazed", bay = false,
  rooms = { "corridor" }, room = "corridor", spare_room = "corridor", zombies = 0,
}
