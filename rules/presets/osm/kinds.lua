-- The kinds of building, and what each is like unless a rule or a tag says otherwise.
local map = ...

-- Every other kind starts from this one.
map:kind "building" {
  levels = 1, wall = "brick", roof = "grey", roof_shape = "flat", door = "metal", window = "metal",
  window_spacing = 3, inner_wall = "white_paint", floor = "concrete", room = "storage", zombies = 3,
}

map:kind "house" {
  wall = pzc.mix { brick = 3, white_siding = 2, white_brick = 2, yellow_brick = 1, blue_siding = 1, planks = 1 },
  roof = pzc.mix { grey = 3, red = 3, brown = 3, rust = 2, green = 1, silver = 1 },
  roof_shape = pzc.mix { gabled = 3, hipped = 1 },
  door = "front", window = "white_panes", inner_wall = "striped_paper", floor = "hardwood", room = "livingroom",
  home = true, zombies = 2, map_label = "Residential",
}
map:kind "shed" { wall = "planks", roof_shape = "gabled", door = "shed", window_spacing = 0, room = "shed", zombies = 1 }
