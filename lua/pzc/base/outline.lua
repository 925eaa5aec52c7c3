-- Finds the lines on which a file's tables set their keys, which Lua itself does not record.

---@class pzc.OutlineLine
---@field opened integer brackets that it opens, less those that it closes
---@field keys table<string, integer> for each key that it sets, how many tables deep

---@param text string
---@param at integer a quote
---@return integer last the matching one
local function end_of_string(text, at)
  local ending = "[\\" .. text:sub(at, at) .. "]"
  local last = text:find(ending, at + 1)
  while last and text:sub(last, last) == "\\" do
    last = text:find(ending, last + 2)
  end
  return last or #text
end

---@param text string
---@param at integer
---@return integer? last the end of the string or comment that starts there, if one does
local function end_of_prose(text, at)
  local level = text:match("^%[(=*)%[", at) or text:match("^%-%-%[(=*)%[", at)
  if level then
    return select(2, text:find("]" .. level .. "]", at, true)) or #text
  elseif text:find("^%-%-", at) then
    return text:find("\n", at, true) or #text
  end
  return text:find("^[\"']", at) and end_of_string(text, at)
end

---@param text string
---@return string code with only the line breaks of its strings and comments
local function without_prose(text)
  local pieces, kept_from, at = {}, 1, text:find "[-[\"']"
  while at do
    local last = end_of_prose(text, at)
    if last then
      pieces[#pieces + 1] = text:sub(kept_from, at - 1) .. text:sub(at, last):gsub("[^\n]+", "")
      kept_from = last + 1
    end
    at = text:find("[-[\"']", (last or at) + 1)
  end
  return table.concat(pieces) .. text:sub(kept_from)
end

local BRACKETS = { ["{"] = 1, ["("] = 1, ["}"] = -1, [")"] = -1 }
local BRACES = { ["{"] = 1, ["}"] = -1 }

---@param text string Lua source
---@return pzc.OutlineLine[]
return function(text)
  local code = without_prose((text:gsub("%[([\"'])([%w_]+)%1%]", " %2")))
  local lines, depth, expects_key = { { opened = 0, keys = {} } }, 0, false
  for mark, after in code:gmatch "([\n{}(),;])()" do
    if mark == "\n" then
      lines[#lines + 1] = { opened = 0, keys = {} }
    else
      depth = depth + (BRACES[mark] or 0)
      expects_key = depth > 0 and (mark == "{" or not BRACKETS[mark])
    end
    local line = lines[#lines]
    line.opened = line.opened + (BRACKETS[mark] or 0)
    local key = expects_key and code:match("^[ \t]*([%w_]+)%s*=[^=]", after)
    if key then
      line.keys[key] = math.min(depth, line.keys[key] or depth)
    end
  end
  return lines
end
