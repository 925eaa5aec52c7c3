-- Overrides that only change how one building looks are held back, and core/reuse/retouch.c applies them
-- to the finished layout. A rebuild that changes nothing else can then keep the last layout whole.

local book = require "pzc.book"
local expect = require "pzc.expect"
local layers = require "pzc.layers"
local ordered = require "pzc.ordered"
local selector = require "pzc.selector"
local styles = require "pzc.styles"
local types = require "pzc.types"
local where = require "pzc.where"
local zomboid = require "pzc.zomboid"

---One field of one building, with its value also under its own name, as in a verdict.
---@class pzc.Touch: pzc.Choice
---@field style pzc.Style?
---@field look table?

---An override that is written with literals alone, so that taking it out changes nothing else.
---@class pzc.Statement
---@field first integer where its text starts in the file
---@field last integer
---@field pairs { name: string, text: string }[]
---@field rest string what follows its last pair

local touches = {}

-- Fields that only buildings have, and that no generator, fitting or floor plan reads.
local COSMETIC = {
  wall = true, wall_all_round = true, trim = true, roof = true, flat_roof = true, roof_shape = true, stairs = true,
  zombies = true, spawn = true, professions = true, outfits = true, map_label = true, address = true,
}

local LITERALS = { '"[^"\\\n]*"', "'[^'\\\n]*'", "[%d.]+", "true", "false" }

---@param text string
---@param at integer
---@return string? name
---@return integer? after
local function read_pair(text, at)
  for _, literal in ipairs(LITERALS) do
    local name, after = text:match("^%s*([%a_]+)%s*=%s*" .. literal .. "%s*[,;]?()", at)
    if name then
      return name, after
    end
  end
end

---@type table<pzc.File, integer[]>
local line_starts = {}

---@param place pzc.Place
---@return integer
local function start_of(place)
  local file = place.file
  if not line_starts[file] then
    line_starts[file] = { 1 }
    for after in file.text:gmatch "\n()" do
      table.insert(line_starts[file], after)
    end
  end
  return line_starts[file][place.line] or #file.text + 1
end

---@param id string
---@param place pzc.Place
---@return pzc.Statement? statement nil unless it is literal, and has its lines to itself
local function read_statement(id, place)
  local text, first, found = place.file.text, start_of(place), {}
  local _, written, at = text:match("^[ \t]*map:feature[ \t]*([\"'])([%w_/-]+)%1%s*{()", first)
  if not written or selector.short_id(written) ~= id then
    return nil
  end
  repeat
    local name, after = read_pair(text, at)
    if after then
      found[#found + 1], at = { name = name, text = text:sub(at, after - 1) }, after
    end
  until not after
  local rest, tail = text:match("^(%s*})([^\n]*)", at)
  local alone = tail and (tail:find "^%s*$" or tail:find "^%s*%-%-[^[]*$")
  return alone and { first = first, last = at + #rest + #tail - 1, pairs = found, rest = rest } or nil
end

---A style that a touch replaces stays in the world, and the mod would go on requiring its tiles' mod.
---@param class string
---@return boolean
local function may_need_a_mod(class)
  for _, style in pairs(styles.catalogue[class]) do
    if style.mod then
      return true
    end
  end
  return false
end

---@param override pzc.Rule
---@param name string
---@return pzc.Touch? touch nil if the field has to be decided with the others
local function touch_of(override, name)
  local field = layers.named.building.fields[name]
  if not COSMETIC[name] or expect.mentions(name) or field.class and may_need_a_mod(field.class) then
    return nil
  end
  local place = where.key(override.place, name)
  local value = types.demand(field, name, override.body[name], place)
  local style = value and field.class and styles.get(field.class, value) or nil
  if style and (style.warning or style.spelt) then
    return nil
  end
  return {
    field = name, value = types.spell(value), origin = where.show(place), [name] = not style and value or nil,
    style = style, look = style and zomboid.look(style),
  }
end

---The text of a statement without the fields that are held back.
---@param override pzc.Rule
---@param statement pzc.Statement
---@return string
local function without_held(override, statement)
  local kept = {}
  for i, pair in ipairs(statement.pairs) do
    kept[i] = override.held_back[pair.name] and pair.text:gsub("[^\n]+", "") or pair.text
  end
  local text = override.place.file.text:sub(statement.first, statement.last)
  local remains = table.concat(kept)
  return remains:find "%S" and text:match "^[^{]*" .. remains .. statement.rest or (text:gsub("[^\n]+", ""))
end

---A field is held back from all of a feature's overrides or from none, so that the last one still wins.
---@param overrides pzc.Rule[]
---@return table<string, pzc.Touch|false> by field
local function last_touches(overrides)
  local found = {}
  for _, override in ipairs(overrides) do
    for name in ordered.pairs(override.body --[[@as table]]) do
      found[name] = found[name] ~= false and touch_of(override, name) or false
    end
  end
  return found
end

---@param id string
---@param overrides pzc.Rule[]
---@param edits table<pzc.File, table<integer, { last: integer, text: string }>>
---@return pzc.Touch[]
local function hold_back_all(id, overrides, edits)
  local statements, held, held_back = {}, {}, {}
  for i, override in ipairs(overrides) do
    statements[i] = type(override.body) == "table" and read_statement(id, override.place) or nil
    if not statements[i] then
      return {}
    end
  end
  for name, touch in ordered.pairs(last_touches(overrides)) do
    held[#held + 1], held_back[name] = touch or nil, touch and true or nil
  end
  for i, override in ipairs(held[1] and overrides or {}) do
    local file, statement = override.place.file, statements[i]
    override.held_back, edits[file] = held_back, edits[file] or {}
    edits[file][statement.first] = { last = statement.last, text = without_held(override, statement) }
  end
  return held
end

---Lines keep their numbers, which the decisions record. Comments at the very end move none.
---@param file pzc.File
---@param edits table<integer, { last: integer, text: string }>
---@return string
local function remainder(file, edits)
  local pieces, from, lines = {}, 1, {}
  for first, edit in ordered.pairs(edits) do
    pieces[#pieces + 1], from = file.text:sub(from, first - 1) .. edit.text, edit.last + 1
  end
  for line in (table.concat(pieces) .. file.text:sub(from)):gmatch "[^\n]*" do
    lines[#lines + 1] = line
  end
  local last = #lines
  while last > 0 and (lines[last]:find "^%s*$" or lines[last]:find "^%s*%-%-[^]]*$") do
    last = last - 1
  end
  local in_string = last > 0 and lines[last]:find "\\z?%s*$"
  return table.concat(lines, "\n", 1, in_string and #lines or last)
end

---Call it once, when the rules are loaded. `rules` is the text of all that is not held back.
---@return { rules: string, buildings: { id: string, touches: pzc.Touch[] }[] }
function touches.hold_back()
  local buildings, edits, texts = {}, {}, {}
  for id, overrides in ordered.pairs(book.overrides) do
    local held = hold_back_all(id, overrides, edits)
    buildings[#buildings + 1] = held[1] and { id = "geo-" .. id, touches = held }
  end
  for i, file in ipairs(where.files) do
    texts[i] = file.name .. "\0" .. (file.shipped and file.text or remainder(file, edits[file] or {}))
  end
  return { rules = table.concat(texts, "\0"), buildings = buildings }
end

return touches
