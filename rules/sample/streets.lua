-- The village's streets, the bridge, and what stands beside them.

local countryside = require "countryside"
local plots = require "plots"
local shapes = require "shapes"
local sheet = require "sheet"

local path = shapes.path

---The streets that houses are built along.
---@type { name: string, path: sample.Path }[]
local streets = {}

---@param tags table<string, string>
---@param points sample.Path
local function street(tags, points)
  sheet.line(tags.name:lower():gsub(" ", "-"), tags, points)
  streets[#streets + 1] = { name = tags.name, path = points }
  for i = 2, #points do
    plots.take({ points[i - 1], points[i] }, 5)
  end
end

street({ highway = "secondary", name = "High Street", surface = "asphalt", sidewalk = "both", lit = "yes" },
  path(0, -340, 0, -250, 0, 0, 0, 220))
street({ highway = "tertiary", name = "Market Road", surface = "asphalt" },
  path(-370, 0, -300, 0, -160, 0, 0, 0, 160, 0, 270, 0))
street({ highway = "residential", name = "Orchard Street" }, path(-160, -250, -160, 0, -160, 220))
street({ highway = "residential", name = "Pond Street" }, path(160, -250, 160, 0, 160, 220))
street({ highway = "residential", name = "North Lane", surface = "gravel" },
  path(-284, -244, -220, -250, -160, -250, 0, -250, 160, -250))
street({ highway = "residential", name = "River Street" },
  path(-290, 196, -225, 212, -160, 220, 0, 220, 160, 220, 230, 210))
street({ highway = "residential", name = "West End", surface = "ground" },
  path(-284, -244, -294, -170, -300, -90, -300, 0))

local BRIDGE_REACH = 28
local north_bank, south_bank = countryside.river(0)[2] - BRIDGE_REACH, countryside.river(0)[2] + BRIDGE_REACH
local HIGHWAY = { highway = "secondary", surface = "asphalt" }
sheet.line("north-road", HIGHWAY, shapes.join(countryside.north, path(0, -500, 0, -400, 0, -340)))
sheet.line("bridge-approach", HIGHWAY, plots.take(path(0, 220, 0, north_bank), 10))
sheet.line("bridge", { highway = "secondary", surface = "asphalt", bridge = "yes", layer = 1, name = "Fable Bridge" },
  path(0, north_bank, 0, south_bank))
sheet.line("south-road", HIGHWAY, shapes.join(path(0, south_bank), countryside.south))
sheet.line("west-road", { highway = "tertiary" }, shapes.join(countryside.west, path(-370, 0)))
sheet.line("east-road", { highway = "tertiary" }, shapes.join(path(270, 0), countryside.east))
sheet.point("level-crossing", { railway = "level_crossing" }, { 0, -500 })

for _, point in ipairs(path(0, -12, 0, 12, -14, 0, 14, 0, 0, -104)) do
  sheet.point("crossing-", { highway = "crossing", crossing = "marked" }, point)
end
for y = -230, 210, 40 do
  sheet.point("lamp-", { highway = "street_lamp" }, { y % 80 == 10 and 6.5 or -6.5, y + 8.5 })
end
sheet.point("bus-stop", { highway = "bus_stop", name = "Market Square", shelter = "yes", bench = "yes" },
  { 7.5, -30.5 })
sheet.line("poplars", { natural = "tree_row" }, path(-10, -480, -10, -412))

return streets
