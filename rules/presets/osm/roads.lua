-- Roads, paths and paved areas. Widths are in metres.
local map = ...

local STREETS = "motorway|trunk|primary|secondary|tertiary|unclassified|residential|living_street"
map:streets("highway=" .. STREETS .. " !tunnel !area")

-- A value of highway that is not listed below still makes a modest road.
map:road "highway highway!=services|rest_area|traffic_island" { class = "lane" }
map:road "*" { width = 4, surface = "worn_asphalt", paving = "pavement" }

map:road "highway=motorway|trunk" { class = "main", width = 10, surface = "asphalt" }
map:road "highway=primary" { class = "main", width = 9, surface = "asphalt" }
map:road "highway=secondary" { class = "main", width = 8, surface = "asphalt" }
map:road "highway=tertiary" { class = "street", width = 7, surface = "asphalt" }
map:road "highway=motorway_link|trunk_link|primary_link|secondary_link|tertiary_link" {
  class = "street", width = 5, surface = "asphalt",
}
map:road "highway=residential|unclassified" { class = "street", width = 6 }
map:road "highway=living_street" { class = "street", width = 5 }
map:road "highway=pedestrian" { class = "lane", width = 5, surface = "paving_stones" }
map:road "highway=service service=driveway|alley" { width = 3 }
map:road "highway=track" { class = "track", width = 3, surface = "dirt" }
map:road "highway=track tracktype=grade1|grade2" { surface = "gravel" }
map:road "highway=footway|steps|platform" { class = "path", width = 2, surface = "pavement" }
map:road "highway=cycleway" { class = "path", width = 2, surface = "smooth_asphalt" }
map:road "highway=path|bridleway" { class = "path", width = 1, surface = "dirt" }

map:road "railway=rail|light_rail|narrow_gauge|preserved|funicular, railway=subway !layer, railway=subway layer>=0" {
  class = "track", width = 4, surface = "stones", rails = "standard",
}
map:road "railway=subway tunnel=no" { class = "track", width = 4, surface = "stones", rails = "standard" }
map:road "railway=tram" { class = "track", width = 3, surface = "concrete", rails = "standard" }
map:road "leisure=track area!=yes type!=multipolygon" { class = "path", width = 4, surface = "brick_paving" }
map:road "aeroway=runway" { class = "lane", width = 30, surface = "concrete" }
map:road "aeroway=taxiway" { class = "lane", width = 12, surface = "concrete" }
map:road "man_made=pier" { class = "path", width = 2, surface = "decking", bridge = true }
map:road "waterway=dam, man_made=quay" { class = "path", width = 5, surface = "concrete" }
map:road "man_made=breakwater|groyne" { class = "path", width = 3, surface = "stones" }

-- A closed way is a ring road unless it says that it is an area.
map:road "highway area=yes, highway @shape=area !junction, man_made=pier @closed" { area = true }
map:road "waterway=dam @closed, man_made=breakwater|groyne|quay @closed, aeroway=runway|taxiway area=yes" {
  area = true,
}
map:road "highway=residential|unclassified|tertiary|secondary|primary !area !type" { area = false }
map:road "amenity=parking|fuel|bus_station, aeroway=apron|helipad" { class = "lane", area = true }
map:road "place=square, amenity=marketplace, railway=platform @closed" {
  class = "path", area = true, surface = "paving_stones",
}
map:road "railway=platform @closed=no, public_transport=platform !highway !railway" {
  class = "path", width = 3, surface = "paving_stones", area = function(platform) return platform.closed end,
}
map:road "area=no" { area = false }

map:road "tunnel=building_passage, covered=yes|arcade|colonnade highway !area" { passage = true }

map:road "highway=unclassified|track, railway=rail" { verge = "long_grass" }

local SURFACES = {
  asphalt = "asphalt|chipseal|paved|tartan",
  concrete = "concrete|concrete:plates|concrete:lanes|metal",
  paving_stones = "paving_stones|grass_paver|stone|tiles",
  brick_paving = "bricks|brick",
  cobbles = "sett|cobblestone|unhewn_cobblestone|cobblestone:flattened",
  gravel = "gravel|fine_gravel|compacted|pebblestone|unpaved",
  dirt = "ground|dirt|earth|mud|soil|woodchips",
  grassy_dirt = "grass",
  sand = "sand",
  clay = "clay",
  decking = "wood",
}

local surfaces = {}
for style, tag_values in pairs(SURFACES) do
  for value in tag_values:gmatch "[^|]+" do
    surfaces[value] = style
  end
end

---@param text string
---@return number?
local function width_of_lanes(text)
  local lanes = pzc.metres(text)
  return lanes and lanes >= 1 and lanes * 3 + 1 or nil
end

map:road "highway lanes" { width = pzc.tag("lanes", width_of_lanes) }
map:road "highway !area, aeroway, leisure=track, waterway=dam, man_made=pier|breakwater|groyne" {
  width = pzc.tag "width",
}
map:road "*" { surface = pzc.tag("surface", surfaces), bridge = pzc.tag "bridge" }
