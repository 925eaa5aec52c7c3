-- Notes for the report, each given once however many features cause it.

local native = require "pzc.base.native"
local where = require "pzc.base.where"

local notes = {}

---@type table<string, true>
local given = {}

---@param text string
function notes.once(text)
  if not given[text] then
    given[text] = true
    native.note(where.feature and ("%s (first at %s)"):format(text, where.feature) or text)
  end
end

return notes
