-- The kinds of building, and what each is like unless a rule or a tag says otherwise.
-- docs/buildings.md explains the fields; the rooms are in rooms/.
local map = ...

local FLATS = {
  "livingroom", "bathroom", "kitchen", "bedroom", "hall", more = { "kidsbedroom", "closet", "bedroom" }, unit = 72,
  reach = 11,
}
local OFFICES = {
  "office", "washroom", "breakroom",
  more = { "office", "office", "meeting_room", "office", "washroom", "office", "janitor" }, reach = 7,
}
local TILED_ROOFS = pzc.mix { grey = 3, red = 3, brown = 3, rust = 2, green = 1, silver = 1 }
local MASONRY = pzc.mix { brick = 3, white_brick = 3, yellow_brick = 2, old_brick = 2, sandstone = 1, concrete = 1 }

---Storeys like those of the nearest building that says how many it has.
---@param otherwise integer
---@return fun(building: pzc.Feature): integer
local function like_neighbours(otherwise)
  return function(building)
    local neighbour = building:near("building:levels>=2 building:levels<=30", 40)[1]
    local levels = math.floor(neighbour and pzc.metres(neighbour["building:levels"]) or otherwise)
    return building.short_side >= 6 and levels or 1
  end
end

---@param area number
---@return fun(building: pzc.Feature): integer
local function two_storeys_from(area)
  return function(building)
    return building.area >= area and building.short_side >= 8 and 2 or 1
  end
end

---A wide building under a pitched roof would be mostly roof.
---@param building pzc.Feature
---@return string
local function pitched_if_narrow(building)
  return building.short_side > 18 and "flat" or building.short_side > 12 and "hipped" or "gabled"
end

---A tall single storey, unless the tags give it several.
---@param levels integer
---@param area number the least that is tall
---@return fun(building: pzc.Feature): integer
local function hall_of(levels, area)
  return function(building)
    local stacked = building:matches
      "building:levels>=2, num_floors>=2, height>=4.5 building=yes|retail|supermarket|commercial"
    return building.area >= area and not stacked and levels or 1
  end
end

-- Every other kind starts from this one.
map:kind "building" {
  levels = 1, wall = MASONRY, roof = TILED_ROOFS, flat_roof = "felt", roof_shape = pitched_if_narrow,
  door = "metal", home_door = "front", window = "metal", window_spacing = 3, stairs = "public", railing = "banister",
  rooms = { "stockroom", more = { "stockroom", "office" } }, room = "stockroom", hall = "corridor",
  spare_room = "janitor",
  bay = 1200, zombies = 3, props = "building",
  -- For a building that is given a yard.
  ["yard.front"] = 12, ["yard.side"] = 8, ["yard.back"] = 20, ["yard.fence"] = "vanilla-picket",
  ["yard.shed_chance"] = 1,
  ["yard.drive"] = true, ["yard.garden"] = true,
  -- And for one that is given a porch.
  ["porch.width"] = 3, ["porch.floor"] = "decking", ["porch.roof"] = "felt", ["porch.post"] = "post",
}

-- Homes

map:kind "house" {
  levels = function(house)
    return house.area >= 60 and house.area <= 220 and house.short_side >= 7 and house:random "storeys" < 0.2 and 2 or 1
  end,
  wall = pzc.mix { brick = 3, white_siding = 2, white_brick = 2, yellow_brick = 1, blue_siding = 1, planks = 1 },
  roof_shape = pzc.mix { gabled = 3, hipped = 1 },
  door = "front", window = pzc.mix { white_panes = 2, brown_panes = 1, white_sash = 1 }, stairs = "wooden",
  rooms = {
    "livingroom", "kitchen", "bathroom", "bedroom", "hall", "kidsbedroom", "lumber_room", "dining", "laundry",
    more = { "bedroom", "study", "lumber_room", "closet", "bedroom", "bathroom" }, reach = 9,
  },
  upper_rooms = { "bedroom", "bathroom", "kidsbedroom", more = { "bedroom", "study", "closet" }, reach = 7 },
  room = "cabin", hall = "hall", spare_room = "closet", bay = 320,
  home = true, zombies = 2, map_label = "Residential", props = "house",
}
map:kind "terrace" { like = "house", levels = two_storeys_from(0), roof_shape = "gabled", bay = 70 }
map:kind "flats" {
  levels = like_neighbours(3), window = "white_sash", rooms = FLATS, room = "cabin", hall = "landing",
  spare_room = "closet", bay = 260, home = true, zombies = 4, map_label = "Residential", props = "flats",
  wide_path = true,
}

-- Outbuildings

map:kind "shed" {
  wall = "planks", roof_shape = "gabled", door = "shed", window = "wooden", window_spacing = 4, stairs = "rough",
  rooms = { "shed", more = { "shed", "farmstorage" } }, room = "shed", hall = "shed", spare_room = "shed", zombies = 1,
  props = "shed",
}
map:kind "garage" { like = "shed", wall = MASONRY, door = "metal", rooms = { "garage" }, room = "garage", bay = 40 }
map:kind "garages" { like = "garage", roof_shape = "flat", bay = 30 }
map:kind "bathhouse" { like = "shed", wall = "logs", rooms = { "bathhouse", more = { "shed" } }, room = "bathhouse" }
map:kind "toilet" { like = "shed", rooms = { "privy", more = { "privy" } }, room = "privy", props = false }
map:kind "greenhouse" {
  like = "shed", wall = "glass", door = "glazed", roof = "white", roof_shape = "flat", flat_roof = "glass",
  rooms = { "greenhouse" }, room = "greenhouse", props = false,
}
map:kind "barn" {
  like = "shed", wall = pzc.mix { barn_boards = 1, planks = 2 }, roof_shape = pitched_if_narrow,
  rooms = { "barn", "farmstorage" }, upper_rooms = { "barn" }, room = "barn", props = "barn",
}

-- Trade. Above the ground floor there are flats.

map:kind "shop" {
  door = "shop", window = "sliding", window_spacing = 4, upper_rooms = FLATS, hall = "landing", bay = 700,
  rooms = { "generalstore", "stockroom", "washroom", "office" }, room = "generalstore",
  map_label = "RetailAndCommercial", props = "shop", wide_path = true,
}

for kind, rooms in pairs {
  grocery = { "grocery", "grocerystorage", "washroom", "office", "breakroom", "grocerystorage" },
  convenience = { "conveniencestore", "grocerystorage", "washroom" },
  bakery = { "bakery", "bakerykitchen", "washroom" },
  butcher = { "butcher", "restaurantkitchen", "washroom" },
  pharmacy = { "pharmacy", "pharmacystorage", "washroom" },
  liquor_shop = { "liquorstore", "stockroom", "washroom" },
  bookshop = { "bookstore", "stockroom", "washroom" },
  hardware_shop = { "toolstore", "toolstorestorage", "washroom", "office" },
  clothes_shop = { "clothingstore", "clothingstorage", "washroom" },
  electronics_shop = { "electronicstore", "stockroom", "washroom" },
  garden_shop = { "gardenstore", "stockroom", "washroom" },
  furniture_shop = { "furniturestore", "stockroom", "washroom", "office" },
  bank = { "bank", "office", "washroom", "stockroom", "office" },
  post_office = { "post", "poststorage", "washroom", "office" },
} do
  map:kind(kind) { like = "shop", rooms = rooms, room = rooms[1] }
end

-- A large shop with nothing above it is one tall floor. A row of small ones is divided.
for kind in ("grocery hardware_shop furniture_shop garden_shop electronics_shop"):gmatch "%S+" do
  map:kind(kind) {
    headroom = hall_of(2, 600),
    bay = function(shop) return not shop:matches "building:levels>=2, height>=7.5" and 100000 or nil end,
  }
end

-- The preset "fuel" gives it its pumps.
map:kind "fuel_station" { like = "convenience" }

map:kind "cafe" {
  like = "shop", rooms = { "cafe", "cafekitchen", "washroom", "stockroom" }, room = "cafe",
  map_label = "RestaurantsAndEntertainment",
}
map:kind "bar" { like = "cafe", rooms = { "bar", "washroom", "stockroom" }, room = "bar" }
map:kind "restaurant" {
  like = "cafe", rooms = { "restaurantdining", "restaurantkitchen", "washroom", "stockroom" },
  room = "restaurantdining",
}

map:kind "office" {
  levels = like_neighbours(2), door = "glazed", room = "office", upper_rooms = OFFICES,
  map_label = "RetailAndCommercial", props = "public", wide_path = true,
  rooms = { "office", "washroom", "lobby", "breakroom", more = OFFICES.more, reach = 7 },
}
map:kind "hotel" {
  like = "office", room = "motelroom", map_label = "Hospitality",
  rooms = {
    "lobby", "washroom", "motelroom", "hotel_dining", "restaurantkitchen", "laundry", more = { "motelroom" },
    reach = 6,
  },
  upper_rooms = {
    "motelroom", "bathroom", more = { "motelroom", "motelroom", "motelroom", "motelroom", "bathroom" }, reach = 6,
  },
}

-- Public buildings

map:kind "civic" {
  door = "glazed", levels = two_storeys_from(500), upper_rooms = OFFICES, map_label = "CommunityServices",
  rooms = { "assembly_hall", "washroom", "office", "lobby", "stockroom" }, room = "assembly_hall",
  props = "public", wide_path = true,
}
map:kind "library" { like = "civic", rooms = { "library", "office", "washroom" }, room = "library" }
map:kind "sports_hall" {
  like = "civic", levels = 1, headroom = hall_of(2, 150), bay = false,
  rooms = { "gym", "lockers", "washroom", "lockers" }, room = "gym",
}
map:kind "station" {
  like = "civic", levels = 1, headroom = hall_of(2, 250), bay = false,
  rooms = { "station_hall", "office", "washroom", "stockroom" }, room = "station_hall",
}
map:kind "school" {
  like = "civic", levels = two_storeys_from(300), room = "classroom", zombies = 4, props = "school",
  wing = function(school) return school.area >= 1600 and "large_gym" or "school_gym" end,
  rooms = {
    "classroom", "washroom", "office", "classroom", "cafeteria", "restaurantkitchen", "library",
    more = { "classroom", "classroom", "classroom", "washroom", "classroom", "janitor" }, reach = 8,
  },
  upper_rooms = {
    "classroom", "washroom", more = { "classroom", "classroom", "classroom", "office", "washroom" }, reach = 8,
  },
}
map:kind "kindergarten" {
  like = "civic", wall = pzc.mix { yellow_brick = 1, peach_brick = 1 }, room = "daycare", upper_rooms = false,
  props = "kindergarten",
  rooms = { "daycare", "washroom", "kitchen", "office", more = { "daycare", "daycare", "washroom" }, reach = 8 },
}
map:kind "clinic" {
  like = "civic", wall = "white_brick", room = "medical", map_label = "Medical", bay = 700, props = "clinic",
  rooms = {
    "medical", "waitingroom", "washroom", "medicalstorage", "office",
    more = { "medical", "hospitalroom", "washroom", "medical", "hospitalroom" }, reach = 6,
  },
  upper_rooms = {
    "hospitalroom", "washroom", "medical",
    more = { "hospitalroom", "hospitalroom", "washroom", "medical", "hospitalroom" }, reach = 6,
  },
}
map:kind "church" {
  like = "civic", levels = 1, wall = "church", door = "panelled", window = "wooden", roof_shape = "gabled", bay = false,
  rooms = { "church", "vestry" }, upper_rooms = { "assembly_hall", "vestry" }, room = "church",
  headroom = function(church) return hall_of(church.area >= 500 and 3 or 2, 80)(church) end, spire = "spire",
  window_spacing = 4,
  tower = function(church)
    local christian = (church.religion or "christian") == "christian"
      and not church:matches "building=mosque|synagogue|temple"
    return christian and church.area >= 80 and (church.area >= 300 and 4 or 3)
  end,
}
map:kind "police" {
  like = "civic", room = "policeoffice",
  rooms = {
    "policeoffice", "prisoncells", "washroom", "policestorage", "lobby", "policelocker", "prisoncells",
    more = { "policeoffice" }, reach = 6,
  },
}
map:kind "fire_station" {
  like = "civic", wall = "brick", door = "metal", room = "firegarage",
  rooms = { "firegarage", "firestorage", "washroom", "office", "breakroom", "dormitory" },
  upper_rooms = { "dormitory", "washroom", "breakroom", more = { "office", "dormitory" }, reach = 7 },
}

-- Industry

map:kind "warehouse" {
  wall = pzc.mix { sheet_metal = 2, concrete = 1, old_brick = 1 }, roof = "silver", window_spacing = 6,
  stairs = "steel",
  rooms = { "warehouse", "office", "washroom" }, upper_rooms = { "warehouse" }, room = "warehouse", bay = 2400,
  zombies = 2, map_label = "Industrial", headroom = hall_of(2, 300), props = "works",
}
map:kind "factory" {
  like = "warehouse", window_spacing = 3, room = "factory",
  rooms = { "factory", "factorystorage", "washroom", "office", "lockers", "breakroom" },
  upper_rooms = { "factory", "office", "washroom" },
}
map:kind "workshop" { like = "factory", rooms = { "mechanic", "office", "washroom" }, room = "mechanic" }

-- Towers. A narrow one has no room for stairs, and is one tall storey.

---@param tower pzc.Feature
---@return boolean
local function has_stairs(tower)
  return tower.short_side >= 6
end

map:kind "silo" {
  wall = "grey_metal", roof = "silver", roof_shape = "hipped", window_spacing = 0, headroom = 4, bay = false,
  rooms = { "silo" }, room = "silo", zombies = 0, props = false, map_label = "Industrial",
}
map:kind "tank" {
  like = "silo", wall = "white_metal", roof_shape = "flat", headroom = 2, rooms = { "tank" }, room = "tank",
}
map:kind "water_tower" {
  like = "tank", wall = "old_brick", crown = "grey_metal", roof_shape = "hipped", headroom = 5, zombies = 1,
}
map:kind "lighthouse" {
  like = "water_tower", wall = "white_plaster", crown = "glass", roof = "red", window_spacing = 6, stairs = "steel",
  rooms = { "tower_room" }, room = "tower_room", hall = "tower_room", spare_room = "tower_room",
  levels = function(tower) return has_stairs(tower) and 6 or 1 end,
  headroom = function(tower) return has_stairs(tower) and 1 or 5 end,
}

-- Who starts the game where, and how the zombies there are dressed.

for kind, people in pairs {
  police = { "policeofficer securityguard veteran", "Police" }, fire_station = { "fireofficer", "FireDept" },
  clinic = { "doctor nurse", "Doctor" }, pharmacy = { "nurse", "Pharmacist" }, school = { false, "School" },
  restaurant = { "chef burgerflipper", "Restaurant" }, cafe = { "chef burgerflipper", "Restaurant" },
  bar = { false, "Bar" },
  workshop = { "mechanics repairman", "CarRepair" }, factory = { "engineer metalworker electrician", "Factory" },
  warehouse = { "constructionworker carpenter", false }, barn = { "farmer rancher", "Farm" }, bank = { false, "Bank" },
  sports_hall = { "fitnessInstructor", false }, office = { false, "Offices" }, hotel = { false, false },
} do
  map:kind(kind) { professions = people[1], outfits = people[2] }
end
