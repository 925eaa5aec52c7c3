-- What makes a road a street: pavements, lines, lamps, and whatever else is mapped beside it.
local map = ...

map:road "*" { kerb = "stone", lamp_spacing = 30, corner = 4 }
map:road "highway=service" { corner = 2.5 }
map:road "service=driveway, footway=crossing, cycleway=crossing, path=crossing" { drops_kerb = true, corner = false }
map:road "oneway=yes|-1, junction=roundabout|circular, highway=motorway oneway!=no" { one_way = true }
map:road "highway=motorway|trunk|primary|secondary|tertiary" { median = "lush_grass" }
map:road "highway lanes" { lanes = pzc.tag("lanes", function(text) return math.tointeger(tonumber(text)) end) }

local PAVED = "surface!=unpaved|gravel|fine_gravel|compacted|ground|dirt|earth|sand|grass|sett|cobblestone"
map:road("highway=motorway|trunk|primary|secondary|tertiary lanes!=1 oneway!=yes " .. PAVED) {
  centre_line = "faded_white",
}
map:road("highway lanes>=2 highway!=service|track " .. PAVED) { centre_line = "faded_white" }
map:road("highway=primary|secondary|tertiary|residential|unclassified !junction " .. PAVED) {
  stop_line = "broad_white",
}
map:road "*" { lane_line = "faded_white" }
map:road "lanes>=4, overtaking=no" { double_line = true }
map:road "lane_markings=no" { centre_line = false, stop_line = false }

map:turning "highway=turning_circle" { radius = 8 }
map:turning "highway=turning_loop" { radius = 10, island = "lush_grass" }
map:turning "highway=mini_roundabout" { radius = 7, island = "pavement" }

---The most exact tag counts. A pavement that is "separate" is a way of its own.
---@param road pzc.Feature
---@param side string
---@return boolean
local function has_pavement(road, side)
  local value = road["sidewalk:" .. side] or road["sidewalk:both"] or road.sidewalk
  return value == "yes" or value == "both" or value == side
end

for _, key in ipairs { "sidewalk", "sidewalk:both", "sidewalk:left", "sidewalk:right" } do
  map:road "highway" {
    pavement = pzc.tag(key, function(_, road)
      return (has_pavement(road, "left") or has_pavement(road, "right")) and 2 or 0
    end),
    pavement_side = pzc.tag(key, function(_, road)
      local left, right = has_pavement(road, "left"), has_pavement(road, "right")
      return left == right and "both" or left and "left" or "right"
    end),
  }
end
map:road "highway=footway footway=sidewalk" { raised = true }
map:road "highway=primary|secondary|tertiary|residential|living_street|unclassified|pedestrian lit" {
  lamp = "street_lamp",
}

map:crossing "highway=crossing crossing!=no|unmarked|informal crossing:markings!=no @shape=point" {
  marking = "broad_white",
}

map:fixture "*" { spacing = 6 }
map:fixture "highway=street_lamp" { item = "street_lamp" }
map:fixture "amenity=bench, highway=bus_stop" { item = "park_bench" }
map:fixture "highway=bus_stop shelter, amenity=shelter @shape=point" { item = "bus_shelter" }
map:fixture "highway=traffic_signals" { item = "traffic_light", corners = true }
map:fixture "railway=level_crossing" { item = "crossing_signal" }
map:fixture "power=pole, man_made=utility_pole" { item = "power_pole" }
map:fixture "man_made=flagpole" { item = "flag_pole" }
map:fixture "barrier=bollard @shape=point" { item = "bollard" }
map:fixture "barrier=block @shape=point" { item = "road_block" }
map:fixture "amenity=telephone" { item = "pay_phone" }
map:fixture "vending=parking_tickets" { item = "parking_meter" }
map:fixture "vending=newspapers" { item = "news_box" }
map:fixture "man_made=water_well" { item = "well" }
map:fixture "amenity=fountain @shape=point" { item = "fountain" }
map:fixture "playground=swing|basketswing" { item = "swing" }
map:fixture "playground=slide" { item = "slide" }
map:fixture "playground=roundabout" { item = "roundabout" }
map:fixture "playground=structure|playhouse|climbingframe" { item = "play_castle" }
map:fixture "historic=wayside_cross" { item = "grave_cross" }
map:fixture "golf=pin" { item = "golf_flag" }
map:fixture "amenity=waste_basket" { item = "street_bin" }
map:fixture "amenity=waste_disposal|recycling @shape=point" { item = "skip" }
map:fixture "amenity=post_box" { item = "post_box" }
map:fixture "leisure=picnic_table, tourism=picnic_site" { item = "picnic_table" }
map:fixture "leisure=playground" { item = "slide" }
map:fixture "emergency=fire_hydrant fire_hydrant:type=pillar" { item = "hydrant" }
map:fixture "highway=stop" { item = "stop_sign" }
map:fixture "historic=monument, historic=memorial memorial!=plaque|stolperstein, artwork_type=statue|sculpture" {
  item = "statue",
}
map:fixture "landuse=cemetery, amenity=grave_yard" {
  item = pzc.mix { grave = 2, arched_grave = 1, old_grave = 1, wooden_grave = 1 }, rows = true, spacing = 3,
  walks = "gravel",
}
