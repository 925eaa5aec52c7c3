-- Values as text for a terminal.

local ordered = require "pzc.base.ordered"

local show = {}

local WIDTH, MOST_ITEMS, MOST_DEPTH, WIDEST_COLUMN = 100, 40, 4, 48

---Control characters become spaces, or a stranger's tag could drive the terminal.
---@param text string
---@return string
local function one_line(text)
  return (text:gsub("[\0-\31\127]", " "):gsub("\xC2[\x80-\x9F]", " "))
end

---@param text string
---@param stream file*? stdout unless given
function show.say(text, stream)
  io.stdout:flush()
  local safe = text:gsub("[^\n\t]+", one_line)
  assert((stream or io.stdout):write(safe, "\n")):flush()
end

---@param value any
---@return string
local function cell(value)
  local text = tostring(value == nil and "" or value)
  return utf8.len(text) and one_line(text) or ("(%d bytes)"):format(#text)
end

---Rows of cells, lined up. A very wide cell pushes only its own row out of line.
---@param rows any[][]
---@param count integer of columns
---@return string
function show.columns(rows, count)
  local widths, lines = {}, {}
  for _, row in ipairs(rows) do
    for i = 1, count do
      local width = utf8.len(cell(row[i]))
      widths[i] = math.max(widths[i] or 0, width <= WIDEST_COLUMN and width or 0)
    end
  end
  for number, row in ipairs(rows) do
    local cells = {}
    for i = 1, count do
      local text = cell(row[i])
      cells[i] = text .. (" "):rep(widths[i] - utf8.len(text))
    end
    lines[number] = table.concat(cells, "  "):match "^.*%S" or ""
  end
  return table.concat(lines, "\n")
end

---Makes a list of records print as a table.
---@generic T: table
---@param records T
---@param names string[] the members to show
---@param most integer? how many to show
---@return T
function show.tabulated(records, names, most)
  most = most or MOST_ITEMS
  return setmetatable(records, {
    __tostring = function()
      local rows = { names }
      for number = 1, math.min(#records, most) do
        rows[number + 1] = {}
        for i, name in ipairs(names) do
          rows[number + 1][i] = records[number][name]
        end
      end
      local more = #records > most and ("\n... and %d more"):format(#records - most) or ""
      return #records == 0 and "(none)" or show.columns(rows, #names) .. more
    end,
  })
end

---Text as Lua source, on one line.
---@param text string
---@return string
function show.quoted(text)
  return (("%q"):format(text):gsub("\\\n", "\\n"))
end

---A table's key as Lua source.
---@param key string
---@return string
function show.key(key)
  local plain = key:find "^[a-zA-Z_][a-zA-Z0-9_]*$" and load("return { " .. key .. " = 1 }")
  return plain and key or ("[%s]"):format(show.quoted(key))
end

---A feature's tags as Lua source on one line, less the one that map:add sets itself.
---@param tags table<string, string>
---@return string
function show.tags(tags)
  local parts = {}
  for key, value in ordered.pairs(tags) do
    parts[#parts + 1] = key ~= "pz:added" and ("%s = %s"):format(show.key(key), show.quoted(value)) or nil
  end
  return parts[1] and "{ " .. table.concat(parts, ", ") .. " }" or "{}"
end

---@param value any
---@param depth integer
---@return string
local function nested(value, depth)
  local metatable = getmetatable(value)
  if type(value) == "string" then
    return utf8.len(value) and show.quoted(value) or cell(value)
  elseif type(value) ~= "table" or type(metatable) == "table" and metatable.__tostring then
    return tostring(value)
  elseif depth > MOST_DEPTH then
    return "{...}"
  end
  local sortable, keys = pcall(ordered.keys, value)
  local parts = {}
  for i, key in ipairs(sortable and keys or {}) do
    if i > MOST_ITEMS then
      parts[i] = ("... and %d more"):format(#keys - MOST_ITEMS)
      break
    end
    local name = type(key) == "string" and key:match "^[%a_][%w_]*$" or ("[%s]"):format(nested(key, MOST_DEPTH + 1))
    parts[i] = (key == i and "" or name .. " = ") .. nested(value[key], depth + 1)
  end
  local line = table.concat(parts, ", ")
  if #parts == 0 then
    return sortable and "{}" or tostring(value)
  elseif #line <= WIDTH - 2 * depth and not line:find "\n" then
    return "{ " .. line .. " }"
  end
  return "{\n  " .. table.concat(parts, ",\n"):gsub("\n", "\n  ") .. "\n}"
end

---@param value any
---@return string
function show.value(value)
  return type(value) == "string" and utf8.len(value) and value or nested(value, 1)
end

return show
