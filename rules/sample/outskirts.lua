-- Round the houses: the station and works, the farm, the pond and its stream, gardens and graves.

local countryside = require "countryside"
local plots = require "plots"
local shapes = require "shapes"
local sheet = require "sheet"

local box, path = shapes.box, shapes.path
local FOOTPATH = { highway = "path" }

sheet.area("village", { landuse = "residential", name = "Sample Village (invented)" }, path(
  -60, -345, 60, -345, 70, -305, 215, -305, 222, -60, 275, -55, 275, 55, 222, 60, 245, 255, 160, 272, -160, 272,
  -305, 240, -290, 145, -220, 150, -220, 56, -375, 56, -375, -56, -356, -60, -338, -262, -290, -300, -70, -305))
sheet.point("village-name", { place = "village", name = "Sample Village" }, { 30, -28 })

-- By the railway.
sheet.line("works-road", { highway = "service", surface = "concrete", width = 6 }, path(0, -400, 40, -400, 200, -400))
sheet.area("works", { landuse = "industrial", name = "Flax Works" }, box(24, -478, 196, 112))
sheet.loop("works-fence", {
  barrier = "fence", fence_type = "chain_link", ["pz:fence"] = "vanilla-tall-wire", ["pz:posts"] = 6,
}, box(24, -478, 196, 112))
sheet.point("works-gate", { barrier = "gate", width = 4 }, { 24, -400 })
sheet.area("factory", { building = "industrial", man_made = "works", height = 7, ["roof:shape"] = "flat" },
  path(40, -468, 120, -468, 120, -408, 92, -408, 92, -436, 40, -436))
sheet.area("warehouse", { building = "warehouse", ["roof:shape"] = "gabled", ["roof:colour"] = "silver" },
  box(140, -430, 54, 22))
sheet.area("works-office", { building = "office", ["building:levels"] = 2 }, box(40, -392, 22, 12))
sheet.area("wrecks", { ["pz:zone"] = "Vehicle", ["pz:vehicles"] = "junkyard", ["pz:direction"] = "E" },
  box(170, -392, 5, 18))
sheet.area("platform", { railway = "platform" }, box(-130, -497, 100, 5))
sheet.area("station", { building = "train_station", name = "Sample Halt", ["roof:shape"] = "hipped" },
  box(-92, -490, 24, 10))
sheet.line("station-road", { highway = "service" }, path(-80, -400, -80, -478))

sheet.point("water-tower", { man_made = "water_tower" }, { -40, -460 })
sheet.area("hospital", { building = "hospital", ["building:levels"] = 3, name = "Cottage Hospital" },
  box(-180, -432, 76, 20))
sheet.area("tennis-court", { leisure = "pitch", sport = "tennis", surface = "clay" }, box(-170, -390, 30, 16))
sheet.area("basketball-court", { leisure = "pitch", sport = "basketball", surface = "asphalt" },
  box(-132, -390, 26, 16))
sheet.point("signals", { highway = "traffic_signals" }, { 0, 0 })

-- On the river.
local bank = countryside.river(120)[2] - 15
sheet.area("quay", { man_made = "quay" }, box(100, bank - 8, 40, 12))
sheet.area("lighthouse", { man_made = "lighthouse" }, box(146, bank - 16, 7, 7))

-- The farm.
sheet.line("farm-road", { highway = "unclassified", surface = "gravel" },
  path(0, -400, -80, -400, -230, -400, -340, -408))
sheet.area("farmyard", { landuse = "farmyard", name = "Tall Tale Farm" }, box(-350, -470, 150, 100))
sheet.area("barn", { building = "barn", ["roof:shape"] = "gabled", ["pz:style"] = "tilezed:Barn" },
  box(-330, -436, 40, 16))
sheet.area("cowshed", { building = "cowshed" }, box(-270, -462, 14, 48))
sheet.area("silo", { man_made = "silo" }, box(-286, -434, 6, 6))
sheet.area("farmhouse", { building = "farm", ["building:levels"] = 2 }, box(-232, -422, 13, 11))
sheet.area("paddock", { landuse = "meadow" }, path(-420, -360, -210, -360, -210, -320, -330, -316, -420, -280))
sheet.loop("paddock-fence", { barrier = "fence", fence_type = "split_rail", material = "wood" },
  path(-420, -360, -210, -360, -210, -320, -330, -316, -420, -280))
sheet.point("paddock-gate", { barrier = "gate" }, { -280, -360 })

-- The pond drains to the river, under the east road.
sheet.area("pond", { natural = "water", water = "pond", name = "Mill Pond" }, shapes.blob(318, -190, 46, 62))
sheet.areas("pond-woods", { natural = "wood" }, shapes.blob(330, -385, 75, 78), shapes.blob(388, 150, 28, 85))
sheet.line("pond-path", FOOTPATH, path(160, -250, 215, -246, 248, -225, 258, -190))
sheet.point("pond-bench", { amenity = "bench" }, { 255.5, -186.5 })

---@param y number
---@return sample.Point
local function stream(y)
  return { 322 + 12 * math.sin(y / 45) + 5 * math.sin(y / 17), y }
end
local mouth = countryside.river(stream(countryside.river(322)[2])[1])[2]
local STREAM = { waterway = "stream", name = "Mill Brook" }
sheet.line("stream-", STREAM, shapes.trace(stream, -150, -6, 12))
sheet.line("culvert", { waterway = "stream", tunnel = "culvert", layer = -1 }, { stream(-6), stream(6) })
sheet.line("stream-", STREAM, shapes.trace(stream, 6, mouth, 12))

local ford = stream(210)[1]
sheet.line("brook-path-", FOOTPATH, path(230, 210, ford - 5, 210))
sheet.line("footbridge", { highway = "footway", bridge = "yes", surface = "wood" }, path(ford - 5, 210, ford + 5, 210))
sheet.line("brook-path-", FOOTPATH, path(ford + 5, 210, 344, 190, 348, 90, 356, 0))
sheet.area("marsh", { natural = "wetland", wetland = "reedbed" }, shapes.blob(272, 130, 24, 44))

-- Gardens and graves.
sheet.area("orchard", { landuse = "orchard", trees = "apple_trees" }, plots.take(box(-108, -210, 56, 44)))
sheet.area("old-orchard", { landuse = "orchard" }, path(-436, -262, -356, -262, -372, -72, -436, -72))
sheet.area("allotments", { landuse = "allotments" }, plots.take(box(-340, 64, 112, 76)))
sheet.line("allotments-track", { highway = "track" }, plots.take(path(-300, 0, -300, 132), 3))
for y = 72, 120, 24 do
  sheet.area("allotment-shed-", { building = "shed" }, box(-308, y, 3, 3))
  sheet.area("allotment-shed-", { building = "yes" }, box(-294, y + 8, 4, 3))
end
sheet.area("cemetery", { landuse = "cemetery", name = "Quiet Hill" }, box(-432, 70, 70, 90))
sheet.loop("cemetery-fence", { barrier = "fence", ["pz:fence"] = "vanilla-black-metal" }, box(-432, 70, 70, 90))
sheet.line("cemetery-path", { highway = "footway", surface = "gravel" }, path(-397, 0, -397, 70, -397, 150))
sheet.point("cemetery-gate", { barrier = "gate" }, { -397, 70 })
sheet.area("campsite", { ["pz:zone"] = "TrailerPark", tourism = "camp_site" }, shapes.blob(-385, 215, 40, 28))

-- The fuel station, on the north road.
sheet.area("fuel-station", { amenity = "fuel", name = "Last Drop", surface = "concrete" }, box(3, -388, 19, 36))
sheet.area("fuel-canopy", { building = "roof" }, box(7, -376, 11, 12))
