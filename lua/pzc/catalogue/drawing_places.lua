-- Finds the lines of a rule file on which the parts of a drawn plan stand. They are sought only for a
-- message, and are the line of the plan itself where the file computes what it draws.

local places = {}

---@class pzc.DrawnFloor
---@field text string
---@field level integer
---@field place pzc.Place of the whole plan
---@field below pzc.DrawnFloor? the floor that is listed before it
---@field letters pzc.Letters?

---@param place pzc.Place
---@return string
local function source_of(place)
  return (place.file.text:gsub("\r\n?", "\n"))
end

---Two floors may be drawn alike, so each is sought after the one below.
---@param floor pzc.DrawnFloor
---@param source string
---@return integer?
local function offset_of(floor, source)
  local from, below = 1, floor.below and offset_of(floor.below, source)
  for _ = 2, floor.place.line do
    from = (source:find("\n", from, true) or #source) + 1
  end
  from = below and below + #floor.below.text or from
  return source:find(floor.text, from, true) or source:find(floor.text, 1, true)
end

---@param floor pzc.DrawnFloor
---@param seek fun(source: string, offset: integer): integer, integer? an offset, and lines to add to its line
---@return pzc.Place
local function sought(floor, seek)
  return setmetatable({ file = floor.place.file }, {
    __index = function(_, name)
      if name == "line" then
        local source = source_of(floor.place)
        local offset = floor.text ~= "" and offset_of(floor, source)
        if not offset then
          return floor.place.line
        end
        local found, more = seek(source, offset)
        return select(2, source:sub(1, found - 1):gsub("\n", "")) + 1 + (more or 0)
      end
    end,
  })
end

---@param floor pzc.DrawnFloor
---@param line integer within its text
---@return pzc.Place
function places.row(floor, line)
  return sought(floor, function(_, offset) return offset, line - 1 end)
end

---@param floor pzc.DrawnFloor
---@param list string such as "doors"
---@param index integer among the entries that are in braces; 0 for the list itself
---@return pzc.Place
function places.entry(floor, list, index)
  return sought(floor, function(source, offset)
    local found = select(2, source:find("%f[%w_]" .. list .. "%s*=%s*.", offset + #floor.text)) or offset
    local body, count = source:match("^%b{}", found) or "", 0
    for start in body:sub(2):gmatch "()%b{}" do
      count = count + 1
      if count == index then
        return found + start
      end
    end
    return found
  end)
end

return places
