-- A Russian village: log and plank houses under painted iron, and unmade side streets.
local map = ...

map:kind "house" {
  wall = pzc.mix {
    logs = 6, planks = 3, brick = 3, white_brick = 3, blue_siding = 2, green_siding = 2, yellow_siding = 1,
    per = "block", exceptions = 0.4,
  },
  roof = pzc.mix { silver = 4, red = 4, green = 3, brown = 2, blue = 2, rust = 2, grey = 1 },
}

map:road "highway=residential|unclassified" { width = 5 }
map:road "highway=service" { width = 3, surface = "gravel" }
