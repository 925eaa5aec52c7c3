-- The props that belong to what is mapped: a shop's sign, a pitch's goals, a playground's swings. The regional presets
-- add what they invent to the same sets. docs/props.md explains the fields.
local map = ...

-- One set for each family of buildings
for name in ("building house flats shed barn public works shop"):gmatch "%S+" do
  map:props(name) {}
end
map:props "school" { like = "public" }
map:props "kindergarten" { like = "public" }
map:props "clinic" { like = "public", { "medical_sign", at = "sign" } }

local SIGNS = {
  { "food_sign", at = "sign", room = "grocery", level = 1, from = 600 },
  { "bakery_sign", at = "sign", room = "bakery" },
  { "pharmacy_sign", at = "sign", room = "pharmacy", level = 1 },
  { "fashion_sign", at = "sign", room = "clothingstore" },
  { "books_sign", at = "sign", room = "bookstore" },
  { "food_sign", at = "sign", room = "grocery" },
  { "blank_sign", at = "sign", room = "generalstore" },
  { "blank_sign", at = "sign", room = "conveniencestore" },
}
map:props "shop" (SIGNS)
map:props "flats" (SIGNS)

-- Pitches and playgrounds

map:props "football" { { "goal", at = "ends" } }
map:props "tennis" { { "tennis_net", at = "halfway" } }
map:props "basketball" { { "hoop", at = "ends" } }
map:land "leisure=pitch !sport, leisure=pitch sport=soccer|multi|handball|futsal|american_football|ice_hockey" {
  lines = "white", props = "football",
}
map:land "leisure=pitch sport=tennis|volleyball|beachvolleyball|badminton" { lines = "white", props = "tennis" }
map:land "leisure=pitch sport=basketball" { lines = "white", props = "basketball" }

map:props "playground" {
  { "swing", at = "middle", count = 1, per = 600 },
  { "roundabout|play_castle", at = "middle", from = 90, count = 1, per = 400 },
  { "park_bench", at = "edge", every = 25 },
}
map:land "leisure=playground" { props = "playground" }

-- Land that is worked

map:props "farmyard" {
  { "haystack|bales", at = "middle", count = 4, per = 3000 }, { "long_trough", at = "middle" },
}
map:land "landuse=farmyard" { props = "farmyard" }
map:props "pasture" { { "long_trough", at = "middle" }, { "haystack", at = "middle", count = 2 } }
map:land "landuse=meadow meadow=pasture|paddock" { props = "pasture" }

map:props "building_site" {
  { "bricks|pallet", at = "anywhere", count = 2, per = 200 }, { "mixer", at = "middle" },
  { "works_barrier|cone", at = "edge", every = 12 },
}
map:land "landuse=construction" { props = "building_site" }

-- Platforms and quays. Either may be a line or an area.

map:props "platform" {
  { "park_bench", at = "edge", every = 30 }, { "park_lamp", at = "edge", every = 25 },
  { "park_bench", at = "verge", every = 30 }, { "park_lamp", at = "verge", every = 25 },
}
map:road "railway=platform" { props = "platform" }

map:props "quay" {
  { "bollard", at = "edge", every = 10 }, { "crate|oil_drum|steel_crate", at = "middle", count = 2, per = 300 },
  { "bollard", at = "verge", side = "both", every = 10 },
}
map:road "man_made=quay" { props = "quay" }
map:land "landuse=port|harbour, industrial=port" { props = "quay" }
