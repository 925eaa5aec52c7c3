-- The building field `plan`: floors drawn in letters. docs/floor-plans.md explains it. What needs
-- geometry is checked by core/building/drawing.c.

local interior = require "pzc.catalogue.interior"
local letters = require "pzc.catalogue.letters"
local lists = require "pzc.catalogue.drawing_marks"
local loader = require "pzc.catalogue.drawing_loader"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local places = require "pzc.catalogue.drawing_places"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---A plan while it is being read.
---@class pzc.Drawing
---@field name string?
---@field lowest integer
---@field codes table<string, string> by letter, its byte in a floor's rows
---@field letters table[]
---@field floors table[] from the lowest
---@field marks table[]
---@field places pzc.Place[] one for each mark

local drawings = {}

local MOST_FLOORS, MOST_LETTERS, MOST_MARKS = 30, 250, 200000

---@type pzc.Type
local anything = { check = function(value) return value end }
local squares_away = types.integer(-letters.LONGEST_SIDE, letters.LONGEST_SIDE)
local plan_fields = types.record("plan field", {
  rooms = anything, floors = anything, cellar = anything,
  shift = types.record("shift", { squares_away, squares_away }, { 1, 2 }),
}, { "rooms", "floors" })

---@type table<string|integer, true>
local floor_fields = { true }
for _, list in ipairs(lists) do
  floor_fields[list.name] = true
end

---@param level integer
---@return string
local function floor_name(level)
  return level < 0 and "cellar" or level == 0 and "ground floor" or "upper floor " .. level
end

---@param place pzc.Place
---@param level integer
---@param at { row: integer, column: integer }
---@param problem string
local function refuse(place, level, at, problem)
  where.fail(place, ("%s, row %d, column %d: %s"):format(floor_name(level), at.row, at.column, problem))
end

---@param drawing pzc.Drawing
---@param rooms any
---@param place pzc.Place
local function read_rooms(drawing, rooms, place)
  if type(rooms) ~= "table" then
    where.fail(place, 'rooms must give a room for each letter, as in { k = "kitchen" }, not ' .. types.show(rooms))
  end
  for key, name in ordered.pairs(rooms) do
    local letter, line = tostring(key), where.key(place, key)
    if utf8.len(letter) ~= 1 or letter:find "^[%s%c.-]" then
      where.fail(line, ('%s cannot stand for a room; use one letter or digit, as in { k = "kitchen" }')
        :format(types.show(key)))
    elseif #drawing.letters == MOST_LETTERS then
      where.fail(line, ("a plan may have at most %d letters"):format(MOST_LETTERS))
    end
    table.insert(drawing.letters, types.demand(interior.drawn_room, "a room", name, line))
    drawing.codes[letter] = string.char(#drawing.letters + 1)
  end
end

---@param drawing pzc.Drawing
---@param given any
---@param floor pzc.DrawnFloor all but its text
local function read_floor(drawing, given, floor)
  local fields = type(given) == "table" and given or { given }
  if type(fields[1]) ~= "string" then
    where.fail(floor.place, ("the %s must be rows of letters between [[ and ]], not %s")
      :format(floor_name(floor.level), types.show(fields[1])))
  end
  floor.text = fields[1]
  for key in ordered.pairs(fields) do
    if not floor_fields[key] then
      where.fail(places.entry(floor, tostring(key):match "[%w_]*", 0), math.type(key)
        and ("the %s has more than one drawing; list each floor on its own"):format(floor_name(floor.level))
        or suggest("floor field", key, floor_fields))
    end
  end
  local grid, mistake = letters.read(floor.text, drawing.codes)
  if mistake then
    refuse(places.row(floor, mistake.line), floor.level, mistake, mistake.problem)
  end
  floor.letters = grid
  table.insert(drawing.floors, { rows = grid and grid.rows, drawn = floor, fields = fields })
end

---@param drawing pzc.Drawing
---@param given table
---@param place pzc.Place
local function read_floors(drawing, given, place)
  local line = where.key(place, "floors")
  local floors = types.demand(types.list(anything), "floors",
    type(given.floors) == "string" and { given.floors } or given.floors, line)
  if #floors == 0 or #floors > MOST_FLOORS then
    where.fail(line, ("a plan has from 1 to %d floors, not %d"):format(MOST_FLOORS, #floors))
  end
  if given.cellar then
    read_floor(drawing, given.cellar, { text = "", level = -1, place = where.key(place, "cellar") })
  end
  local below
  for number, floor in ipairs(floors) do
    below = { text = "", level = number - 1, place = line, below = below }
    read_floor(drawing, floor, below)
  end
  local ground = drawing.floors[given.cellar and 2 or 1].rows
  for _, floor in ipairs(drawing.floors) do
    if #floor.rows ~= #ground or #floor.rows[1] ~= #ground[1] then
      notes.at(places.row(floor.drawn, 1), ("the %s is not drawn as large as the ground floor, so their top left "
        .. 'corners are lined up; fill it out with "." to place it otherwise'):format(floor_name(floor.drawn.level)))
    end
  end
end

---The edges between the rooms of two letters.
---@param drawing pzc.Drawing
---@param rows string[]
---@param pair string
---@return table[]
local function edges_between(drawing, rows, pair)
  local first, second = pair:match "^(.[\x80-\xBF]*)(.[\x80-\xBF]*)$"
  local codes, edges = { drawing.codes[first], drawing.codes[second] }, {}
  for i = 1, codes[1] and codes[2] and first ~= second and 2 or 0 do
    local own, other = codes[i], codes[3 - i]:byte()
    for row, squares in ipairs(rows) do
      local column = squares:find(own, 1, true)
      while column do
        edges[#edges + 1] = squares:byte(column + 1) == other and { row = row, column = column, side = "E" } or nil
        edges[#edges + 1] = (rows[row + 1] or ""):byte(column) == other and { row = row, column = column, side = "S" }
          or nil
        column = squares:find(own, column + 1, true)
      end
    end
  end
  return edges
end

---@param drawing pzc.Drawing
---@param list pzc.MarkList
---@param level integer
---@param entry any
---@param place pzc.Place
local function add_mark(drawing, list, level, entry, place)
  local checked = types.demand(list.entry, "each of the " .. list.name, entry, place)
  local mark, problem = list.export(checked)
  if not mark or #drawing.marks == MOST_MARKS then
    return refuse(place, level, checked, problem or ("a plan may list at most %d things"):format(MOST_MARKS))
  end
  mark.list, mark.level, mark.row, mark.column = list.name, level, checked.row, checked.column
  table.insert(drawing.marks, mark)
  table.insert(drawing.places, place)
end

---@param drawing pzc.Drawing
---@param list pzc.MarkList
---@param floor table
local function read_list(drawing, list, floor)
  local given, place, braced = floor.fields[list.name], places.entry(floor.drawn, list.name, 0), 0
  if list.only and type(given) == "table" and given.only ~= nil then
    floor[list.only] = types.demand(types.flag, "only", given.only, place)
    given = ordered.merge(given)
    given.only = nil
  end
  if type(given) == "table" and given.row then
    where.fail(place, ("%s is a list, so it needs a second pair of braces: { { row = ... } }"):format(list.name))
  end
  for _, entry in ipairs(types.demand(types.list(anything), list.name, given, place)) do
    if list.name == "open" and type(entry) == "string" then
      local edges = edges_between(drawing, floor.rows, entry)
      if not edges[1] then
        where.fail(place, ("%s: %s must be the letters of two rooms that touch, such as \"kl\"")
          :format(floor_name(floor.drawn.level), types.show(entry)))
      end
      for _, edge in ipairs(edges) do
        add_mark(drawing, list, floor.drawn.level, edge, place)
      end
    else
      braced = braced + 1
      add_mark(drawing, list, floor.drawn.level, entry, places.entry(floor.drawn, list.name, braced))
    end
  end
end

---@param given table
---@param place pzc.Place
---@return pzc.Drawing
local function read(given, place)
  local shift = given.shift or { 0, 0 }
  local drawing = {
    lowest = given.cellar and -1 or 0, east = shift[1], south = shift[2],
    codes = {}, letters = {}, floors = {}, marks = {}, places = {},
  }
  read_rooms(drawing, given.rooms, where.key(place, "rooms"))
  read_floors(drawing, given, place)
  for _, list in ipairs(lists) do
    for _, floor in ipairs(drawing.floors) do
      if floor.fields[list.name] ~= nil then
        read_list(drawing, list, floor)
      end
    end
  end
  return drawing
end

---@param drawing pzc.Drawing
---@return lightuserdata design
local function settle(drawing)
  local design, problem, level, row, column, mark = loader.settle(drawing)
  if not design then
    local floor = drawing.floors[level - drawing.lowest + 1].drawn
    local place = drawing.places[mark] or places.row(floor, floor.letters.lines[row])
    refuse(place, level, { row = row, column = column }, problem)
  end
  return design
end

---A plan is decided as its name, which the world file shows. A rule's function may draw many on one
---line, and those that are alike are settled once.
---@type table<string, lightuserdata>, table<string, string>, table<string, integer>
local designs, names, drawn_at = {}, {}, {}

---@type pzc.Type
drawings.type = {
  check = function(value, place)
    local given, problem = plan_fields.check(value, place)
    if not given or not place then
      return nil, problem
    end
    local drawing, line = read(given, place), where.show(place)
    local spelt = line .. types.spell(given)
    if not names[spelt] then
      drawn_at[line] = (drawn_at[line] or 0) + 1
      drawing.name = ("the plan at %s%s"):format(line, drawn_at[line] > 1 and (" (%d)"):format(drawn_at[line]) or "")
      designs[drawing.name], names[spelt] = settle(drawing), drawing.name
    end
    return names[spelt]
  end,
  export = function(name)
    return { designs[name] }
  end,
}

return drawings
