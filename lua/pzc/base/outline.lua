-- Finds the lines on which a file's tables set their keys, which Lua itself does not record.

local without_prose = require "pzc.base.prose"

---@class pzc.OutlineLine
---@field opened integer brackets that it opens, less those that it closes
---@field keys table<string, integer> for each key that it sets, how many tables deep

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
