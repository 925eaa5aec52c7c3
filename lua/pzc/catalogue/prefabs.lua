-- Buildings from .tbx files: the field `prefab`, pzc.pool and map:prefab.

local loader = require "pzc.catalogue.prefab_loader"
local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local prefab_rooms = require "pzc.catalogue.prefab_rooms"
local styles = require "pzc.catalogue.styles"
local tiles = require "pzc.catalogue.tiles"
local types = require "pzc.catalogue.types"
local typing = require "pzc.base.typing"
local where = require "pzc.base.where"

---A file, with the level of its lowest rooms.
---@class pzc.Prefab
---@field name string its path from the rule file's folder
---@field path string
---@field level integer?
---@field place pzc.Place where it was first named
---@field file pzc.TbxFile? until it is a design
---@field measures pzc.Measures?
---@field design lightuserdata?

---What a value of the field stands for.
---@class pzc.Choice
---@field [integer] { prefab: pzc.Prefab, kind: string? } the kind is a folder's name
---@field pool boolean?
---@field designs table?

local prefabs = {}

---The rule file's folder.
prefabs.root = "."

local MOST_IN_POOL = 5000
local ANY_KIND = "any"

---@type table<string, pzc.Prefab>
local known = {}
---By the field's checked value, which is text so that the world file can show it.
---@type table<string, pzc.Choice>
local choices = {}
---From what pzc.pool returns to such a value.
---@type table<table, string>
local pools = {}
---@type table<string, integer>
local times_placed = {}

---@param tile string
---@return pzc.Style
local function resembled(tile)
  return styles.get("tile", tile).resembles
end

---@type pzc.Adviser
local adviser = {
  ceiling = "ceilings_01_0",
  facts = tiles.facts,
  number = tiles.number,
  welcome = prefab_rooms.welcome,
  floor_like = function(tile)
    local like = resembled(tile)
    local style = like.class == "floor" and styles.catalogue.floor[like.name] or styles.find("floor", tile)
    return style and styles.number("floor", style.name) or 0
  end,
  wall_like = function(tile)
    local like = resembled(tile)
    local style = like.class == "wall" and styles.catalogue.wall[like.name]
    return style and not style.warning and styles.number("wall", style.name) or nil
  end,
}

---A path in or below the rule file's folder, and its name from there.
---@param given string
---@param place pzc.Place one of pzc's own if the path comes from a tag
---@return string path
---@return string name
---@return boolean exists
local function locate(given, place)
  local from = place.file.shipped and { file = ordered.merge(place.file, { folder = prefabs.root }), line = place.line }
  local sandbox = require "pzc.rules.sandbox" -- which needs the layers, as they need this file
  local path, exists = sandbox.path(from or place, given, prefabs.root)
  local root = prefabs.root .. "/"
  return path, (path:sub(1, #root) == root and path:sub(#root + 1) or path):gsub("^%./", ""):gsub("/$", ""), exists
end

---@param path string
---@param name string
---@param level integer?
---@param place pzc.Place
---@return string key
local function enlist(path, name, level, place)
  local key = level and ("%s from level %d"):format(name, level) or name
  known[key] = known[key] or { name = name, path = path, level = level, place = place }
  return key
end

---@param prefab pzc.Prefab
---@return pzc.TbxFile
local function file_of(prefab)
  if not prefab.file then
    local file, problem = loader.read(prefab.path)
    prefab.file = file or where.stop(("%s (named at %s)"):format(problem, where.show(prefab.place)))
  end
  return prefab.file
end

---@param prefab pzc.Prefab
---@param problem any
local function refuse(prefab, problem)
  where.fail(prefab.place, ("%s cannot be a prefab: %s"):format(prefab.path, problem))
end

---Designs are made only once the rule file has run, when all of the map's own tiles are defined.
---@param prefab pzc.Prefab
---@return lightuserdata
local function design_of(prefab)
  if not prefab.design then
    local file, feature = file_of(prefab), where.feature
    where.feature = prefab.name -- for the notes about its tiles
    local design, measures = loader.design(file, prefab.level, adviser)
    where.feature = feature
    loader.close(prefab.file)
    prefab.design, prefab.measures, prefab.file = design or refuse(prefab, measures), measures --[[@as table]], nil
    if not prefab.measures.rooms[1] and prefab.measures.flights == 0 then
      native.note(("%s: %s lies wholly below the ground and has no stairs, so nobody can get in; level = -1 is for "
        .. "a file whose first floor is a cellar"):format(where.show(prefab.place), prefab.name))
    end
  end
  return prefab.design
end

---The kinds that a pool offers a prefab for; false stands for any.
---@param prefab pzc.Prefab
---@param folder string?
---@return (string|false)[]
local function kinds_for(prefab, folder)
  if prefab.measures.doors == 0 then
    native.note(("%s has no outer door on the ground, so its pool does not offer it"):format(prefab.name))
    return {}
  elseif folder and require("pzc.catalogue.layers").kinds[folder] then
    return { folder }
  end
  local kinds = folder ~= ANY_KIND and prefab_rooms.kinds(prefab.measures.rooms, prefab.name) or {}
  return kinds[1] and { "building", table.unpack(kinds) } or { false }
end

---@param choice pzc.Choice
---@return table
local function designs_of(choice)
  local designs = { pool = choice.pool }
  for _, each in ipairs(choice) do
    local design = design_of(each.prefab)
    for _, kind in ipairs(choice.pool and kinds_for(each.prefab, each.kind) or { false }) do
      designs[#designs + 1] = loader.offer(design, each.prefab.name, kind or nil)
    end
  end
  return designs
end

local level_type = types.integer(-1, 0)
local file_and_level = types.record("prefab field", { file = types.text, level = level_type }, { "file" })

---@param value any
---@param place pzc.Place
---@return string? key
---@return string? problem
local function check_file(value, place)
  local given, problem = file_and_level.check(type(value) == "table" and value or { file = value }, place)
  if not given then
    return nil, problem
  end
  local path, name, exists = locate(given.file, place)
  if not exists then
    return nil, ("there is no file %s; %s"):format(path, typing.path_advice(given.file) or "check its name")
  elseif loader.list(path) then
    return nil, ('%s is a folder; to choose among its files, write pzc.pool "%s"'):format(path, given.file)
  end
  local key = enlist(path, name, given.level, place)
  choices[key] = choices[key] or { { prefab = known[key] } }
  return key
end

---Exports a list of designs as light userdata, with `pool = true` if layout is to choose among them.
---@type pzc.Type
prefabs.type = {
  check = function(value, place)
    if pools[value] or type(value) == "string" and choices[value] and not value:lower():find "%.tbx$" then
      return pools[value] or value
    elseif type(value) ~= "string" and type(value) ~= "table" then
      return nil, 'must be a file such as "house.tbx", or pzc.pool "houses", not ' .. types.show(value)
    end
    return check_file(value, place or where.here())
  end,
  export = function(key)
    local choice = choices[key]
    choice.designs = choice.designs or designs_of(choice)
    return choice.designs
  end,
}

---Adds the .tbx files of a folder and of those within it.
---@param choice pzc.Choice
---@param given string the folder, as the rule file would name it
---@param depth integer
---@param kind string? the name of the pool's own folder that this one is, or lies in
---@param place pzc.Place
local function gather(choice, given, depth, kind, place)
  for _, entry in ipairs(loader.list((locate(given, place))) or {}) do
    if entry:lower():find "%.tbx$" then
      local path, name = locate(given .. "/" .. entry, place)
      choice[#choice + 1] = { prefab = known[enlist(path, name, nil, place)], kind = kind }
    elseif depth > 0 then
      gather(choice, given .. "/" .. entry, depth - 1, kind or entry, place)
    end
    if #choice > MOST_IN_POOL then
      where.fail(place, ("a pool may have at most %d files"):format(MOST_IN_POOL))
    end
  end
end

---The buildings of a folder, from which each mapped building takes the one that suits it: `pzc.pool "houses"`.
---@param folder string
---@return table
function prefabs.pool(folder)
  local FOLDERS_DEEP = 6
  local place = where.here()
  local path, name = locate(types.demand(types.text, "a pool's folder", folder, place), place)
  local key, choice = "pool " .. name, { pool = true }
  if not choices[key] then
    gather(choice, folder:gsub("/$", ""), FOLDERS_DEEP, nil, place)
    if not choice[1] then
      where.fail(place, loader.list(path) and ("the folder %s has no .tbx files"):format(path)
        or ("there is no folder %s; %s"):format(path, typing.path_advice(folder) or "check its name"))
    end
    choices[key] = choice
  end
  local handle = setmetatable({}, { __metatable = false })
  pools[handle] = key
  return handle
end

---@param prefab pzc.Prefab
---@return pzc.Measures
local function measures_of(prefab)
  if not prefab.measures then
    local measures, problem = loader.measure(file_of(prefab), prefab.level, adviser)
    prefab.measures = measures or refuse(prefab, problem)
  end
  return prefab.measures
end

---The file's name, with a number from its second use on.
---@param prefab pzc.Prefab
---@return string
local function id_for(prefab)
  local stem = "prefab-" .. prefab.name:match "[^/]*$":gsub("%.%a+$", "")
  times_placed[stem] = (times_placed[stem] or 0) + 1
  return times_placed[stem] > 1 and ("%s#%d"):format(stem, times_placed[stem]) or stem
end

---The feature that map:prefab adds, as map:add takes it.
---@param given any
---@param place pzc.Place
---@return table
function prefabs.feature(given, place)
  if type(given) ~= "table" or given.file == nil or given.at == nil then
    where.fail(place, 'map:prefab needs a file and a square, as in { file = "church.tbx", at = { 25750, 25700 } }')
  elseif given.turn ~= nil and given.turn ~= 0 then
    where.fail(where.key(place, "turn"), "a prefab's tiles cannot be turned; choose a file that faces the other way")
  end
  local value = { file = given.file, level = given.level }
  local prefab = known[types.demand(prefabs.type, "file", value, place)]
  local measures = measures_of(prefab)
  local usual = {
    id = given.id or id_for(prefab), tags = { building = "yes" },
    kind = not given.tags and (prefab_rooms.kinds(measures.rooms, prefab.name)[1] or "building") or nil,
    map_label = types.word.check(measures.legend),
  }
  local feature = ordered.merge(usual, given, {
    prefab = value, pinned = true,
    box = { x0 = measures.x0, y0 = measures.y0, x1 = measures.x1, y1 = measures.y1 },
  })
  feature.file, feature.level = nil, nil
  feature.tags = type(given.tags) == "table" and ordered.merge(usual.tags, given.tags) or feature.tags
  return feature
end

return prefabs
