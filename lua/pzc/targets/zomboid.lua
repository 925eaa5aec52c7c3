-- What a style says about Project Zomboid, and how that spreads into the parts that
-- core/zomboid/write/palette.c asks for. The game's sheets follow a few layouts, so one tile names a set.

local ordered = require "pzc.base.ordered"
local types = require "pzc.catalogue.types"

---@alias pzc.Parts table<string, string|string[]|integer|boolean>

---@class pzc.StyleClass
---@field fields table<string, pzc.Type>
---@field required string[]
---@field parts fun(style: pzc.Style): pzc.Parts
---@field complete (fun(style: pzc.Style): string?)? fills in what follows from the fields, or says what is wrong
---@field refers table<string, string>? fields that name a style, and its class
---@field spell (fun(text: string): string?, table?)? the name and fields of a style that text spells out in tiles

local zomboid = {}

-- The map editor pads a tile's index with zeros, which the game does not understand.
local tile = types.new('a tile name such as "blends_natural_01_16"', function(value)
  local sheet, index = tostring(value):match "^(%w[%w_. -]*)_0*(%d%d?%d?%d?%d?)$"
  return type(value) == "string" and sheet and sheet .. "_" .. index or nil
end)

local tile_list = types.list(tile)

---One tile, or several from which each square takes one.
---@type pzc.Type
local variants = {
  check = function(value, place)
    if type(value) == "table" and rawlen(value) == 0 then
      return nil, "must name at least one tile"
    end
    return tile_list.check(type(value) == "table" and value or { value }, place)
  end,
}

local sheet = types.matching('a tile sheet such as "roofs_30_04"', "^%w[%w_. -]*$")

---@param first string
---@param offset integer
---@return string
local function after(first, offset)
  local name, index = first:match "^(.*)_(%d+)$"
  return name .. "_" .. tonumber(index) + offset
end

---A list of tiles. Where an offset is false, the game has none, and the name is empty.
---@param first string?
---@param offsets (integer|false)[]
---@return string[]?
local function picked(first, offsets)
  local tiles = {}
  for i, offset in ipairs(first and offsets or {}) do
    tiles[i] = offset and after(first --[[@as string]], offset) or ""
  end
  return first and tiles or nil
end

---Adds a part for each entry of a layout, unless the style names that piece itself.
---@param parts pzc.Parts
---@param first string
---@param layout table<string, integer>
---@param style pzc.Style
---@return pzc.Parts
local function spread(parts, first, layout, style)
  for name, offset in pairs(layout) do
    parts[name] = style[name] or after(first, offset)
  end
  return parts
end

---Adds pieces that rise through the six steps of a storey. A layout gives step 0 and the stride.
---@param parts pzc.Parts
---@param prefix string
---@param first string
---@param layout table<string, integer[]>
local function spread_steps(parts, prefix, first, layout)
  for name, run in pairs(layout) do
    local steps = {}
    for step = 0, 5 do
      steps[step + 1] = after(first, run[1] + run[2] * step)
    end
    parts[prefix .. name] = steps
  end
end

local BLEND_CORNERS = { NW = 1, SE = 2, SW = 3, NE = 4 }
local BLEND_SIDES = { N = 8, W = 9, E = 10, S = 11 }
-- For each corner: the thick and the thin square of a wedge at 2:1, and then at 1:2.
local WEDGES = {
  wedge_nw = { 0, 1, 7, 6 }, wedge_se = { 3, 2, 4, 5 }, wedge_ne = { 16, 17, 23, 22 }, wedge_sw = { 21, 20, 18, 19 },
}
local WALL = { W = 0, N = 1, NW = 2, SE = 3, window_w = 8, window_n = 9, door_w = 10, door_n = 11 }
local SIDES = { "N", "W", "S", "E" }
local EDGE = { W = 0, N = 1 }

local GABLE = {
  rise_w = { 13, -1 }, fall_w = { 0, 1 }, peak_w = { 32, 1 },
  rise_n = { 16, 1 }, fall_n = { 29, -1 }, peak_n = { 40, 1 },
}

local ROOF = {
  slope_n = { 29, -1 }, slope_s = { 0, 1 }, slope_w = { 16, 1 }, slope_e = { 13, -1 },
  outer_nw = { 93, -1 }, outer_ne = { 77, -1 }, outer_sw = { 80, 1 }, outer_se = { 64, 1 },
  inner_nw = { 48, 1 }, inner_ne = { 45, -1 }, inner_sw = { 61, -1 }, inner_se = { 32, 1 },
  ridge_x = { 96, 1 }, ridge_y = { 109, -1 }, apex = { 112, 1 },
}

---@param layout table<string, integer>
---@param others table<string, pzc.Type>
---@return table<string, pzc.Type>
local function with_pieces(layout, others)
  local fields = ordered.merge(others)
  for name in pairs(layout) do
    fields[name] = tile
  end
  return fields
end

---@param style pzc.Style
---@return pzc.Parts
local function sides_of(style)
  return { N = style.N, W = style.W, S = style.S, E = style.E }
end

---For a class whose styles can be named by a single tile.
---@param field string the field that the tile goes into
---@return fun(text: string): string?, table
local function spelt_by(field)
  return function(text)
    local name = tile.check(text:match "^%s*set:%s*(.-)%s*$" or text)
    return name, { [field] = name, by_name_only = true }
  end
end

---@type table<string, pzc.StyleClass>
zomboid.classes = {}

zomboid.classes.ground = {
  fields = {
    tiles = variants, blend = types.optional(tile), blend_variants = types.integer(1, 2), wedges = types.optional(tile),
    rank = types.integer(0, 1000), water = types.flag, soil = types.flag,
  },
  required = { "tiles" },
  parts = function(style)
    local parts = {
      tiles = style.tiles, rank = style.rank or 1000, water = style.water, soil = style.soil,
    }
    if style.blend then
      spread(parts, style.blend, BLEND_CORNERS, style)
      for side, offset in pairs(BLEND_SIDES) do
        parts[side] = {
          after(style.blend, offset), style.blend_variants == 2 and after(style.blend, offset + 4) or nil,
        }
      end
    end
    for corner, offsets in pairs(WEDGES) do
      parts[corner] = picked(style.wedges or nil, offsets)
    end
    return parts
  end,
}

zomboid.classes.plant = {
  fields = { tiles = variants, living = types.flag },
  required = { "tiles" },
  parts = function(style)
    return { tiles = style.tiles, living = style.living }
  end,
}

zomboid.classes.floor = {
  fields = { tiles = variants },
  required = { "tiles" },
  spell = spelt_by "tiles",
  parts = function(style)
    return { tiles = style.tiles }
  end,
}

zomboid.classes.zone = require "pzc.targets.zomboid_zone"
zomboid.classes.wear = require "pzc.targets.zomboid_wear"(variants)

zomboid.classes.wall = {
  fields = with_pieces(WALL, { first = tile, gable = tile, glazed = types.flag }),
  required = { "first" },
  spell = spelt_by "first",
  parts = function(style)
    local parts = spread({ glazed = style.glazed }, style.first, WALL, style)
    if style.gable then
      spread_steps(parts, "", style.gable, GABLE)
    end
    return parts
  end,
}

zomboid.classes.roof = {
  fields = { sheet = sheet, flat = tile, ceiling = tile, gable = tile, trim = types.optional(sheet) },
  required = { "sheet", "flat", "ceiling", "gable" },
  parts = function(style)
    local parts = { tiles = style.flat, ceiling = style.ceiling }
    spread_steps(parts, "", style.sheet .. "_0", ROOF)
    spread_steps(parts, "", style.gable, GABLE)
    if style.trim then
      spread_steps(parts, "trim_", style.trim .. "_0", GABLE)
    end
    return parts
  end,
}

-- A second tile is for doorways; or in shutters and corners, for the south or east end of a wall.
zomboid.classes.trim = {
  fields = { N = variants, W = variants },
  required = { "N", "W" },
  spell = function(text)
    local north, west = text:match "^%s*(.-)%s*:%s*(.-)%s*$"
    north, west = tile.check(north), tile.check(west)
    return north and west and north .. ":" .. west, { N = { north }, W = { west }, by_name_only = true }
  end,
  parts = sides_of,
}

zomboid.classes.door = {
  fields = { first = tile, W = variants, N = variants, frame = types.optional(tile) },
  required = {},
  complete = function(style)
    if not (style.first or style.W and style.N and #style.W == #style.N) then
      return 'needs the field "first", or lists "W" and "N" of the same length'
    end
    style.width = style.W and #style.W or 1
  end,
  parts = function(style)
    local frame = style.frame
    return spread({ frame_w = frame, frame_n = frame and after(frame, 1) }, style.first, EDGE, style)
  end,
}

-- Each is the bottom step. The others follow it, unless `stride_w` says otherwise.
zomboid.classes.stairs = {
  fields = { N = tile, W = tile, stride_w = types.integer(-1, 1) },
  required = { "N", "W" },
  parts = function(style)
    local stride = style.stride_w or 1
    return {
      N = { after(style.N, 2), after(style.N, 1), style.N },
      W = { after(style.W, 2 * stride), after(style.W, stride), style.W },
    }
  end,
}

local RAMP_SQUARES = 20

-- Each is the foot of a ramp that rises towards that side. Its other squares follow it.
zomboid.classes.ramp = {
  fields = { N = tile, W = tile, S = tile, E = tile },
  required = SIDES,
  parts = function(style)
    local parts = {}
    for side, foot in pairs(sides_of(style)) do
      parts[side] = {}
      for step = 1, RAMP_SQUARES do
        parts[side][step] = after(foot --[[@as string]], step - 1)
      end
    end
    return parts
  end,
}

local no_tile = types.optional(tile)

zomboid.classes.fence = {
  fields = {
    W = tile, N = tile, NW = no_tile, post = no_tile, W_alt = no_tile, N_alt = no_tile,
    alt_every = types.optional(types.integer(1, 1000)), gate_space_w = no_tile, gate_space_n = no_tile,
    wicket = types.text, wide_gate = types.text, hedge = types.flag,
  },
  required = { "W", "N" },
  refers = { wicket = "gate", wide_gate = "gate" },
  parts = function(style)
    return {
      W = { style.W, style.W_alt or nil }, N = { style.N, style.N_alt or nil }, NW = style.NW, SE = style.post,
      frame_w = style.gate_space_w, frame_n = style.gate_space_n, paired = not style.alt_every, passable = style.hedge,
    }
  end,
}

zomboid.classes.gate = {
  fields = { W = variants, N = variants, open_w = variants, open_n = variants, rigid = types.flag },
  required = { "W", "N" },
  complete = function(style)
    for _, name in ipairs { "N", "open_w", "open_n" } do
      if #style.W > 8 or #(style[name] or style.W) ~= #style.W then
        return "needs lists of one length, from 1 to 8: a tile for each of its edges"
      end
    end
  end,
  parts = function(style)
    return { W = style.W, N = style.N, open_w = style.open_w, open_n = style.open_n }
  end,
}

-- In the order of core/model/slant.h.
local SLANTED_LINES = { 96, 12, 13, 9, 8, 97, 11, 10, 108, 113, 115, 106, 104, 109, 114, 105 }

zomboid.classes.marking = {
  fields = { W = tile, N = tile, E = tile, S = tile, slanted = types.optional(tile) },
  required = SIDES,
  parts = function(style)
    return ordered.merge(sides_of(style), { tiles = picked(style.slanted or nil, SLANTED_LINES) })
  end,
}

-- By which squares of a block are raised: 1 north-west, 2 north-east, 4 south-west and 8 south-east.
local KERB = { 0, 4, 8, 5, 9, 2, 1, 3, 0, 11, 7, 10, 6, 2 }
local DROPPED_KERB = { 38, 41, 39, 36, 40, 37, 32, 42, 33, 35, 43, 34 }
local SLANTED_KERB = { false, 0, 1, false, false, false, 3, 4, 43, 44 }
local KERB_TIPS = { false, 2, false, false, false, false, 5, 45 }

-- The sides stand for enum pzc_kerb_form. The pieces at 1:1 are on the first sheet, and the others on `slanted`.
zomboid.classes.kerb = {
  fields = { first = tile, slanted = types.optional(tile) },
  required = { "first" },
  parts = function(style)
    local strokes, tips = picked(style.slanted or nil, SLANTED_KERB), picked(style.slanted or nil, KERB_TIPS)
    if strokes and tips then
      strokes[1], tips[1] = after(style.first, 56), after(style.first, 59)
      strokes[6], tips[6] = after(style.first, 57), after(style.first, 62)
    end
    local dropped = strokes and picked(style.first, DROPPED_KERB)
    return { tiles = picked(style.first, KERB), W = strokes, S = tips, E = dropped }
  end,
}

-- core/model/track.h says how these are laid.
zomboid.classes.rails = {
  fields = { along_x = variants, along_y = variants, south_east = variants, north_east = variants, bends = variants },
  required = { "along_x", "along_y", "south_east", "north_east" },
  parts = function(style)
    return { N = style.along_x, W = style.along_y, S = style.south_east, E = style.north_east, tiles = style.bends }
  end,
}

---A piece's tiles for one side, row by row: whole names, numbers in the style's sheet, or "" for a gap.
---@type pzc.Type
local piece_tiles = {
  check = function(value, place)
    return types.list(types.new("a tile's name or number", function(item)
      return (item == "" or math.type(item) == "integer" and item >= 0) and item or tile.check(item, place)
    end)).check(type(value) == "table" and value or { value }, place)
  end,
}

zomboid.classes.furniture = {
  fields = {
    sheet = sheet, N = piece_tiles, W = piece_tiles, S = piece_tiles, E = piece_tiles,
    size = types.record("size", { types.integer(1, 12), types.integer(1, 12) }, { 1, 2 }),
    mount = types.one_of("mount", { "standing", "hung", "rug" }), walkable = types.flag, either_way = types.flag,
    with = types.text, above = types.text, top = types.text,
  },
  required = {},
  refers = { with = "furniture", above = "furniture", top = "furniture" },
  complete = function(style)
    local squares = style.size and style.size[1] * style.size[2] or 1
    if style.either_way then
      style.W = style.W or squares == 1 and style.N or nil
      style.S, style.E = style.N, style.W
    end
    for _, side in ipairs(SIDES) do
      if style[side] and #style[side] ~= squares then
        return ("needs %d tiles for %s, one for each of its squares"):format(squares, side)
      elseif style[side] and math.type(style[side][1]) and not style.sheet then
        return 'needs the field "sheet", or whole tile names'
      end
    end
    return not (style.N or style.W or style.S or style.E) and "needs tiles for N, W, S or E" or nil
  end,
  parts = function(style)
    ---@type pzc.Parts
    local parts = { solid = not style.walkable and (style.mount or "standing") == "standing" }
    for side, tiles in pairs(sides_of(style)) do
      local names = {}
      parts[side] = names
      for i, each in ipairs(tiles --[[@as table]]) do
        names[i] = math.type(each) and ("%s_%d"):format(style.sheet, each) or each
      end
    end
    return parts
  end,
}

zomboid.classes.window = {
  fields = with_pieces(EDGE, { first = tile, smashed = types.optional(types.integer(1, 1000)) }),
  required = { "first" },
  parts = function(style)
    local parts = spread({}, style.first, EDGE, style)
    for side in pairs(style.smashed and EDGE or {}) do
      local whole = parts[side] --[[@as string]]
      parts[side] = { whole, after(whole, style.smashed) }
    end
    return parts
  end,
}

---A style's parts, as C reads them.
---@param style pzc.Style
---@return { name: string, tiles: string[]?, number: integer? }[]
function zomboid.palette_entry(style)
  local palette_entry = { style.mod and { name = "mod", tiles = { style.mod } } }
  for name, value in ordered.pairs(zomboid.classes[style.class].parts(style)) do
    if type(value) == "string" or type(value) == "table" then
      palette_entry[#palette_entry + 1] = { name = name, tiles = type(value) == "table" and value or { value } }
    elseif value then
      palette_entry[#palette_entry + 1] = { name = name, number = value == true and 1 or value }
    end
  end
  return palette_entry
end

return zomboid
