-- What a raw tile does: one of the game's, by palettes/zomboid/tile-flags.txt, or one that a mod defines.

local native = require "pzc.base.native"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local types = require "pzc.catalogue.types"
local zomboid = require "pzc.targets.zomboid"

---@alias pzc.TileProperties table<string, any> by the game's names; a flag is true

---What core/model/tile.h describes. Its enums give the numbers.
---@class pzc.TileFacts
---@field role integer the pzc_piece_kind that it acts as
---@field side integer a pzc_side: the edge that it stands on, its back, or the way that it rises
---@field north integer a pzc_tile_edge
---@field west integer
---@field bars_north boolean whether zombies that are out of sight stop at that edge
---@field bars_west boolean
---@field solid boolean
---@field water boolean
---@field tree boolean
---@field step integer of stairs, from 0 at the top
---@field grime integer a pzc_grime
---@field window_shape integer 0 fits the ordinary hole

local tiles = {}

local ROLE = {
  floor = 0, rug = 3, wall = 4, post = 5, fence = 6, hung = 10, fitting = 11, gate = 12, curtain = 13, stairs = 14,
  standing = 15, on_top = 16, hung_near = 17, roof = 18,
}
local SIDE = { N = 0, W = 1, S = 2, E = 3 }
local EDGE = {
  open = 0, wall = 1, window_hole = 2, doorway = 3, low_fence = 4, tall_fence = 5, window = 6, door = 7, gate = 8,
  frame = 9,
}
local GRIME = { FullWindow = 1, Trim = 2, DoubleLeft = 3, DoubleRight = 4 }

---The class of style that each role is drawn like, and its colour where the palette knows no better.
local LOOKS = {
  [ROLE.floor] = { "floor", 0x9a8468 }, [ROLE.wall] = { "wall", 0xb8b0a0 }, [ROLE.post] = { "wall", 0xb8b0a0 },
  [ROLE.fence] = { "fence", 0x8a7a62 }, [ROLE.gate] = { "gate", 0x8a7a62 }, [ROLE.fitting] = { "door", 0x7a5a3a },
  [ROLE.stairs] = { "stairs", 0x8a6a48 }, [ROLE.roof] = { "roof", 0x6a625c },
}
local OTHER_LOOK = { "furniture", 0x8c7860 }

---Where several styles have a tile, the last class wins.
local OWNING_CLASSES = { "furniture", "fence", "gate", "window", "door", "stairs", "roof", "wall", "ground", "floor" }

---A tile's name, without the zeros with which the map editor pads its number.
---@type pzc.Type
tiles.name = types.new('a tile name such as "blends_natural_01_16"', function(value)
  local sheet, index = tostring(value):match "^(%w[%w_. -]*)_0*(%d%d?%d?%d?%d?)$"
  return type(value) == "string" and sheet and sheet .. "_" .. index or nil
end)

---@param has pzc.TileProperties
---@param side "N"|"W"
---@return boolean
local function is_walled(has, side)
  return has["Wall" .. side] or has["Wall" .. side .. "Trans"] or has.WallNW or has.WallNWTrans or false
end

---@param has pzc.TileProperties
---@param side "N"|"W"
---@return integer
local function edge_of(has, side)
  local low, tall = has["Hoppable" .. side], has["TallHoppable" .. side]
  return has["door" .. side] and ((low or tall) and EDGE.gate or EDGE.door)
    or has["window" .. side] and EDGE.window
    or has["DoorWall" .. side] and EDGE.doorway
    or has["Window" .. side] and EDGE.window_hole
    or low and EDGE.low_fence
    or tall and EDGE.tall_fence
    or is_walled(has, side) and EDGE.wall
    or has["doorFr" .. side] and EDGE.frame
    or EDGE.open
end

---@param has pzc.TileProperties
---@param side "N"|"W"
---@return boolean
local function bars(has, side)
  local closed = is_walled(has, side) or has["DoorWall" .. side] or has["doorFr" .. side] or has["window" .. side]
    or has["Window" .. side]
  return closed and not has["Hoppable" .. side] or false
end

---A garage door and a shop window are their own wall.
---@param has pzc.TileProperties
---@param side "N"|"W"
---@param edge integer
---@return integer
local function role_on_edge(has, side, edge)
  if edge == EDGE.gate or edge == EDGE.low_fence or edge == EDGE.tall_fence then
    return edge == EDGE.gate and ROLE.gate or ROLE.fence
  end
  return (is_walled(has, side) or has["DoorWall" .. side] or has["Window" .. side]) and ROLE.wall or ROLE.fitting
end

---The first side for which a tile has the flag that `prefix` starts.
---@param has pzc.TileProperties
---@param prefix string
---@return integer?
local function side_with(has, prefix)
  for _, side in ipairs { "N", "W", "S", "E" } do
    if has[prefix .. side] then
      return SIDE[side]
    end
  end
end

---@param has pzc.TileProperties
---@return integer role
---@return integer? side
---@return integer? step
local function role_of(has)
  for step, prefix in ipairs { "stairsT", "stairsM", "stairsB" } do
    if side_with(has, prefix) then
      return ROLE.stairs, side_with(has, prefix), step - 1
    end
  end
  if has.solidfloor then
    return ROLE.floor
  end
  for _, side in ipairs { "N", "W" } do
    if edge_of(has, side) ~= EDGE.open then
      return role_on_edge(has, side, edge_of(has, side)), SIDE[side]
    end
  end
  local curtain = side_with(has, "curtain")
  if curtain or has.WallOverlay or has.MoveType == "WallObject" then
    local side = curtain or side_with(has, "attached") or SIDE.N
    return side >= SIDE.S and ROLE.hung_near or curtain and ROLE.curtain or ROLE.hung, side
  end
  return has.WallSE and ROLE.post
    or (has.FloorOverlay or has.MoveType == "FloorRug") and ROLE.rug
    or (has.BlockRain or has.WestRoofB or has.WestRoofM or has.WestRoofT) and ROLE.roof
    or has.IsTableTop and ROLE.on_top
    or ROLE.standing
end

---@param has pzc.TileProperties
---@return pzc.TileFacts
local function facts_of(has)
  local role, side, step = role_of(has)
  return {
    role = role, side = side or SIDE.N, step = step or 0,
    north = edge_of(has, "N"), west = edge_of(has, "W"), bars_north = bars(has, "N"), bars_west = bars(has, "W"),
    solid = (has.solid or has.solidtrans) and not has.water and not has.tree or false,
    water = has.water and true or false, tree = has.tree and true or false,
    grime = GRIME[has.GrimeType] or 0, window_shape = math.tointeger(tonumber(has.WindowShape or 0)) or 0,
  }
end

local PLAIN = facts_of {}

---The table's sets of flags and its sheets, each as text until it is first needed.
---@type string[], table<string, string|integer[]>
local flag_sets, sheets
---@type pzc.TileFacts[]
local facts_by_set = {}

---@type table<string, pzc.TileFacts>
local defined = {}
---@type table<string, true>
local own_sheets = {}

local function read_table()
  local text = assert(native.read(native.home .. "/palettes/zomboid/tile-flags.txt"))
  flag_sets, sheets = { [0] = "" }, {}
  for flags in text:gmatch "\n= ([^\n]*)" do
    flag_sets[#flag_sets + 1] = flags
  end
  for name, runs in text:gmatch "\n(%w[^:\n]*):([^\n]*)" do
    sheets[name] = runs
  end
end

---The number of each tile's set of flags; nil if the sheet is not the game's.
---@param name string
---@return integer[]?
local function game_sheet(name)
  if not sheets then
    read_table()
  end
  local runs = sheets[name]
  if type(runs) ~= "string" then
    return runs
  end
  local sheet = {}
  for set, count in runs:gmatch "(%d+)%*?(%d*)" do
    for _ = 1, tonumber(count) or 1 do
      sheet[#sheet + 1] = tonumber(set)
    end
  end
  sheets[name] = sheet
  return sheet
end

---@param text string flags, and name=value, with spaces between
---@return pzc.TileProperties
function tiles.parse_flags(text)
  local has = {}
  for name, value in text:gmatch "(%w+)=?(%w*)" do
    has[name] = value == "" or value
  end
  return has
end

---@param number integer
---@return pzc.TileFacts
local function flag_set(number)
  facts_by_set[number] = facts_by_set[number] or facts_of(tiles.parse_flags(flag_sets[number]))
  return facts_by_set[number]
end

---@param name string
---@return string sheet
---@return integer index
local function split(name)
  local sheet, index = name:match "^(.*)_(%d+)$"
  return sheet or name, math.tointeger(tonumber(index or "")) or -1
end

---@param name string
---@return pzc.TileFacts? facts nil for a tile that is neither the game's nor defined
function tiles.facts(name)
  local sheet, index = split(name)
  if defined[name] or own_sheets[sheet] then
    return defined[name] or PLAIN
  end
  local set = (game_sheet(sheet) or {})[index + 1]
  return set and flag_set(set)
end

---Those properties of one of the game's tiles that the table keeps.
---@param name string
---@return pzc.TileProperties?
function tiles.game_flags(name)
  local sheet, index = split(name)
  local set = (game_sheet(sheet) or {})[index + 1]
  return set and tiles.parse_flags(flag_sets[set])
end

---What a PZC_PIECE_TILE acts as. An unknown tile stands on its square and blocks nothing.
---@param name string
---@return integer kind a pzc_piece_kind
---@return integer side a pzc_side
function tiles.role(name)
  local facts = tiles.facts(name) or PLAIN
  return facts.role, facts.side
end

---Says what one of a mod's own tiles does. The rest of its sheet is then known too, and has no flags.
---@param name string
---@param properties pzc.TileProperties
function tiles.define(name, properties)
  local has = {}
  for key, value in pairs(properties) do
    has[key] = value or nil
  end
  defined[name], own_sheets[split(name)] = facts_of(has), true
end

---By tile, a style of the palette that has it.
---@type table<string, pzc.Style>?
local owners

---@param name string
---@return pzc.Style?
local function owner_of(name)
  if not owners then
    owners = {}
    for _, class in ipairs(OWNING_CLASSES) do
      for _, style in ordered.pairs(styles.catalogue[class]) do
        for _, part in pairs(style.spelt and {} or zomboid.classes[class].parts(style)) do
          for _, tile in ipairs(type(part) == "table" and part or { part }) do
            owners[tile] = style
          end
        end
      end
    end
  end
  return owners[name]
end

---@param name string
local function note_unknown(name)
  local sheet = split(name)
  if game_sheet(sheet) then
    notes.once(("the game has no tile %s, so it will leave a gap there"):format(name))
  else
    notes.once(('the sheet "%s" is not one of the game\'s: players need the mod that has it, and pzc takes its tiles '
      .. "to block nothing"):format(sheet))
  end
end

---@param style pzc.Style
---@return pzc.Parts
local function parts_of(style)
  return ordered.merge(tiles.facts(style.name) or PLAIN, { tiles = style.name })
end

---The number of the style, of the class "tile", that is this one tile.
---@param name string
---@return integer
function tiles.number(name)
  -- The class has no palette file, and no rule file defines its styles.
  zomboid.classes.tile = zomboid.classes.tile or { fields = {}, required = {}, parts = parts_of }
  styles.catalogue.tile = styles.catalogue.tile or {}
  if not styles.catalogue.tile[name] then
    if not tiles.facts(name) then
      note_unknown(name)
    end
    local class, colour = table.unpack(LOOKS[tiles.role(name)] or OTHER_LOOK)
    local owner = owner_of(name) or { class = class, name = "", colour = colour }
    styles.catalogue.tile[name] = {
      class = "tile", name = name, colour = owner.colour, height = owner.height, resembles = owner,
    }
  end
  return styles.number("tile", name)
end

return tiles
