-- The map as text. Walls and fences lie between squares, so a square takes two columns and two rows:
-- its corner and north edge above, its west edge and middle below.

local features = require "pzc.repl.features"
local session = require "pzc.repl.session"
local where = require "pzc.base.where"

local draw = {}

local USUAL_SIZE, LARGEST = 24, 256
local USES = { water = "~", road = "=", pavement = "_" }
local OPENINGS = { window = "o", doorway = "/", gap = "/" }
local MEANINGS = {
  ["~"] = "water", ["="] = "road", ["_"] = "pavement", ["*"] = "plant", ["#"] = "furniture", ["^"] = "stairs",
  o = "window", ["/"] = "door or gate", [":"] = "fence",
}
local ROOM_MARKS = "ABCDEFGHIJKLMNPQRSTUVWXYZabcdefghijklmnpqrstuvwxyz"

---@param square pzc.Square
---@param side "north"|"west"
---@return string?
local function edge_mark(square, side)
  local mark
  for _, piece in ipairs(square.pieces) do
    if piece.edge == side and piece.form then
      mark = OPENINGS[piece.form] or side == "north" and "-" or "|"
    elseif piece.edge == side then
      mark = piece.class == "gate" and "/" or mark or ":"
    end
  end
  return mark
end

---@param square pzc.Square
---@return string?
local function contents_mark(square)
  for _, piece in ipairs(square.pieces) do
    if piece.class == "stairs" or piece.form == "standing" then
      return piece.class == "stairs" and "^" or "#"
    end
  end
  return square.plant and "*"
end

---Marks for rooms, and a legend of the marks that were used.
---@return fun(mark: string?, room: string?): string
---@return string[]
local function new_legend()
  local entries, known, rooms = {}, {}, 0
  return function(mark, room)
    local meaning = MEANINGS[mark] or room
    if meaning and not known[meaning] then
      rooms = rooms + (mark and 0 or 1)
      known[meaning] = mark or ROOM_MARKS:sub(rooms, rooms):match "." or "?"
      entries[#entries + 1] = known[meaning] .. " " .. meaning
    end
    return known[meaning] or mark or " "
  end, entries
end

---@param squares pzc.Square[] row by row
---@param width integer
---@param title string
---@return string
local function picture(squares, width, title)
  local lines, mark, legend = { title }, new_legend()
  for first = 1, #squares, width do
    local upper, lower = {}, {}
    for i = first, first + width - 1 do
      local square = squares[i]
      local north, west = edge_mark(square, "north"), edge_mark(square, "west")
      local across = north or i > first and edge_mark(squares[i - 1], "north")
      local down = west or i > width and edge_mark(squares[i - width], "west")
      local fill = USES[square.use]
      local corner = across and down and "+" or across == "-" and "-" or down == "|" and "|" or (across or down) and "+"
      upper[#upper + 1] = mark(corner or fill) .. mark(north or fill)
      lower[#lower + 1] = mark(west or fill) .. mark(contents_mark(square) or fill, square.room)
    end
    lines[#lines + 1] = table.concat(upper):match "^.*%S" or ""
    lines[#lines + 1] = table.concat(lower):match "^.*%S" or ""
  end
  table.sort(legend)
  return table.concat(lines, "\n"):match "^.*%S" .. "\n" .. table.concat(legend, "   ")
end

---@param feature pzc.Found
---@return { x0: integer, y0: integer, x1: integer, y1: integer }
local function built_box(feature)
  return features.box(feature) or where.stop(("%s is not on the map: %s"):format(feature.id, feature.reason)) or {}
end

---@param feature pzc.Found
---@param box { x0: integer, y0: integer, x1: integer, y1: integer }
---@param storey integer
---@return string? picture nil if it has no rooms there
local function outline_plan(feature, box, storey)
  local width, height = math.min(box.x1 - box.x0 + 1, LARGEST), math.min(box.y1 - box.y0 + 1, LARGEST)
  local squares, inside = session.world():squares(box.x0, box.y0, width, height, storey), false
  for _, square in ipairs(squares) do
    inside = inside or square.building == feature.source_id
    square.use, square.plant = nil, nil
  end
  local title = ("%s, storey %d, from %d, %d"):format(feature.id, storey, box.x0, box.y0)
  return inside and picture(squares, width, title) or nil
end

---@param subject any
---@param storey integer?
---@return string
function draw.plan(subject, storey)
  local feature, pictures = features.get(subject), {}
  local outlines = features.outlines(feature)
  for _, box in ipairs(outlines[1] and outlines or { built_box(feature) }) do
    pictures[#pictures + 1] = outline_plan(feature, box, storey or 0)
  end
  if not pictures[1] then
    where.stop(("%s has no rooms on storey %d; 0 is a building's ground floor"):format(feature.id, storey or 0))
  end
  return table.concat(pictures, "\n\n")
end

---@param x any a square's x, or else a feature, which takes the place of x and y
---@param y integer?
---@param size integer?
---@return string
function draw.patch(x, y, size)
  local world = session.world()
  if type(x) ~= "number" then
    local box = built_box(features.get(x))
    x, y, size = (box.x0 + box.x1) // 2, (box.y0 + box.y1) // 2, y
  end
  size = size or USUAL_SIZE
  world:objects_at(x, y --[[@as integer]]) -- refuses a square outside the map
  local corner = world:query("SELECT origin_x * 256 AS x, origin_y * 256 AS y FROM world")[1]
  local west, north = math.max(x - size // 2, corner.x), math.max(y - size // 2, corner.y)
  return picture(world:squares(west, north, size, size, 0), size, ("%d squares from %d, %d"):format(size, west, north))
end

return draw
