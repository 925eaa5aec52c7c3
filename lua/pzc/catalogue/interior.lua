-- Room types, the programmes that list them, and finishes: checked, and put in the form that
-- core/script/interior.c reads. docs/buildings.md explains the fields.

local game_names = require "pzc.catalogue.game_names"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"
local zomboid_names = require "pzc.targets.zomboid_names"

local interior = {}

local TALL_METRES = 1.5
local SIDE_BITS = { N = 1, W = 2, S = 4, E = 8 }
local MOUNTS = { rug = 0, standing = 1, hung = 3 }
local PLACE_BY_MOUNT = { standing = "wall", hung = "hung", rug = "rug" }

---What the build uses, by number. The first of each list means none.
---@type { rooms: table[], programmes: table[], finishes: table[] }
interior.used = { rooms = { {} }, programmes = { {} }, finishes = { {} } }

---@type { name: string, body: table, place: pzc.Place }[]
local definitions = {}
---By name. The values are complete only after interior.check.
---@type table<string, table>
local rooms = {}
---The types that some rule has asked for, and the game's names that the types have.
---@type table<string, true>, table<string, true>
local asked_for, room_names = {}, {}

---@param name string
---@param place pzc.Place
local function note_if_unknown(name, place)
  if not room_names[name] and not place.file.shipped then
    notes.at(place, "this has no effect, because there is " .. suggest("room with the name", name, room_names))
  end
end

---@param class string
---@param name string|false|nil
---@return integer?
local function style_number(class, name)
  return name and styles.number(class, name) or nil
end

---One style, or several with "|" between them.
---@param class string
---@return pzc.Type
local function choice_of(class)
  local names = types.list(styles.type(class))
  return {
    check = function(value, place)
      if type(value) ~= "string" or not value:find "[^%s|]" then
        return nil, ('must name %s styles, as in "one|another", not %s'):format(class, types.show(value))
      end
      local list = {}
      for name in value:gmatch "[^%s|]+" do
        list[#list + 1] = name
      end
      return names.check(list, place)
    end,
  }
end

local pieces = choice_of "furniture"

---@type pzc.Type
local companion = {
  check = function(value, place)
    local names, problem = pieces.check(value, place)
    for _, name in ipairs(names or {}) do
      local size = styles.get("furniture", name).size
      if size and size[1] * size[2] > 1 then
        return nil, ('must be a piece of one square, which "%s" is not'):format(name)
      end
    end
    return names, problem
  end,
}

interior.pieces, interior.companion = pieces, companion

local squares = types.integer(4, 100000)

local furnishing_fields = types.record("furnishing field", {
  pieces,
  place = types.one_of("place for furniture", { "wall", "run", "middle", "rows", "hung", "door", "rug", "entrance" }),
  count = types.integer(0, 1000), per = types.integer(1, 100000), from = squares, chance = types.number(0, 1),
  on = companion, over = companion, beside = companion, seat = companion, seats = companion, focus = types.flag,
}, { 1 })

---@type pzc.Type
local furnishing = {
  check = function(value, place)
    return furnishing_fields.check(type(value) == "string" and { value } or value, place)
  end,
}

interior.room_type = {
  check = function(value)
    if rooms[value] then
      asked_for[value] = true
      return value
    end
    return nil, suggest("room", value, rooms)
  end,
} --[[@as pzc.Type]]

local room_fields = types.record("room field", {
  like = interior.room_type,
  name = game_names.room, next_to = types.optional(types.word),
  squares = squares, most_squares = types.integer(16, 100000),
  access = types.one_of("access", { "hall", "through", "private", "end" }),
  windows = types.integer(0, 1000), share = types.number(0, 0.5), open = types.flag,
  front = types.optional(styles.type "wall"), unlit = types.optional(interior.room_type),
  floor = choice_of "floor", wall = choice_of "wall",
  curtains = types.optional(companion), switch = types.optional(companion),
  door = types.optional(styles.single_door), exit = types.optional(styles.type "door"),
  furniture = types.list(furnishing),
})

---Defines a room type, or changes one. Its fields are checked when the rule file has ended.
---@param name string
---@param body table
---@param place pzc.Place
function interior.define(name, body, place)
  rooms[name] = rooms[name] or {}
  definitions[#definitions + 1] = { name = name, body = body, place = place }
end

---@return string[]
function interior.room_names()
  return ordered.keys(rooms)
end

function interior.check()
  for _, definition in ipairs(definitions) do
    local given, room = types.demand(room_fields, "a room", definition.body, definition.place), rooms[definition.name]
    if given.like and not rooms[given.like].name then
      where.fail(definition.place, ('define the room "%s" before one that is like it'):format(given.like))
    end
    local start = room.name and {} or ordered.merge(rooms.room, { name = definition.name })
    rooms[definition.name] = ordered.merge(start, room, rooms[given.like] or {}, given)
  end
  for _, room in pairs(rooms) do
    room_names[room.name] = true
  end
  for _, definition in ipairs(definitions) do
    if definition.body.next_to then
      note_if_unknown(definition.body.next_to, where.key(definition.place, "next_to"))
    end
  end
end

function interior.note_unused()
  local seen = {}
  for _, definition in ipairs(definitions) do
    if not seen[definition.name] and not asked_for[definition.name] then
      notes.unused(definition.place, "room", definition.name, rooms)
    end
    seen[definition.name] = true
  end
end

---@param name string
---@return table
function interior.export_furniture(name)
  local style, backs = styles.get("furniture", name), 0
  for side, bit in pairs(SIDE_BITS) do
    backs = backs | (style[side] and bit or 0)
  end
  local size = style.size or { 1, 1 }
  return {
    style = style_number("furniture", name), width = size[1], depth = size[2], backs = backs,
    tall = (style.height or 0) >= TALL_METRES, mount = MOUNTS[style.mount or "standing"],
    with = style_number("furniture", style.with), above = style_number("furniture", style.above),
    top = style_number("furniture", style.top),
  }
end

---@param names string[]|false|nil
---@return table[]
local function export_pieces(names)
  local list = {}
  for i, name in ipairs(names or {}) do
    list[i] = interior.export_furniture(name)
  end
  return list
end

interior.export_pieces = export_pieces

---@param given table
---@return table
local function export_furnishing(given)
  return {
    piece = export_pieces(given[1]), on = export_pieces(given.on), over = export_pieces(given.over),
    beside = export_pieces(given.beside), seat = export_pieces(given.seats or given.seat),
    place = given.place or PLACE_BY_MOUNT[styles.get("furniture", given[1][1]).mount or "standing"],
    count = given.count or given.per and 0 or 1, per = given.per, from = given.from, chance = given.chance or 1,
    all_round = given.seats ~= nil, focus = given.focus,
  }
end

-- One switch lights only so much of a large room.
local SQUARES_PER_SWITCH = 80

---@param room table
---@return table
local function export_room(room)
  local result = ordered.merge(room, { floor = {}, wall = {}, furniture = {}, curtains = export_pieces(room.curtains) })
  for _, class in ipairs { "floor", "wall" } do
    for i, name in ipairs(room[class]) do
      result[class][i] = style_number(class, name)
    end
  end
  result.door, result.exit = style_number("door", room.door), style_number("door", room.exit)
  result.front = style_number("wall", room.front)
  result.exit_width = room.exit and styles.get("door", room.exit).width or 1
  local switches = { { room.switch, place = "door" }, { room.switch, per = SQUARES_PER_SWITCH } }
  for _, list in ipairs { room.switch and switches or {}, room.furniture } do
    for _, each in ipairs(list) do
      table.insert(result.furniture, export_furnishing(each))
    end
  end
  return result
end

---Gives each distinct value its number in one of interior.used's lists, when it is first asked for.
---@param list table[]
---@param export fun(key: string): table
---@return fun(key: string): integer
local function numbering(list, export)
  local numbers = {}
  return function(key)
    if not numbers[key] then
      local exported = export(key)
      numbers[key] = #list
      table.insert(list, exported)
    end
    return numbers[key]
  end
end

---@type fun(name: string): integer
local room_number
room_number = numbering(interior.used.rooms, function(name)
  local room = rooms[name]
  -- What a room becomes in the dark stays so, or two rooms could name each other.
  local unlit = room.unlit and not rooms[room.unlit].unlit and room_number(room.unlit) or false
  return ordered.merge(export_room(room), { key = name ~= room.name and name or nil, unlit = unlit })
end)
interior.room_type.export = room_number

---A type for one of the game's names: the first that has it, or else a new one, fitted as a store.
---@param name any
---@return string?
local function type_named(name)
  for _, definition in ipairs(definitions) do
    if rooms[definition.name].name == name then
      return definition.name
    end
  end
  if zomboid_names.rooms[name] then
    rooms[name] = ordered.merge(rooms.room, { name = name, furniture = rooms.stockroom.furniture })
    return name
  end
end

---A room of a drawn plan, by its type or by the game's name for it.
---@type pzc.Type
interior.drawn_room = {
  check = function(value)
    local name = rooms[value] and value or type_named(value)
    if not name then
      return nil, suggest("room", value, ordered.merge(zomboid_names.rooms, rooms))
    end
    asked_for[name] = true
    return { type = room_number(name), access = rooms[name].access }
  end,
}

---@type table<string, integer[]>
local alternatives = {}

---The numbers of a furniture style and of those that some room type takes in its place.
---@param name string
---@return integer[]
function interior.alternatives(name)
  if not alternatives[name] then
    local numbers = { styles.number("furniture", name) }
    for _, room in ordered.pairs(rooms) do
      for _, each in ipairs(room.furniture) do
        local offered = (" %s "):format(table.concat(each[1], " ")):find(" " .. name .. " ", 1, true)
        for _, other in ipairs(offered and each[1] or {}) do
          numbers[#numbers + 1] = styles.number("furniture", other)
        end
      end
    end
    alternatives[name] = numbers
  end
  return alternatives[name]
end

---Programmes and finishes are decided as a text that spells them out, which the world file shows.
---@type table<string, table>
local spelt = {}

local room_list = types.list(interior.room_type)
local programme_fields = types.record("programme field", { more = room_list, unit = squares, reach = squares })

---@param names string[]?
---@return integer[]
local function room_numbers(names)
  local numbers = {}
  for i, name in ipairs(names or {}) do
    numbers[i] = room_number(name)
  end
  return numbers
end

---The rooms of one floor: `{ "livingroom", "kitchen", more = { "bedroom" }, reach = 9 }`.
---@type pzc.Type
interior.programme = {
  check = function(value, place)
    if type(value) ~= "table" or rawlen(value) == 0 then
      return nil, 'must be a list of rooms, such as { "livingroom", "kitchen" }, not ' .. types.show(value)
    end
    local wanted, options = {}, {}
    for key, item in ordered.pairs(value) do
      (math.type(key) and wanted or options)[key] = item
    end
    local programme = types.demand(programme_fields, "a programme", options, place)
    programme.wanted = types.demand(room_list, "a programme", wanted, place)
    local text = table.concat(programme.wanted, " ")
    for _, key in ipairs { "more", "unit", "reach" } do
      local option = programme[key]
      text = option and ("%s; %s %s"):format(text, key, key == "more" and table.concat(option, " ") or option) or text
    end
    spelt[text] = programme
    return text
  end,
  export = numbering(interior.used.programmes, function(text)
    local programme = spelt[text]
    return ordered.merge(programme, { wanted = room_numbers(programme.wanted), more = room_numbers(programme.more) })
  end),
}

local finish = types.record("finish field", { floor = styles.type "floor", wall = styles.type "wall" })

---Floors and walls by the name of the room: `{ bathroom = { floor = "grey_tiles" }, ["*"] = { ... } }`.
---@type pzc.Type
interior.finishes = {
  check = function(value, place)
    if type(value) ~= "table" then
      return nil, "must be a table of rooms' names, not " .. types.show(value)
    end
    local list, words = {}, {}
    for name, given in ordered.pairs(value) do
      local checked = types.demand(finish, "a finish", given, place)
      checked.room = name ~= "*" and types.demand(types.word, "a room's name", name, place) or nil
      if checked.room then
        note_if_unknown(name, place)
      end
      list[#list + 1], words[#words + 1] = checked, ("%s: %s, %s"):format(name, checked.floor, checked.wall)
    end
    local text = table.concat(words, "; ")
    spelt[text] = list
    return text
  end,
  export = numbering(interior.used.finishes, function(text)
    local list = {}
    for i, each in ipairs(spelt[text]) do
      list[i] = { room = each.room, floor = style_number("floor", each.floor), wall = style_number("wall", each.wall) }
    end
    return list
  end),
}

return interior
