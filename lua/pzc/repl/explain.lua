-- pzc explain WORLD.gpkg ID...

local session = require "pzc.repl.session"
local show = require "pzc.repl.show"
local where = require "pzc.base.where"
local why = require "pzc.repl.why"

---@param path string
---@param ids string[]
return function(path, ids)
  session.open(path)
  if session.rule_file then
    where.stop(path .. ": not a world file; a build leaves one at out/<mod id>/world.gpkg")
  end
  for i, id in ipairs(ids) do
    show.say((i > 1 and "\n" or "") .. why(id))
  end
end
