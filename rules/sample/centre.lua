-- The four blocks round the crossroads: the square, shops, public buildings and flats.

local plots = require "plots"
local shapes = require "shapes"
local sheet = require "sheet"

local box, path = shapes.box, shapes.path
local SERVICE, FOOTWAY = { highway = "service", surface = "asphalt" }, { highway = "footway" }

plots.take(box(-112, -158, 226, 276))

---A building that only the point inside it explains, as mappers often leave shops.
---@param name string
---@param tags sample.Tags
---@param x number
---@param y number
---@param width number
---@param height number
local function premises(name, tags, x, y, width, height)
  sheet.area(name, { building = "yes" }, box(x, y, width, height))
  sheet.point(name .. "-sign", tags, { x + width / 2, y + height / 2 })
end

-- North-east: the square, and the church behind it.
sheet.area("square", { place = "square", name = "Market Square" }, box(7, -52, 51, 46))
for x = 18.5, 48.5, 10 do
  sheet.point("bench-", { amenity = "bench" }, { x, -47.5 })
  sheet.point("tree-", { natural = "tree", leaf_type = "broadleaved" }, { x, -54.5 })
end
sheet.area("village-hall", {
  building = "office", office = "government", name = "Village Hall", ["building:levels"] = 2,
  ["roof:shape"] = "hipped", ["roof:colour"] = "green", ["pz:wall"] = "sandstone",
}, box(61, -46, 14, 30))
sheet.area("cafe", { building = "yes", amenity = "cafe", name = "The Samovar", ["pz:style"] = "tilezed:Diner" },
  box(12, -72, 16, 12))
sheet.area("bank", { building = "commercial", amenity = "bank", ["pz:style"] = "tilezed:Bank" }, box(88, -22, 18, 13))
premises("post-office", { amenity = "post_office" }, 38, -72, 15, 11)

sheet.area("churchyard", { landuse = "religious" }, box(10, -152, 78, 62))
sheet.loop("churchyard-wall", { barrier = "wall", material = "brick" }, box(10, -152, 78, 62))
sheet.point("churchyard-gate", { barrier = "gate" }, { 10, -121 })
sheet.line("church-path", FOOTWAY, path(0, -121, 10, -121, 30, -121))
sheet.area("church", {
  building = "church", amenity = "place_of_worship", religion = "christian", name = "Church of the Meadows",
  height = "9 m", ["roof:shape"] = "gabled", ["roof:colour"] = "blue",
}, path(30, -127, 46, -127, 46, -133, 56, -133, 56, -127, 64, -127, 64, -115, 56, -115, 56, -109, 46, -109, 46, -115,
  30, -115))

-- North-west: shops, the hotel and the school.
sheet.area("supermarket", { building = "retail", shop = "supermarket", name = "Produkty", ["roof:shape"] = "flat" },
  box(-36, -34, 26, 24))
sheet.area("car-park", { amenity = "parking", surface = "asphalt" }, box(-76, -27, 36, 17))
sheet.line("car-park-entry", SERVICE, path(-58, 0, -58, -10))
premises("bakery", { shop = "bakery", name = "Warm Loaf" }, -22, -50, 12, 10)
premises("pharmacy", { amenity = "pharmacy" }, -22, -66, 12, 11)
premises("hardware", { shop = "hardware", name = "Nail and Rope" }, -26, -86, 16, 14)
sheet.area("hotel", {
  building = "hotel", tourism = "hotel", name = "Hotel Nowhere", ["building:levels"] = 3,
  ["pz:wall"] = "set:walls_exterior_house_02_36", ["roof:shape"] = "hipped", ["roof:colour"] = "#7a3b2e",
}, path(-110, -42, -98, -42, -98, -22, -82, -22, -82, -10, -110, -10))

sheet.area("school-grounds", { amenity = "school", name = "Village School" }, box(-110, -156, 100, 62))
sheet.loop("school-fence", { barrier = "fence", fence_type = "railing", material = "metal", colour = "black" },
  box(-110, -156, 100, 62))
sheet.point("school-gate", { barrier = "gate", width = 4 }, { -10, -125 })
sheet.line("school-path", FOOTWAY, path(0, -125, -10, -125, -44, -125))
sheet.area("school", { building = "school", ["building:levels"] = 2, ["pz:wall"] = "walls_exterior_house_01_4" },
  path(-58, -148, -22, -148, -22, -136, -44, -136, -44, -114, -22, -114, -22, -102, -58, -102))
sheet.area("pitch", { leisure = "pitch", sport = "soccer" }, box(-102, -148, 30, 46))

-- South-west: services, a terrace and the kindergarten.
sheet.area("clinic", { building = "yes", amenity = "clinic", ["building:levels"] = 2, ["pz:wall"] = "white_brick" },
  box(-36, 11, 25, 14))
sheet.area("police", { building = "yes", amenity = "police", ["pz:style"] = "tilezed:Police" }, box(-66, 11, 18, 13))
sheet.area("police-cars", { ["pz:zone"] = "Vehicle", ["pz:vehicles"] = "police", ["pz:direction"] = "N" },
  box(-74, 11, 6, 5))
sheet.area("fire-station", { building = "fire_station", amenity = "fire_station", ["roof:colour"] = "red" },
  box(-108, 18, 24, 17))
sheet.area("fire-apron", { highway = "service", area = "yes", surface = "concrete" }, box(-108, 3, 24, 15))
for number = 0, 4 do
  sheet.area("terrace-", { building = "terrace", ["building:levels"] = 2, ["pz:wall"] = "old_brick" },
    box(-22, 38 + 7 * number, 11, 7))
end
sheet.area("kindergarten-grounds", { amenity = "kindergarten", name = "Little Birch" }, box(-78, 80, 68, 36))
sheet.loop("kindergarten-fence", { barrier = "fence", ["pz:fence"] = "vanilla-short-picket", ["pz:posts"] = 4 },
  box(-78, 80, 68, 36))
sheet.line("kindergarten-path", FOOTWAY, path(0, 97, -10, 97, -18, 97))
sheet.point("kindergarten-gate", { barrier = "gate" }, { -10, 97 })
sheet.area("kindergarten", { building = "kindergarten", ["roof:shape"] = "hipped", ["roof:colour"] = "red" },
  path(-46, 85, -18, 85, -18, 110, -30, 110, -30, 97, -46, 97))
sheet.area("playground", { leisure = "playground" }, box(-70, 88, 16, 14))
sheet.area("park", { leisure = "park", name = "Birch Garden" }, box(-108, 42, 70, 32))

-- South-east: flats and their garages.
sheet.area("courtyard-flats", { building = "apartments", ["building:levels"] = 3, ["roof:shape"] = "flat" },
  box(12, 12, 42, 40), box(23, 23, 20, 18))
sheet.point("corner-cafe", { amenity = "cafe" }, { 16, 16 })
sheet.point("corner-bookshop", { shop = "books" }, { 30, 16 })
sheet.point("corner-butcher", { shop = "butcher" }, { 44, 16 })
sheet.area("tall-flats", { building = "apartments", ["building:levels"] = 5, ["pz:wall"] = "concrete" },
  box(14, 74, 48, 13))
sheet.area("low-flats", { building = "apartments", height = 6.5, ["roof:shape"] = "gabled" }, box(14, 100, 32, 12))
premises("clothes", { shop = "clothes" }, 62, 10, 13, 11)
sheet.area("grocer", { building = "yes", shop = "convenience", name = "Corner Shop" }, box(94, 10, 14, 10))
sheet.line("flats-drive", SERVICE, path(0, 64, 84, 64))
sheet.line("garage-drive", SERVICE, path(84, 0, 84, 64, 84, 112))
sheet.area("garage-row", { building = "garages" }, box(89, 36, 7, 40))
for number = 0, 5 do
  sheet.area("lock-up-", { building = "garage" }, box(89, 84 + 4 * number, 7, 4))
end
sheet.area("flats-parking", { amenity = "parking", ["pz:vehicles"] = "bad" }, box(58, 56, 21, 6))
sheet.line("flats-hedge", { barrier = "hedge" }, path(10, 70, 10, 116, 70, 116))
