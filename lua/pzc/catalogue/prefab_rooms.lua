-- What the names of a prefab's rooms tell about it. The names are the game's, and model-labelled.

local prefab_rooms = {}

---Each has patterns for rooms that give a building away, and the kinds that it can then stand for.
---A `last` one counts only if no other does, since any building may have an office or a garage.
local TELLING = {
  { rooms = "^church", kinds = "church" },
  { rooms = "^police ^prison", kinds = "police" },
  { rooms = "^fire", kinds = "fire_station" },
  { rooms = "classroom school ^daycare", kinds = "school kindergarten" },
  { rooms = "^medical ^hospital ^dentist ^clinic", kinds = "clinic" },
  { rooms = "^motelroom", kinds = "hotel" },
  { rooms = "^library", kinds = "library civic" },
  { rooms = "^gym$", kinds = "sports_hall" },
  { rooms = "^restaurant ^cafe ^diner ^bar$ .kitchen$", kinds = "restaurant cafe bar" },
  {
    rooms = "store$ ^shop$ ^grocery ^gigamart ^pharmacy ^bakery ^butcher ^bank$ ^post$",
    kinds = "shop grocery convenience bakery butcher pharmacy liquor_shop bookshop hardware_shop clothes_shop "
      .. "electronics_shop garden_shop furniture_shop bank post_office",
  },
  { rooms = "^warehouse factory ^mechanic shipping$", kinds = "warehouse factory workshop" },
  { rooms = "^barn ^stable", kinds = "barn" },
  { rooms = "^kitchen$", least = 3, kinds = "flats terrace", last = true },
  { rooms = "bedroom ^livingroom ^house$ ^cabin$ ^cottage$", kinds = "house terrace", last = true },
  { rooms = "^office", kinds = "office civic", last = true },
  { rooms = "^garage ^shed", kinds = "shed garage garages", last = true },
}

---@param name string
---@param patterns string with spaces between
---@return boolean
local function matches(name, patterns)
  for pattern in patterns:gmatch "%S+" do
    if name:lower():find(pattern) then
      return true
    end
  end
  return false
end

---@param rooms string[]
---@return string[]
local function kinds_told_by(rooms)
  local kinds = {}
  for _, telling in ipairs(TELLING) do
    local count = 0
    for _, room in ipairs(rooms) do
      count = count + (matches(room, telling.rooms) and 1 or 0)
    end
    if count >= (telling.least or 1) and not (telling.last and kinds[1]) then
      for kind in telling.kinds:gmatch "%S+" do
        kinds[#kinds + 1] = kind
      end
    end
  end
  return kinds
end

---The kinds that a building can stand for, the likeliest first: by its rooms, or else by the words in its file's
---name. Empty if neither tells anything.
---@param rooms string[]
---@param file string
---@return string[]
function prefab_rooms.kinds(rooms, file)
  local kinds, words = kinds_told_by(rooms), {}
  for word in file:match "[^/]*$":gmatch "%a+" do
    words[#words + 1] = word
  end
  return kinds[1] and kinds or kinds_told_by(words)
end

---How likely an outer door into this room is the front door, from 0 to 3.
---@param room string
---@return integer
function prefab_rooms.welcome(room)
  return matches(room, "storage garage laundry bathroom bedroom kitchen janitor closet shed") and 0
    or matches(room, "store$ lobby foyer ^church ^restaurant ^cafe ^grocery") and 3
    or matches(room, "^hall ^livingroom") and 2
    or 1
end

return prefab_rooms
