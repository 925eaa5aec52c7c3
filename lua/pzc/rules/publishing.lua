-- The settings of pzc.map that say how the mod is listed, and where it stands to the game's own world.

local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

local publishing = {}

local KNOX_COUNTRY = "Muldraugh, KY"

-- The game's cells end with column 77, and another map should keep two cells clear of them.
local BESIDE_KNOX = { 80, 20 }

---The game's roads that end where it has nothing but wilderness beyond.
---@type table<string, { x: integer, y: integer, heads_south: boolean? }>
local ROAD_ENDS = {
  ["Ashville Road"] = { x = 15900, y = 3900 },
  ["Old Ashville Road"] = { x = 15900, y = 3676 },
  ["Dixie Highway"] = { x = 10592, y = 14251, heads_south = true },
}
local USUAL_ROAD = "Ashville Road"

local road_name = types.one_of("road of the game's", { "Ashville Road", "Dixie Highway", "Old Ashville Road" })

publishing.SETTINGS = {
  author = types.text,
  version = types.new('text such as "1.2"', function(value)
    return (type(value) == "string" or math.type(value)) and tostring(value) or nil
  end),
  tags = types.list(types.matching("a tag without a semicolon", "^[^;]+$")),
  poster = types.text,
  icon = types.text,
  visibility = types.one_of("visibility", { "public", "friendsOnly", "private", "unlisted" }),
  workshop_id = types.integer(1, 1 << 53),
  knox = types.flag,
  knox_road = types.new("true, false, or the name of one of the game's roads", function(value)
    return (type(value) == "string" or type(value) == "boolean") and tostring(value) or nil
  end),
}

---@param given table as the rule file has them
---@param flat table the settings for C, which this completes
---@param place pzc.Place of pzc.map
function publishing.configure(given, flat, place)
  flat.listing = {
    author = given.author, version = given.version, visibility = given.visibility,
    tags = given.tags and table.concat(given.tags, ";"), poster = given.poster and "own",
    workshop_id = given.workshop_id and ("%d"):format(given.workshop_id), joins = given.knox and KNOX_COUNTRY or nil,
  }
  flat.origin = given.knox and not given.origin and BESIDE_KNOX or flat.origin
  if not given.knox_road or given.knox_road == "false" then
    return
  end
  local line = where.key(place, "knox_road")
  if not given.knox then
    where.fail(line, "a road to Knox Country needs the map to be part of it; add knox = true")
  end
  local name = given.knox_road == "true" and USUAL_ROAD or given.knox_road
  local road = ROAD_ENDS[types.demand(road_name, "knox_road", name, line)]
  flat.game_road = {
    x = road.x, y = road.y, heads_south = road.heads_south, name = name, location = where.show(line),
    places_map = not given.origin,
  }
end

return publishing
