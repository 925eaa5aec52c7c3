-- The kinds of building that do not stand on walls of their own.
local map = ...

-- Roofs on posts
map:kind "canopy" { post = "metal_post", roof_shape = "flat", flat_roof = "concrete" }
map:kind "carport" { like = "canopy", post = "post", flat_roof = "felt" }
map:kind "shelter" { like = "carport" }
