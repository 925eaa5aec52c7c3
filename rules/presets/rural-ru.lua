-- A Russian village: log and plank houses under painted iron, on long plots behind tall fences.
local map = ...

map:use "yards"
map:use "sheet-fences"

map:kind "house" {
  wall = pzc.mix {
    logs = 6, planks = 3, brick = 3, white_brick = 3, blue_siding = 2, green_siding = 2, yellow_siding = 1,
    per = "block", exceptions = 0.4,
  },
  roof = pzc.mix { silver = 4, red = 4, green = 3, brown = 2, blue = 2, rust = 2, grey = 1 },
  yard = {
    front = 14, side = 9, back = 32,
    fence = pzc.mix {
      ["vanilla-planks"] = 4, ["vanilla-short-planks"] = 3, ["vanilla-picket"] = 2, ["vanilla-tall-planks-2"] = 2,
      ["vanilla-short-picket"] = 1, ["vanilla-wire"] = 1, per = "block", exceptions = 0.4,
    },
    sheds = { "shed", "bathhouse", "toilet", "greenhouse" }, shed_chance = 0.55,
  },
}

map:road "highway=residential|unclassified" { width = 5, stop_line = false }
map:road "highway=service" { width = 3, surface = "gravel" }
map:road "highway=primary|secondary|tertiary" (function(road)
  return road:near("building", 30)[3] and { pavement = 2, lamp = "street_lamp" } or nil
end)
map:road "highway=residential" { lamp = "street_lamp", lamp_spacing = 60 }

-- A few households keep animals.
map:generate "yard=garden" (function(garden, site)
  local draw = garden:random "herd"
  if draw < 0.04 then
    site:zone("herd", { herd = draw < 0.025 and "chicken" or draw < 0.033 and "pig" or "cow" }, site.box)
  end
end)
