-- What people leave round their buildings anywhere: paths, lamps, bins, benches and ordinary grime. The regional
-- presets use this, and add what is particular to their part of the world.
local map = ...

map:background { decay = 0.2 }

map:kind "building" { path = "pavement", plinth = "grey_plinth" }
map:kind "house" { skirting = pzc.mix { white_skirting = 1, wooden_skirting = 1 } }
map:kind "flats" { skirting = "white_skirting" }
for kind in ("shed toilet bathhouse greenhouse silo tank"):gmatch "%S+" do
  map:kind(kind) { plinth = false, path = function(shed) return shed.area >= 36 and "dirt" end }
end
map:kind "garage" { plinth = "grey_plinth", path = function(garage) return garage.area >= 36 and "gravel" end }

map:props "house" {
  { "round_lamp|lantern|oval_lamp", at = "door" },
  { "pink_flowers|blue_flowers|red_flowers", at = "front", count = 4, chance = 0.55 },
}

map:props "flats" {
  { "modern_lamp|round_lamp", at = "door" },
  { "park_bench|iron_bench|oak_bench", at = "door" },
  { "grey_bin|green_bin", at = "door", chance = 0.6 },
  { "box_bush|lilac_bush|pink_flowers", at = "front", count = 4 },
  { "skip|orange_skip", at = "wall", count = 1, per = 600 },
  { "swing", at = "back", from = 400, ground = "sand" },
  { "slide|roundabout|play_castle", at = "back", from = 400, ground = "sand" },
  { "park_bench|birch_bench", at = "back", from = 250, count = 2 },
  { "roof_vent", at = "roof", per = 150 },
  { "striped_awning|green_awning|red_awning", at = "shopfront" },
}

map:props "shop" {
  { "modern_lamp|oval_lamp", at = "door" },
  { "striped_awning|beige_awning|green_awning|red_awning", at = "shopfront", chance = 0.6 },
  { "grey_bin|green_bin", at = "door" },
  { "sale_board|planter|iron_bench", at = "door", chance = 0.7 },
  { "skip|orange_skip", at = "wall", count = 1, per = 800 },
  { "carton|pallet|crate", at = "wall", count = 3 },
  { "air_conditioner", at = "wall", count = 1, per = 300 },
  { "roof_vent", at = "roof", per = 250 },
}

map:props "public" {
  { "lantern|modern_lamp", at = "door" },
  { "planter", at = "door", count = 2, chance = 0.6 },
  { "iron_bench|park_bench", at = "front", count = 2 },
  { "grey_bin|green_bin", at = "door" },
  { "pink_flowers|red_flowers", at = "front", count = 6 },
  { "skip|wheelie_bin", at = "wall", count = 2 },
}
map:props "school" { { "hoop", at = "back", ground = "smooth_asphalt" }, { "picnic_table", at = "back", count = 2 } }
map:props "kindergarten" {
  { "swing", at = "back", ground = "sand" }, { "slide", at = "back", ground = "sand" },
  { "roundabout|play_castle", at = "back", count = 2, ground = "sand" },
}

map:props "works" {
  { "round_lamp|modern_lamp", at = "door" },
  { "pallet", at = "wall", count = 2, per = 400 },
  { "oil_drum|tyres", at = "wall", count = 3, per = 400 },
  { "crate|steel_crate|bricks", at = "wall", count = 2, per = 300 },
  { "skip|orange_skip", at = "wall" },
  { "timber", at = "back", chance = 0.2 },
  { "roof_vent", at = "roof", per = 300 },
}

map:props "barn" {
  { "haystack|bales|hay", at = "wall", count = 3, per = 60 },
  { "long_trough", at = "wall", chance = 0.4 },
  { "oil_drum|tyres|crate", at = "wall", count = 2, chance = 0.6 },
}

map:props "park_path" {
  { "park_bench|iron_bench", at = "verge", every = 45 },
  { "green_bin", at = "verge", side = "left", every = 90 },
  { "park_lamp", at = "verge", side = "left", every = 35 },
}
map:road "highway=footway|path|pedestrian !footway !area" {
  props = function(path) return path:within "leisure=park" and "park_path" or nil end,
}
map:props "square" { { "iron_bench|planter", at = "edge", every = 18 } }
map:road "place=square, highway=pedestrian area=yes" { props = "square" }

map:props "street" {
  { "manhole", at = "carriageway", every = 70 }, { "drain", at = "gutter", side = "both", every = 45 },
}
map:props "main_road" { { "drain", at = "gutter", side = "both", every = 45 } }
map:road "highway=residential|living_street" { props = "street" }
map:road "highway=primary|secondary|tertiary" { props = "main_road" }
