-- map:tileset, which gives the mod a sheet of the mapper's own tiles.

local artwork = require "pzc.catalogue.artwork"
local extras = require "pzc.catalogue.extras"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local properties_of = require "pzc.catalogue.tile_properties"
local styles = require "pzc.catalogue.styles"
local tiles = require "pzc.catalogue.tiles"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"
local zomboid = require "pzc.targets.zomboid"

---@class pzc.OwnTile
---@field floor boolean
---@field [integer] { name: string, value: string }

---As core/model/extras.h has it, with what only Lua needs.
---@class pzc.Tileset
---@field name string
---@field image string
---@field number integer
---@field transparent integer
---@field location string
---@field tiles pzc.OwnTile[]
---@field place pzc.Place
---@field colours table<integer, integer>

local tilesets = {}

local MOST_SHEETS = 512
local MOST_FRAMES_IN_ALL = 2048
local NO_COLOUR = -1

tilesets.name = types.new('a name such as "my_signs_01", of at most 64 letters, digits and _', function(value)
  return type(value) == "string" and #value <= 64 and value:find "^%a[%w_]*$" and value or nil
end)

local fields = types.record("tileset field", {
  image = types.text,
  tiles = types.new('a table such as { [0] = "sign" }', function(value)
    return type(value) == "table" and value or nil
  end),
  others = { check = properties_of },
  number = types.integer(1, MOST_SHEETS),
  transparent = types.colour,
}, { "image" })

---By class of style, the parts that work only with some property, and the kind of tile that has it.
local NEEDS = {
  floor = { tiles = "floor" },
  ground = { tiles = "ground" },
  fence = { W = "fence_west", N = "fence_north", NW = "fence_corner" },
  wall = {
    W = "wall_west", N = "wall_north", NW = "wall_corner", window_w = "window_hole_west",
    window_n = "window_hole_north", door_w = "doorway_west", door_n = "doorway_north",
  },
}

---@type table<string, pzc.Tileset>
local by_name = {}
---@type table<integer, pzc.Tileset>
local by_number = {}
local frames_in_all = 0

---@param name string
---@param place pzc.Place
local function check_name_is_free(name, place)
  if by_name[name] then
    where.fail(place, ('the sheet "%s" is already defined at %s; give this one another name')
      :format(name, by_name[name].location))
  elseif tiles.game_flags(name .. "_0") then
    where.fail(place, ('the game has a sheet called "%s"; start the name of yours with that of your map'):format(name))
  end
end

---Two sheets that come to the same number are not told apart by their order, which the author may change.
---@param tileset pzc.Tileset
local function claim_number(tileset)
  local holder, free = by_number[tileset.number], 1
  while by_number[free] do
    free = free + 1
  end
  if holder then
    where.fail(tileset.place, ('the sheets "%s" and "%s" both have the number %d; %s'):format(
      holder.name, tileset.name, tileset.number, free > MOST_SHEETS and "no number is left, so join some sheets"
      or ("write number = %d in the one that you added last"):format(free)))
  end
  by_name[tileset.name], by_number[tileset.number] = tileset, tileset
  table.insert(extras.tilesets, tileset)
  table.sort(extras.tilesets, function(a, b)
    return a.number < b.number
  end)
end

---@param path string
---@param place pzc.Place
local function check_frames_in_all(path, place)
  if frames_in_all > MOST_FRAMES_IN_ALL then
    where.fail(place, ("with %s, the sheets have room for over %d tiles, which is the limit; crop their empty rows")
      :format(path, MOST_FRAMES_IN_ALL))
  end
end

---@param path string
---@param transparent integer?
---@param place pzc.Place
---@return pzc.Measures
local function measure(path, transparent, place)
  check_frames_in_all(path, place) -- pcall could otherwise earn time without end
  local measures, problem = artwork.measure(path, transparent)
  if not measures then
    where.fail(place, problem --[[@as string]])
  end
  ---@cast measures pzc.Measures
  frames_in_all = frames_in_all + measures.count
  check_frames_in_all(path, place)
  if measures.background then
    notes.at(place, ('no pixel of %s is transparent, so its tiles are drawn as whole rectangles; erase its '
      .. 'background, or add transparent = "#%06x"'):format(path, measures.background))
  elseif not next(measures.colours) then
    notes.at(place, ("nothing is drawn on %s"):format(path))
  end
  return measures
end

---@param given table
---@param measures pzc.Measures
---@param place pzc.Place
---@return table<integer, pzc.TileProperties>
local function read_tiles(given, measures, place)
  local described = {}
  for index, tile in ordered.pairs(given) do
    if math.type(index) ~= "integer" then
      where.fail(place, ('tiles are listed by number, as in [0] = "sign", and not by %s'):format(types.show(index)))
    elseif index < 0 or index >= measures.count then
      where.fail(place, ("the picture has no tile [%d]; its first is [0], and its last is [%d]")
        :format(index, measures.count - 1))
    elseif not measures.colours[index] then
      notes.at(place, ("nothing is drawn on tile [%d]; the first tile of the picture is [0]"):format(index))
    end
    described[index] = properties_of(tile, place)
  end
  return described
end

---@param properties pzc.TileProperties
---@return pzc.OwnTile
local function export_tile(properties)
  local tile = { floor = (properties.solidfloor or properties.FloorOverlay) and true or false }
  for name, value in ordered.pairs(properties) do
    tile[#tile + 1] = value and { name = name, value = value == true and "" or value } or nil
  end
  return tile
end

---The colour of one of the mapper's tiles that a style uses, with a note if it cannot serve there.
---@param tile string
---@param style pzc.Style
---@param part string
---@return integer?
local function examine_tile(tile, style, part)
  local sheet, digits = tile:match "^(.*)_(%d+)$"
  local tileset, index = by_name[sheet], tonumber(digits or "")
  if not tileset then
    return nil
  end
  local user = style.class == "tile" and "the map" or ('the %s style "%s"'):format(style.class, style.name)
  local kind = (NEEDS[style.class] or {})[part]
  if not tileset.colours[index] then
    notes.at(tileset.place, ("%s uses %s, but nothing is drawn on that tile"):format(user, tile))
  elseif kind and #tileset.tiles[index + 1] == 0 then
    notes.at(tileset.place, ('%s uses %s, which has no properties; add [%d] = "%s" to its tiles')
      :format(user, tile, index, kind))
  end
  return tileset.colours[index]
end

---@param colours integer[]
---@return integer
local function mean(colours)
  local rgb = 0
  for shift = 0, 16, 8 do
    local sum = 0
    for _, colour in ipairs(colours) do
      sum = sum + (colour >> shift & 0xff)
    end
    rgb = rgb | sum // #colours << shift
  end
  return rgb
end

---Gives a style the colour of the mapper's tiles in it, unless it was given one.
---@param style pzc.Style
local function examine(style)
  local colours = {}
  for part, value in ordered.pairs(zomboid.classes[style.class].parts(style)) do
    for _, tile in ipairs(type(value) == "table" and value or { value }) do
      colours[#colours + 1] = type(tile) == "string" and examine_tile(tile, style, part) or nil
    end
  end
  if #colours > 0 and not style.coloured then
    style.colour = mean(colours)
  end
end

---@param name string
---@param body any
---@param place pzc.Place
---@param root string the folder that the picture must lie in
function tilesets.define(name, body, place, root)
  local given = types.demand(fields, "a tileset", body, place)
  check_name_is_free(name, place)
  local image = extras.find("picture", given.image, where.key(place, "image"), root)
  local measures = measure(image, given.transparent, where.key(place, "image"))
  local described = read_tiles(given.tiles or {}, measures, where.key(place, "tiles"))
  ---@type pzc.Tileset
  local tileset = {
    name = name, image = image, number = given.number or extras.number_for(name, 1, MOST_SHEETS),
    transparent = given.transparent or NO_COLOUR, location = where.show(place), place = place,
    colours = measures.colours, tiles = {},
  }
  claim_number(tileset)
  for index = 0, measures.count - 1 do
    local properties = described[index] or measures.colours[index] and given.others or {}
    tileset.tiles[index + 1] = export_tile(properties)
    tiles.define(("%s_%d"):format(name, index), properties)
  end
  styles.on_first_use = examine
end

return tilesets
