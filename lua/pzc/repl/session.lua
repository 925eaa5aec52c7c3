-- The open file. A rule file is built as far as its world file, when that is first needed.

local host = require "pzc.repl.host"
local native = require "pzc.base.native"
local where = require "pzc.base.where"

---@class pzc.session
---@field path string?
---@field rule_file string? the same, if it is not a world file
---@field trial string? rules that are being tried after the file's own
local session = {}

---@type pzc.World?
local world

---@param path string
function session.open(path)
  local file, problem = io.open(path, "rb")
  if not file then
    return where.stop(problem .. "; name a rule file or a world file")
  end
  local is_world = file:read(6) == "SQLite" or path:find "%.gpkg$"
  file:close()
  session.path, session.rule_file = path, not is_world and path or nil
  world = is_world and host.open(path) or nil
end

---A file that is removed when its variable goes out of scope.
---@param text string
---@return { path: string }
local function temporary_file(text)
  local folder = host.temporary_folder()
  local path = folder .. "/file"
  local file = assert(io.open(path, "wb"))
  assert(file:write(text))
  assert(file:close())
  return setmetatable({ path = path }, { __close = function() host.remove(folder) end })
end

---@param trial string?
---@return pzc.World
local function compile(trial)
  local rules <close> = trial and temporary_file(trial) or nil
  local output <close> = temporary_file ""
  if not host.build(rules and rules.path, output.path) then
    where.stop(world and "the open map is unchanged" or "there is no map yet; correct that, and ask again")
  end
  local compiled = host.open(output.path)
  compiled:load()
  return compiled
end

---@return pzc.World
function session.world()
  if not session.path then
    where.stop "no map is open; start with: pzc repl RULES.lua, or pzc repl WORLD.gpkg"
  end
  world = world or compile()
  return world
end

---Reads the file again. If that fails, nothing changes.
---@param trial string?
---@return pzc.World? earlier for the caller to close
function session.renew(trial)
  local earlier = world
  world = session.rule_file and compile(trial) or session.path and host.open(session.path) or session.world()
  session.trial = trial
  return earlier
end

---@param what string
function session.demand_rules(what)
  if not session.rule_file then
    where.stop(what .. " needs a rule file; start with: pzc repl RULES.lua")
  end
end

---The world, with tiles on its squares. A world file that holds no palette gets pzc's own.
---@return pzc.World
function session.tiled_world()
  local current = session.world()
  local rule_file = session.rule_file or native.home .. "/rules/default.lua"
  local done, problem = pcall(current.use_palette, current, rule_file, session.trial)
  if not done then
    local lacking = not session.rule_file and tostring(problem):match "the palette has no.*"
    where.stop(lacking and lacking .. "; open the rule file that defines it" or problem --[[@as string]])
  end
  return current
end

return session
