-- Cars in garages, and by homes, shops and works. Those on drives and in car parks come from their own features.
local map = ...

---@class pzc.presets.Parking
---@field cars integer? how many stand by the smallest building; by default 1
---@field per number? square metres of floor for each car more
---@field vehicles string? the game's distribution
---@field garaged boolean? whether cars also stand behind its wide doors
---@field apron string|false? the ground under them; by default asphalt

local MOST_CARS = 12

---For a house that has no drive.
local HOUSE = { apron = false }

---By kind of building.
---@type table<string, pzc.presets.Parking>
local PARKING = {}
for kinds, parking in pairs {
  ["garage garages"] = { garaged = true, apron = false },
  ["flats hotel"] = { cars = 2, per = 250 },
  ["shop grocery convenience fuel_station bakery butcher pharmacy liquor_shop bookshop hardware_shop clothes_shop"] = {
    cars = 2, per = 150,
  },
  ["electronics_shop garden_shop furniture_shop cafe bar restaurant"] = { cars = 2, per = 150 },
  ["civic library sports_hall school kindergarten church"] = { cars = 2, per = 500 },
  ["office bank"] = { cars = 2, per = 300, vehicles = "professional" },
  ["warehouse factory"] = { per = 600, vehicles = "trades", apron = "concrete" },
  workshop = { cars = 2, garaged = true, vehicles = "bad", apron = "concrete" },
  barn = { vehicles = "farm", apron = false },
  post_office = { cars = 2, vehicles = "postal" },
  police = { cars = 3, vehicles = "police" },
  clinic = { per = 1500, vehicles = "ambulance" },
  fire_station = { cars = 2, garaged = true, vehicles = "fire", apron = "concrete" },
} do
  for kind in kinds:gmatch "%S+" do
    PARKING[kind] = parking
  end
end

map:generate "building" (function(building, site)
  local kind = site:field "kind"
  local parking = PARKING[kind] or site:field "home" and HOUSE
  if parking then
    local more = parking.per and building.area * site:field "levels" // parking.per or 0
    site:zone("cars", {
      parked = math.floor(math.min(MOST_CARS, (parking.cars or 1) + more)),
      ["parked:for"] = kind,
    }, site.box)
  end
end)

map:zone "parked parked:for" (function(place)
  local parking = PARKING[place["parked:for"]] or HOUSE
  return {
    type = "ParkingStall", cars = math.tointeger(tonumber(place.parked)), vehicles = parking.vehicles,
    garaged = parking.garaged, apron = parking.apron == nil and "worn_asphalt" or parking.apron or nil,
  }
end)
