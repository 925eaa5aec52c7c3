-- Notes for the report, each given once however many features cause it.

local meant = require "pzc.base.spelling"
local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local where = require "pzc.base.where"

local notes = {}

---@type table<string, true>
local given = {}

---@param text string
---@param quiet boolean? for what the user cannot act on, which is recorded but not printed
function notes.once(text, quiet)
  if not given[text] then
    given[text] = true
    native.note(where.feature and ("%s (first at %s)"):format(text, where.feature) or text, quiet)
  end
end

---A note on a line of the author's. pzc's own files get none, because the author cannot change them.
---@param place pzc.Place
---@param text string
function notes.at(place, text)
  if not place.file.shipped then
    notes.once(("%s: %s"):format(where.show(place), text))
  end
end

---For a definition that nothing uses. If its name is nearly another's, it was meant to change that one.
---@param place pzc.Place where it was first defined
---@param what string
---@param name string
---@param defined table<string, any>
function notes.unused(place, what, name, defined)
  local others = ordered.merge(defined)
  others[name] = nil
  local best = not place.file.shipped and meant(name, others)
  if best then
    notes.at(place, ('this adds the %s "%s", which nothing uses; did you mean "%s"?'):format(what, name, best))
  end
end

return notes
