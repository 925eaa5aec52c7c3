-- Makes random floor plans, as a hasty author might, and gives rules for those that are accepted.
local wanted = ...

local drawings = require "pzc.catalogue.drawings"

local LETTERS = { "h", "k", "l", "b", "w", "g", "я", "h", "." }
local SIDES = { "N", "W", "S", "E" }
local PIECES = { "bed", "counter", "chair", "red_sofa", "picture", "rug", "fridge", "long_table" }
local DOORS = { "nil", "false", '"garage"' }
local NOISE = { " ", "\t", "\r", "\n", "x", "\xFF", "\xD0", "\0", "--", ".", "k" }
local ROOMS = '{ h = "hall", k = "kitchen", l = "livingroom", b = "bedroom", '
  .. 'w = "attic", g = "garage", ["я"] = "bathroom" }'

local random = math.random
math.randomseed(14)

local function pick(list)
  return list[random(#list)]
end

local function rows_of(width, height)
  local grid = {}
  for row = 1, height do
    grid[row] = {}
    for column = 1, width do
      grid[row][column] = "l"
    end
  end
  for _ = 1, random(0, 7) do
    local letter, top, left = pick(LETTERS), random(height), random(width)
    local bottom, right = math.min(height, top + random(0, 6)), math.min(width, left + random(0, 6))
    for row = top, bottom do
      for column = left, right do
        grid[row][column] = letter
      end
    end
  end
  for row = 1, height do
    grid[row] = table.concat(grid[row])
  end
  local text = table.concat(grid, "\n")
  local at = random(#text)
  return random(30) == 1 and text:sub(1, at - 1) .. pick(NOISE) .. text:sub(at + random(0, 1)) or text
end

local ENTRIES = {
  { "open", function() return ('side = "%s"'):format(pick(SIDES)) end },
  { "doors", function() return ('side = "%s", style = %s'):format(pick(SIDES), pick(DOORS)) end },
  { "windows", function() return ('side = "%s"'):format(pick(SIDES)) end },
  { "stairs", function() return ('up = "%s"'):format(SIDES[random(2)]) end },
  { "furniture", function() return ('"%s"'):format(pick(PIECES)) end },
}

local function text_of(floors, has_cellar)
  local texts = {}
  for number, floor in ipairs(floors) do
    local fields = { ("%q"):format(floor.rows) }
    for index, kind in ipairs(ENTRIES) do
      fields[index + 1] = ("%s = { %s }"):format(kind[1], table.concat(floor[index], ", "))
    end
    fields[3] = floor.only and fields[3]:gsub("{", "{ only = true,", 1) or fields[3]
    texts[number] = "{ " .. table.concat(fields, ", ") .. " }"
  end
  local cellar = has_cellar and table.remove(texts)
  return ("{ rooms = %s, floors = { %s }, cellar = %s }"):format(ROOMS, table.concat(texts, ", "), cellar or "nil")
end

local place, refused = { file = { name = "random.lua", text = "", shipped = true }, line = 1 }, 0

local function is_accepted(text)
  local accepted, problem = pcall(drawings.type.check, assert(load("return " .. text))(), place)
  refused = refused + (accepted and 0 or 1)
  assert(accepted or tostring(problem):find "^random.lua:1: [%l%d ]+, row %d+, column %d+: %S", tostring(problem))
  return accepted
end

-- Entries are added one at a time, and those that are refused are taken back.
local function random_plan()
  local width, height, floors = random(1, 16), random(1, 16), {}
  for number = 1, random(1, 4) do
    floors[number] = { {}, {}, {}, {}, {}, rows = rows_of(width, height), only = random(3) == 1 }
  end
  local has_cellar = #floors > 1 and random(3) == 1
  if not is_accepted(text_of(floors, has_cellar)) then
    return nil
  end
  for _ = 1, random(0, 1) * random(24) do
    local index = random(#ENTRIES)
    local list = pick(floors)[index]
    table.insert(list, ("{ %s, row = %d, column = %d }"):format(ENTRIES[index][2](), random(height), random(width)))
    if not is_accepted(text_of(floors, has_cellar)) then
      table.remove(list)
    end
  end
  return text_of(floors, has_cellar)
end

local rules = { 'local map = pzc.map { api = 1, name = "Drawn" }' }
while #rules <= wanted do
  local plan = random_plan()
  rules[#rules + 1] = plan and ('map:feature "b%d" { plan = %s }'):format(#rules - 1, plan)
end
return table.concat(rules, "\n"), refused
