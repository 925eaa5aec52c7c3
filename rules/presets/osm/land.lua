-- Land use and what grows on it. Densities are plants on 100 square metres.
local map = ...

map:background {
  ground = "grass", patches = "dry_grass", type = "FarmLand",
  tree = "tree", trees = 0.03, shrub = "bush", shrubs = 0.2, herb = "grass", herbs = 18,
  clumps = 0.8, clump_herb = "long_grass", odd_herb = "weeds",
}
map:land "*" { tree = "tree", shrub = "bush", herb = "grass" }

map:land "landuse=residential|farmyard|religious|education|institutional|civic_admin" {
  ground = "grass", patches = "lush_grass", trees = 0.35, shrubs = 0.5, herb = "short_grass", herbs = 20,
}
map:land "amenity=school|kindergarten|college|university|hospital|clinic|place_of_worship" {
  ground = "lush_grass", trees = 0.5, shrub = "garden_bush", shrubs = 0.4,
}
map:land "landuse=grass|village_green|recreation_ground|greenfield, leisure=common|golf_course|dog_park" {
  ground = "lush_grass", herb = "short_grass", herbs = 15,
}
map:land "leisure=park|garden, tourism=camp_site|picnic_site" {
  ground = "lush_grass", trees = 1.2, shrub = "garden_bush", shrubs = 1, herb = "flowers", herbs = 3,
}
map:land "landuse=flowerbed" { ground = "grassy_dirt", herb = "flowers", herbs = 80 }
map:land "landuse=cemetery, amenity=grave_yard" { ground = "lush_grass", trees = 2.5, herb = "flowers", herbs = 6 }
map:land "leisure=pitch|stadium|sports_centre, leisure=track area=yes, leisure=track type=multipolygon" {
  ground = "lush_grass",
}
map:land "landcover=grass, highway=services|rest_area|traffic_island @closed, leisure=fitness_station @closed" {
  ground = "lush_grass", herb = "short_grass", herbs = 15,
}
map:land "leisure=playground, natural=sand|beach|dune, golf=bunker" { ground = "sand" }

local PLAYED_ON = "leisure=pitch|playground|fitness_station surface=%s @closed, leisure=track surface=%s area=yes, "
  .. "leisure=track surface=%s type=multipolygon"
for _, surface in ipairs {
  { "asphalt|paved|acrylic", "smooth_asphalt" }, { "concrete", "concrete" }, { "paving_stones", "paving_stones" },
  { "tartan|rubber", "brick_paving" }, { "clay", "clay" }, { "sand", "sand" },
  { "dirt|ground|earth|woodchips", "dirt" }, { "gravel|fine_gravel|compacted", "gravel" },
  { "grass|artificial_turf", "lush_grass" },
} do
  map:land((PLAYED_ON:gsub("%%s", surface[1]))) { ground = surface[2] }
end

map:land "landuse=meadow, natural=grassland" {
  ground = "grass", patches = "lush_grass", shrubs = 0.15, herb = "long_grass", herbs = 35,
  clumps = 0.7, clump_herb = "tall_grass", odd_herb = "wild_flowers",
}
map:land "landuse=farmland|greenhouse_horticulture" { ground = "dirt" }
map:land "landuse=farmland" (function(field)
  local draw = field:random "crop"
  if not field.crop and draw < 0.75 then -- the rest lie fallow
    return { herb = draw < 0.25 and "maize" or "dry_grass", herbs = 70, herb_rows = 2 }
  end
end)
map:land "landuse=farmland crop" { herb = "grass", herbs = 70, herb_rows = 2 }
map:land "landuse=farmland crop=maize|corn|sunflower" { herb = "maize" }
map:land "landuse=farmland crop=wheat|rye|barley|oat|cereal|grass" { ground = "dry_grass", herb = "dry_grass" }
map:land "landuse=allotments|plant_nursery, allotments=plot" {
  ground = "lush_grass", patches = "grassy_dirt", trees = 0.6, shrub = "garden_bush", shrubs = 2, herb = "flowers",
  herbs = 4,
}
map:land "landuse=orchard" { ground = "lush_grass", tree_rows = 6, herb = "short_grass", herbs = 20 }
map:land "landuse=vineyard" { ground = "grassy_dirt", herb = "garden_bush", herbs = 85, herb_rows = 3 }

map:land "landuse=forest, natural=wood" {
  ground = "lush_grass", trees = 14, shrubs = 4, herb = "fern", herbs = 10, clumps = 0.4, odd_herb = "deadwood",
  fringe = "bush",
}
map:land "natural=scrub|heath" {
  ground = "grass", patches = "dry_grass", trees = 1.5, shrubs = 14, herbs = 20, clumps = 1, odd_herb = "weeds",
}
map:land "natural=wetland" {
  ground = "lush_grass", patches = "clay", shrubs = 4, herb = "reeds", herbs = 45, clumps = 0.8, clump_herb = "rushes",
}
map:land "landuse=basin, natural=water water=basin" (function(basin)
  local dry = basin.intermittent == "yes" or not basin.intermittent and basin:matches "basin=detention|infiltration"
  return dry and { ground = "lush_grass", patches = "clay", herb = "long_grass", herbs = 30 } or nil
end)
map:land "landcover=trees" { ground = "lush_grass", trees = 8, shrubs = 2 }
map:land "power=substation|sub_station|plant @closed" { ground = "gravel" }
map:land "natural=mud" { ground = "clay" }
map:land "natural=bare_rock|scree|shingle, landuse=quarry" { ground = "stones" }

map:land "landuse=industrial|garages|depot|port|military" {
  ground = "dry_grass", patches = "gravel", herb = "dry_grass", herbs = 8,
}
map:land "landuse=railway" { ground = "gravel" }
map:land "landuse=commercial|retail" { ground = "concrete" }
map:land "landuse=construction|brownfield|landfill" {
  ground = "grassy_dirt", patches = "dirt", shrubs = 1, herb = "dry_grass", herbs = 10,
}

map:land "area=no" { skip = "it is a line, and has no inside" }

-- Generated yards stop at land that is used for anything else.
map:land "*" { no_yards = true }
map:land "landuse=residential|farmyard|allotments|grass|meadow|orchard|village_green, leisure=garden, allotments=plot" {
  no_yards = false,
}
map:land "natural=grassland|scrub|heath" { no_yards = false }

map:object "*" { spacing = 6 }
map:object "natural=tree|tree_row" { plant = "tree" }
map:object "natural=shrub" { plant = "bush" }
