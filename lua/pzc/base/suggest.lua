-- Turns a wrong name into advice.

local meant = require "pzc.base.spelling"
local ordered = require "pzc.base.ordered"

local MOST_LISTED = 14

---@param what string such as "wall style"
---@param word any
---@param known table keyed by the right names
---@return string
return function(what, word, known)
  local problem, best = ('no %s "%s"'):format(what, tostring(word)), meant(word, known)
  if best then
    return ('%s; did you mean "%s"?'):format(problem, best)
  end
  local names = ordered.keys(known)
  local listed = table.concat(names, ", ", 1, math.min(#names, MOST_LISTED))
  return ("%s; choose from %s%s"):format(problem, listed, #names > MOST_LISTED and ", ..." or "")
end
