-- Which outlines are buildings, what kind each is, and what its tags say about its looks.
local map = ...

---Turns { result = "value|value" } round, into a table by value.
---@param groups table<string, string>
---@return table<string, any>
local function by_value(groups)
  local results = {}
  for result, tag_values in pairs(groups) do
    for value in tag_values:gmatch "[^|]+" do
      results[value] = result
    end
  end
  return results
end

local BUILDINGS = by_value {
  house = "house|detached|semidetached_house|bungalow|cabin|farm|villa|allotment_house|static_caravan|houseboat",
  terrace = "terrace", flats = "apartments|dormitory|barracks", hotel = "hotel",
  shed = "shed|hut|service|transformer_tower|guardhouse|container|outbuilding|boathouse|ruins|bunker",
  silo = "silo", tank = "storage_tank|digester|slurry_tank", water_tower = "water_tower|tower",
  lighthouse = "lighthouse", station = "train_station",
  garage = "garage", garages = "garages", toilet = "toilets", bathhouse = "sauna|bathhouse",
  greenhouse = "greenhouse|conservatory|glasshouse", barn = "barn|farm_auxiliary|stable|cowshed|sty|livestock",
  shop = "retail", grocery = "supermarket", convenience = "kiosk", office = "office|commercial|government",
  school = "school|college|university", kindergarten = "kindergarten", clinic = "hospital|clinic",
  church = "church|chapel|cathedral|mosque|synagogue|temple|shrine|religious", fire_station = "fire_station",
  civic = "civic|public|transportation|museum|theatre", sports_hall = "sports_hall|sports_centre|stadium",
  warehouse = "warehouse|hangar|parking", factory = "industrial|factory|manufacture",
  skybridge = "bridge",
}

-- What a building is used for, from its own tags or from a point inside it. Earlier keys win.
local USES = {
  { "man_made", by_value {
    silo = "silo", tank = "storage_tank|gasometer", water_tower = "water_tower|tower|chimney",
    lighthouse = "lighthouse",
  } },
  { "railway", { station = "station" } },
  { "amenity", by_value {
    cafe = "cafe|ice_cream", bar = "bar|pub|nightclub", restaurant = "restaurant|fast_food|food_court",
    school = "school|college|university|music_school", kindergarten = "kindergarten|childcare",
    clinic = "clinic|hospital|doctors|dentist|veterinary", pharmacy = "pharmacy", church = "place_of_worship",
    police = "police|prison", fire_station = "fire_station", bank = "bank", post_office = "post_office",
    library = "library", office = "townhall|courthouse", convenience = "fuel", shop = "marketplace",
    civic = "community_centre|theatre|cinema|arts_centre", toilet = "toilets", bathhouse = "public_bath",
  } },
  { "shop", by_value {
    grocery = "supermarket|greengrocer|deli", convenience = "convenience|kiosk|newsagent",
    bakery = "bakery|pastry|confectionery", butcher = "butcher|seafood", pharmacy = "chemist|medical_supply",
    liquor_shop = "alcohol|beverages|wine", bookshop = "books|stationery",
    hardware_shop = "hardware|doityourself|trade",
    clothes_shop = "clothes|shoes|boutique", electronics_shop = "electronics|computer|mobile_phone",
    garden_shop = "garden_centre|florist", furniture_shop = "furniture", workshop = "car_repair|tyres", shop = "*",
  } },
  { "tourism", by_value { hotel = "hotel|motel|hostel|guest_house", civic = "museum|gallery" } },
  { "healthcare", { ["*"] = "clinic" } },
  { "leisure", by_value { sports_hall = "sports_centre|fitness_centre|sports_hall", bathhouse = "sauna" } },
  { "office", { ["*"] = "office" } },
  { "craft", { ["*"] = "workshop" } },
}

-- Points that stand for one room, and not for the building round them.
local MINOR = { toilet = true, bathhouse = true, silo = true, tank = true }

local GROUNDS = by_value {
  garages = "garages", warehouse = "industrial|railway|depot|port", barn = "farmyard|farmland", shop = "retail",
  office = "commercial", greenhouse = "greenhouse_horticulture", school = "school|college|university|education",
  kindergarten = "kindergarten", clinic = "hospital|clinic",
}

local SHED_AREA, LARGEST_HOUSE = 30, 450

---@param feature pzc.Feature
---@return string? kind
local function use_of(feature)
  for _, use in ipairs(USES) do
    local value, kinds = feature.tags[use[1]], use[2]
    local kind = value and value ~= "no" and (kinds[value] or kinds["*"])
    if kind then
      return kind
    end
  end
end

---@param building pzc.Feature
---@return string? kind
local function use_inside(building)
  local inside = building:contents "amenity, shop, tourism, healthcare, leisure, office, craft, man_made, railway"
  for _, point in ipairs(inside) do
    local kind = point.shape == "point" and use_of(point)
    if kind and not MINOR[kind] then
      pzc.used(point, ("%s its kind, %s"):format(building.id, kind))
      return kind
    end
  end
end

---@param building pzc.Feature
---@return string? kind
local function kind_of_grounds(building)
  local grounds = building:within "landuse, amenity=school|college|university|kindergarten|hospital|clinic"
  local kind = grounds and GROUNDS[grounds.amenity or grounds.landuse]
  if kind == "warehouse" and building.area > 800 then
    return "factory"
  end
  -- A farmhouse stands among its barns, and has the address.
  return not (kind == "barn" and building["addr:housenumber"]) and kind or nil
end

---For an outline that says no more than building=yes.
---@param building pzc.Feature
---@return string kind
local function kind_of_size(building)
  local levels = pzc.metres(building["building:levels"] or "")
  local in_town = not levels and building.area > 90 and building:near("building:levels>=3", 15)[1]
  if building.short_side >= 6 and (in_town or (levels or 0) >= 3 and building.area > 90) then
    return "flats"
  elseif building.building == "residential" then
    return building.area <= LARGEST_HOUSE and "house" or "flats"
  elseif building.short_side <= 8 and building.long_side >= 30 then
    return "garages"
  elseif building.area <= LARGEST_HOUSE then
    return "house"
  end
  return (building.short_side <= 18 and (levels or building["addr:housenumber"])) and "flats" or "warehouse"
end

---@param building pzc.Feature
---@return string
local function kind_of(building)
  local tagged = BUILDINGS[building.building]
  -- One shop does not make a long block of flats into a store, nor one office a house into offices.
  local keeps_its_kind = tagged and tagged ~= "shop" and tagged ~= "office" and tagged ~= "civic"
    and (tagged ~= "flats" or building.area > 600 or building:contents("shop, amenity=cafe|bar|pub|restaurant")[2])
  return use_of(building) or not keeps_its_kind and use_inside(building) or tagged
    or building.area <= SHED_AREA and "shed"
    or building.building ~= "residential" and kind_of_grounds(building)
    or kind_of_size(building)
end

-- The room that a kind of shop has when it is only a part of a ground floor.
local SHOP_ROOMS = {
  shop = "generalstore", grocery = "grocery", convenience = "conveniencestore", bakery = "bakery", butcher = "butcher",
  pharmacy = "pharmacy", liquor_shop = "liquorstore", bookshop = "bookstore", hardware_shop = "toolstore",
  clothes_shop = "clothingstore", electronics_shop = "electronicstore", garden_shop = "gardenstore",
  furniture_shop = "furniturestore", bank = "bank", post_office = "post", cafe = "cafe", bar = "bar",
  restaurant = "restaurantdining",
}

---@param building pzc.Feature
---@return string[]?
local function shops_inside(building)
  local rooms = {}
  for _, point in ipairs(building:contents "shop @shape=point, amenity @shape=point") do
    rooms[#rooms + 1] = SHOP_ROOMS[use_of(point)]
    if SHOP_ROOMS[use_of(point)] then
      pzc.used(point, building.id .. " a shop")
    end
  end
  return rooms[1] and rooms
end

---@param storeys number?
---@return integer?
local function whole_storeys(storeys)
  return storeys and storeys >= 0 and storeys < 1000 and math.max(1, math.min(30, math.floor(storeys + 0.5))) or nil
end

local METRES_PER_STOREY, USUAL_ROOF_METRES = 3, 2.5

local ROOF_SHAPES = by_value {
  flat = "flat|skillion|lean_to|sawtooth|many",
  gabled = "gabled|pitched|gambrel|saltbox|double_saltbox|round|crosspitched|cross_gabled|gabled_row",
  hipped = "hipped|half-hipped|side_hipped|hipped-and-gabled|pyramidal|mansard|quadruple_saltbox|dome|onion|cone",
}

---A height is measured to the top of the roof.
---@param text string
---@param building pzc.Feature
---@return integer?
local function storeys_of_height(text, building)
  local metres, roof_levels = pzc.metres(text), pzc.metres(building["roof:levels"] or "")
  local pitched = (ROOF_SHAPES[building["roof:shape"]] or "flat") ~= "flat"
  local roof = pzc.metres(building["roof:height"] or "") or roof_levels and roof_levels * METRES_PER_STOREY
    or pitched and USUAL_ROOF_METRES or 0
  return metres and metres >= 0 and whole_storeys(math.max(0, metres - roof) / METRES_PER_STOREY) or nil
end

---@param text string
---@return integer?
local function storeys_of_count(text)
  return whole_storeys(pzc.metres(text))
end

---@param storeys number?
---@return integer?
local function open_storeys(storeys)
  return storeys and storeys >= 0 and math.floor(math.min(29, storeys + 0.5)) or nil
end

---The usual wall of a material, unless a colour chooses another.
---@param usual string
---@param others string[]? without them the material is painted, and any wall will do
---@return fun(building: pzc.Feature): string|pzc.Recipe
local function walls(usual, others)
  local among = others and { usual, table.unpack(others) }
  return function(building)
    local colour = building["building:colour"]
    return pzc.is_colour(colour) and pzc.nearest(colour, among) or usual
  end
end

local SIDING = { "white_siding", "brown_siding", "blue_siding", "yellow_siding", "pink_siding", "green_siding" }
local BRICKS = {
  "old_brick", "orange_brick", "dark_brick", "yellow_brick", "white_brick", "grey_brick", "mauve_brick", "green_brick",
  "brown_brick", "peach_brick",
}
local PLASTERS = {
  "white_plaster", "cream_plaster", "yellow_plaster", "ochre_plaster", "pink_plaster", "green_plaster", "blue_plaster",
  "grey_plaster",
}
local CLADDING = { "barn_boards", table.unpack(SIDING) }
local WALLS = {
  logs = "logs", glass = "glass", wood = walls("planks", CLADDING), metal = walls("sheet_metal", CLADDING),
  brick = walls("brick", BRICKS), stone = walls("stone", { "sandstone", "grey_brick", "white_brick" }),
  sandstone = walls("sandstone", { "stone", "white_brick" }), vinyl = walls("white_siding", SIDING),
  concrete = walls "concrete", plaster = walls("white_plaster", PLASTERS),
}
local MATERIALS = by_value {
  logs = "log|logs", wood = "wood|timber_framing", brick = "brick|bricks", stone = "stone|masonry",
  sandstone = "sandstone|limestone", concrete = "concrete|cement_block|reinforced_concrete|panel",
  plaster = "plaster", vinyl = "vinyl|plastic", metal = "metal|metal_plates|steel|tin", glass = "glass|mirror",
}
for value, material in pairs(MATERIALS) do
  MATERIALS[value] = WALLS[material]
end

-- Overture's footprints say "theme" and "class" where OpenStreetMap says "building".
map:building "theme=buildings type=building !building" {
  kind = function(building)
    return BUILDINGS[building.class] or building.area <= SHED_AREA and "shed" or kind_of_size(building)
  end,
}
map:building "building, man_made=silo|storage_tank|water_tower|lighthouse @closed building!=no" { kind = kind_of }
map:kind "flats" { shops = shops_inside }
map:building "building=shelter|gazebo, amenity=shelter @closed shelter_type!=basic_hut|weather_hut|rock_shelter" {
  kind = "shelter",
}
map:building "building=roof|canopy, man_made=canopy @closed" { kind = "canopy" }
map:building "building=carport" { kind = "carport" }
-- A nave, a works or a tank is one storey, however high its spire or its roof.
map:building("height building!=church|chapel|cathedral|mosque|synagogue|temple|hangar|silo|storage_tank|sports_hall"
  .. "|water_tower|industrial|factory|manufacture|warehouse man_made!=silo|storage_tank|water_tower|chimney") {
  levels = pzc.tag("height", storeys_of_height),
}
map:building "*" {
  levels = pzc.tag("num_floors", storeys_of_count),
  min_level = pzc.tag("min_height", function(text)
    local metres = pzc.metres(text)
    return open_storeys(metres and metres / METRES_PER_STOREY)
  end),
  paving = "pavement",
  wall = pzc.tag "building:colour",
  roof = pzc.tag "roof:colour",
  roof_shape = pzc.tag("roof:shape", ROOF_SHAPES),
}
map:building "*" {
  levels = pzc.tag("building:levels", storeys_of_count),
  min_level = pzc.tag("building:min_level", function(text) return open_storeys(pzc.metres(text)) end),
  wall = pzc.tag("building:material", MATERIALS),
}
map:building "building:min_level>=1, min_height>=1.5" (function(building)
  local open = pzc.metres(building["building:min_level"] or "") or pzc.metres(building.min_height) / METRES_PER_STOREY
  return { levels = whole_storeys(open + 1), paving = false }
end)
map:building "building=bridge" { paving = false }
map:building "roof:orientation=across roof:shape=gabled" {
  roof_shape = pzc.tag("roof:orientation", { across = "gabled_across" }),
}
map:building "building:levels:underground>=1" { cellar = { "cellar", more = { "cellar" } } }

---@param feature pzc.Feature
---@return string?
local function address_of(feature)
  local street = feature["addr:street"] or feature["addr:place"]
  local address = street and street .. " " .. feature["addr:housenumber"]
  return address and #address <= 200 and address or nil
end

map:building "addr:housenumber" { address = address_of }
map:building "building !addr:housenumber" {
  address = function(building)
    local point = building:contents("addr:housenumber @shape=point")[1]
    local address = point and address_of(point)
    if address then
      pzc.used(point, building.id .. " its address")
    end
    return address
  end,
}

-- These tags are written for pzc, and win over rules.
map:building "*" {
  kind = pzc.tag "pz:kind", style = pzc.tag "pz:style", wall = pzc.tag "pz:wall", trim = pzc.tag "pz:trim",
  attached = pzc.tag "pz:attached", door_to = pzc.tag "pz:door-to",
}
map:building "pz:wall" (function(building)
  return { wall_all_round = pzc.is_style("wall", building["pz:wall"]) }
end)
