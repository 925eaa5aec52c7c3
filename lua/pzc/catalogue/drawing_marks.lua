-- The lists of a drawn floor: open walls, doors, windows, stairs and furniture. Each entry is checked,
-- and put in the form that core/building/drawing_lua.c reads.

local interior = require "pzc.catalogue.interior"
local letters = require "pzc.catalogue.letters"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local types = require "pzc.catalogue.types"

---@class pzc.MarkList
---@field name string
---@field entry pzc.Type
---@field export fun(entry: table): table?, string? what it adds to a mark, or nil and what is wrong
---@field only string? the flag of the floor that `only = true` sets

local OPPOSITE = { N = "S", W = "E", S = "N", E = "W" }
local SIDES = { north = "N", west = "W", south = "S", east = "E", n = "N", w = "W", s = "S", e = "E" }

local side = types.new('"N", "E", "S" or "W"', function(value)
  return type(value) == "string" and SIDES[value:lower()] or nil
end)

---@param what string
---@param fields table<string|integer, pzc.Type>
---@param required string|integer
---@return pzc.Type
local function placed(what, fields, required)
  local count = types.integer(1, letters.LONGEST_SIDE)
  return types.record(what .. " field", ordered.merge(fields, { row = count, column = count }),
    { "row", "column", required })
end

---@param door table
---@return table
local function export_door(door)
  return {
    side = door.side, flat = door.flat, doorway = door.style == false,
    style = door.style and styles.number("door", door.style),
    width = door.style and styles.get("door", door.style).width or 1,
  }
end

---@param piece table
---@return table?
---@return string?
local function export_piece(piece)
  local style, back = styles.get("furniture", piece[1]), OPPOSITE[piece.facing]
  if back and not style[back] then
    local ways = {}
    for facing, other in ordered.pairs(OPPOSITE) do
      ways[#ways + 1] = style[other] and facing or nil
    end
    return nil, ('the game shows "%s" facing only %s'):format(style.name, table.concat(ways, " or "))
  end
  return ordered.merge(interior.export_furniture(style.name), {
    side = back or "any", mount = piece.on_top and "on_top" or style.mount or "standing", walkable = style.walkable,
    replaces = interior.alternatives(style.name),
  })
end

---In the order in which they take effect.
---@type pzc.MarkList[]
return {
  {
    name = "open", entry = placed("open wall", { side = side }, "side"),
    export = function(gap) return { side = gap.side } end,
  },
  {
    name = "doors", only = "only_own_doors", export = export_door,
    entry = placed("door", { side = side, style = types.optional(styles.type "door"), flat = types.flag }, "side"),
  },
  {
    name = "windows", only = "only_own_windows",
    entry = placed("window", { side = side, style = styles.type "window" }, "side"),
    export = function(window)
      return { side = window.side, style = window.style and styles.number("window", window.style) }
    end,
  },
  {
    name = "stairs", entry = placed("stairs", { up = side }, "up"),
    export = function(flight)
      if flight.up == "S" or flight.up == "E" then
        return nil, 'the game\'s stairs lead up only to the north or the west; start at the other end, with up = "'
          .. OPPOSITE[flight.up] .. '"'
      end
      return { side = flight.up }
    end,
  },
  {
    name = "furniture", only = "only_own_furniture", export = export_piece,
    entry = placed("furniture", { styles.type "furniture", facing = side, on_top = types.flag }, 1),
  },
}
