-- A built plan as the rule that draws it, ready to be pasted and corrected. See docs/floor-plans.md.

local features = require "pzc.repl.features"
local letters = require "pzc.catalogue.letters"
local ordered = require "pzc.base.ordered"
local session = require "pzc.repl.session"
local show = require "pzc.repl.show"
local where = require "pzc.base.where"

local STEPS = { N = { -1, 0 }, W = { 0, -1 }, S = { 1, 0 }, E = { 0, 1 } }
local OPPOSITE = { N = "S", W = "E", S = "N", E = "W" }
local LISTS = { "open", "doors", "windows", "stairs", "furniture" }
local LIST_OF = {
  gap = "open", door = "doors", window = "windows", flight = "stairs",
  rug = "furniture", standing = "furniture", on_top = "furniture", hung = "furniture",
}
local SPARE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#$%&*+=?@~"
local FIRST_ACCENTED, ROOMS_PER_LINE = 0x100, 4

---@param plan pzc.BuiltPlan
---@param level integer
---@param row integer
---@param column integer
---@return integer number 0 outside the rooms
local function number_at(plan, level, row, column)
  local inside = row >= 1 and row <= plan.rows and column >= 1 and column <= plan.columns
  return inside and plan.numbers[((level - plan.lowest) * plan.rows + row - 1) * plan.columns + column] or 0
end

---@param plan pzc.BuiltPlan
---@return boolean
local function has_ground_floor(plan)
  local area = plan.rows * plan.columns
  for slot = 1 - plan.lowest * area, (1 - plan.lowest) * area do
    if plan.numbers[slot] > 0 then
      return true
    end
  end
  return false
end

---For each room's number, those of the rooms that it touches.
---@param plan pzc.BuiltPlan
---@return table<integer, true>[]
local function neighbours_of(plan)
  local neighbours = { [0] = {} }
  for number = 1, #plan.rooms do
    neighbours[number] = {}
  end
  for level = plan.lowest, plan.storeys - 1 do
    for row = 1, plan.rows do
      for column = 1, plan.columns do
        local own = number_at(plan, level, row, column)
        local east, south = number_at(plan, level, row, column + 1), number_at(plan, level, row + 1, column)
        neighbours[own][east], neighbours[east][own], neighbours[own][south], neighbours[south][own] =
          true, true, true, true
      end
    end
  end
  return neighbours
end

---The first letter that is free, or already stands for this type, and that no neighbour has.
---@param room_type string
---@param types table<string, string> by letter
---@param near table<string, true>
---@return string
local function letter_for(room_type, types, near)
  local own = room_type:gsub("[^a-z]", "")
  local wanted = own:sub(1, 1) .. own:sub(1, 1):upper() .. own .. SPARE_LETTERS
  local tried = 0
  local letter
  repeat
    tried = tried + 1
    letter = tried <= #wanted and wanted:sub(tried, tried) or utf8.char(FIRST_ACCENTED + tried - #wanted)
  until (types[letter] or room_type) == room_type and not near[letter]
  return letter
end

---@param plan pzc.BuiltPlan
---@return string[] by_room
---@return table<string, string> types by letter
local function choose_letters(plan)
  local by_room, types, neighbours = { [0] = "." }, {}, neighbours_of(plan)
  local below_ground = -plan.lowest * plan.rows * plan.columns
  -- From the ground floor's first square, so that the cellar has the last choice.
  for slot = 1, #plan.numbers do
    local number = plan.numbers[(below_ground + slot - 1) % #plan.numbers + 1]
    if not by_room[number] then
      local near, room_type = {}, plan.rooms[number].type
      for other in pairs(neighbours[number]) do
        near[by_room[other] or "."] = true
      end
      by_room[number] = letter_for(room_type, types, near)
      types[by_room[number]] = room_type
    end
  end
  return by_room, types
end

---Marks each flat's front door, and turns it to be seen from inside.
---@param plan pzc.BuiltPlan
local function mark_flats(plan)
  local marked = { [0] = true }
  for _, outer in ipairs { false, true } do
    for _, door in ipairs(plan.marks) do
      local step = STEPS[door.side]
      local row, column = door.row + step[1], door.column + step[2]
      local near = plan.rooms[number_at(plan, door.level, door.row, door.column)]
      local far = plan.rooms[number_at(plan, door.level, row, column)]
      if door.kind == "door" and near and (outer and not far and not marked[near.home]
            or not outer and far and far.home ~= near.home) then
        if far and far.home > 0 and marked[near.home] then
          door.row, door.column, door.side, near = row, column, OPPOSITE[door.side], far
        end
        door.flat, marked[near.home] = true, true
      end
    end
  end
end

---@param plan pzc.BuiltPlan
---@param mark pzc.BuiltMark
---@return string
local function entry_text(plan, mark)
  local list, style = LIST_OF[mark.kind], mark.style and show.quoted(mark.style)
  local place = ("row = %d, column = %d"):format(mark.row, mark.column)
  if list == "furniture" then
    return ('{ %s, %s, facing = "%s"%s },'):format(style, place, mark.side,
      mark.kind == "on_top" and ", on_top = true" or "")
  end
  local styled = list == "doors" or list == "windows" and style and mark.style ~= plan.window
  return ('{ %s, %s = "%s"%s%s },'):format(place, list == "stairs" and "up" or "side", mark.side,
    styled and ", style = " .. (style or "false") or "", mark.flat and ", flat = true" or "")
end

---@param columns integer
---@param unit integer 1 or 10
---@return string
local function ruler(columns, unit)
  local digits = {}
  for column = 1, columns do
    digits[column] = column % unit == 0 and column // unit % 10 or " "
  end
  return "--" .. table.concat(digits):match "^.*%S"
end

---@param plan pzc.BuiltPlan
---@param level integer
---@param by_room string[]
---@param furnished boolean
---@return string
local function floor_text(plan, level, by_room, furnished)
  local lines = { "{ [[", plan.columns >= 10 and ruler(plan.columns, 10) or nil }
  table.insert(lines, ruler(plan.columns, 1))
  for row = 1, plan.rows do
    local squares = {}
    for column = 1, plan.columns do
      squares[column] = by_room[number_at(plan, level, row, column)]
    end
    table.insert(lines, ("  %s  -- %d"):format(table.concat(squares), row))
  end
  table.insert(lines, "  ]],")
  for _, list in ipairs(LISTS) do
    local complete = list == "doors" or list == "windows" and level >= 0 or list == "furniture"
    local entries = { complete and "only = true," or nil }
    for _, mark in ipairs(plan.marks) do
      entries[#entries + 1] = mark.level == level and LIST_OF[mark.kind] == list and entry_text(plan, mark) or nil
    end
    if entries[1] and (furnished or list ~= "furniture") then
      table.insert(lines, ("  %s = {\n    %s\n  },"):format(list, table.concat(entries, "\n    ")))
    end
  end
  return table.concat(lines, "\n") .. "\n},"
end

---@param types table<string, string> by letter
---@return string
local function rooms_text(types)
  local parts = {}
  for letter, room_type in ordered.pairs(types) do
    parts[#parts + 1] = ("%s%s = %s,"):format(#parts % ROOMS_PER_LINE == 0 and "\n  " or " ", show.key(letter),
      show.quoted(room_type))
  end
  return "rooms = {" .. table.concat(parts) .. "\n},"
end

---@param text string
---@return string
local function indented(text)
  return "  " .. text:gsub("\n", "\n  ")
end

---@param plan pzc.BuiltPlan
---@param furnished boolean
---@param shifted boolean
---@return string
local function plan_text(plan, furnished, shifted)
  local by_room, types = choose_letters(plan)
  mark_flats(plan)
  local parts, floors = { rooms_text(types) }, {}
  for level = 0, plan.storeys - 1 do
    floors[level + 1] = indented(floor_text(plan, level, by_room, furnished))
  end
  table.insert(parts, "floors = {\n" .. table.concat(floors, "\n") .. "\n},")
  parts[#parts + 1] = plan.lowest < 0 and "cellar = " .. floor_text(plan, -1, by_room, furnished) or nil
  if shifted and (plan.east ~= 0 or plan.south ~= 0) then
    table.insert(parts, 1, ("shift = { %d, %d },"):format(plan.east, plan.south))
  end
  return "plan = {\n" .. indented(table.concat(parts, "\n")) .. "\n}"
end

---@param subject any
---@param with "furniture"|nil
---@return string
return function(subject, with)
  local feature = features.get(subject)
  local plans = session.world():plans(feature.source_id)
  local prefab = feature.reason and feature.reason:match "^built from (.+%.[tT][bB][xX])$"
  if with ~= nil and with ~= "furniture" then
    where.stop 'to list the furniture too, write drawing(feature, "furniture")'
  elseif prefab then
    where.stop(("%s is a prefab, whose tiles letters cannot show; edit %s in BuildingEd"):format(feature.id, prefab))
  elseif not plans[1] then
    where.stop(("%s has no rooms to draw; why(%s) tells what became of it"):format(feature.id, show.quoted(feature.id)))
  end
  for _, plan in ipairs(plans) do
    if math.max(plan.rows, plan.columns) > letters.LONGEST_SIDE then
      where.stop(("%s is longer than the %d squares that a plan may have"):format(feature.id, letters.LONGEST_SIDE))
    elseif not has_ground_floor(plan) then
      where.stop(("%s stands above the ground, and a drawn plan must have a ground floor"):format(feature.id))
    end
  end
  if not plans[2] then
    return ("map:feature %s { pinned = true, %s }"):format(show.quoted(feature.id),
      plan_text(plans[1], with ~= nil, true))
  end
  -- One plan would serve all of a feature's outlines, so each becomes a feature of its own.
  local rules = { ("map:feature %s { skip = true }"):format(show.quoted(feature.id)) }
  for number, plan in ipairs(plans) do
    local id = show.quoted(("%s-part-%d"):format(feature.id, number))
    table.insert(rules, ("map:add { id = %s, tags = %s, box = { x0 = %d, y0 = %d, x1 = %d, y1 = %d } }"):format(id,
      show.tags(feature.tags), plan.x, plan.y, plan.x + plan.columns, plan.y + plan.rows))
    table.insert(rules, ("map:feature %s { pinned = true, %s }"):format(id, plan_text(plan, with ~= nil, false)))
  end
  return table.concat(rules, "\n")
end
