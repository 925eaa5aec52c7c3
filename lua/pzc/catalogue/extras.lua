-- What the rule file adds to the mod beside the map.

local native = require "pzc.base.native"
local sandbox = require "pzc.rules.sandbox"
local types = require "pzc.catalogue.types"
local typing = require "pzc.base.typing"
local where = require "pzc.base.where"

---@class pzc.extras
---@field tilesets pzc.Tileset[] in order of number
---@field tiledef integer
---@field folder string?
---@field folder_location string?
---@field poster { path: string, location: string }?
---@field icon { path: string, location: string }?
local extras = { tilesets = {} }

local LEAST_TILEDEF, MOST_TILEDEF = 100, 8189

-- Mod authors like small and round numbers, so pzc chooses none below this one.
local LEAST_CHOSEN_TILEDEF = 1400
local TAKEN_TILEDEFS = {
  [1632] = true, [4048] = true, [4827] = true, [4848] = true, [4864] = true, [5484] = true, [6985] = true,
  [7001] = true, [7280] = true,
}

extras.tiledef_type = types.integer(LEAST_TILEDEF, MOST_TILEDEF)

---A number that depends on the name alone. Players' saves store these, so this must never change.
---@param name string
---@param least integer
---@param most integer
---@return integer
function extras.number_for(name, least, most)
  local hash = 0x811c9dc5 -- FNV-1a
  for i = 1, #name do
    hash = (hash ~ name:byte(i)) * 0x01000193 & 0xffffffff
  end
  return least + hash % (most - least + 1)
end

---@param mod_id string
---@return integer
local function tiledef_for(mod_id)
  local number = extras.number_for(mod_id, LEAST_CHOSEN_TILEDEF, MOST_TILEDEF)
  return TAKEN_TILEDEFS[number] and number + 1 or number
end

---The path of something that a rule file names, which must exist within `root`.
---@param what string such as "picture"
---@param name string
---@param place pzc.Place
---@param root string
---@return string
function extras.find(what, name, place, root)
  local path, exists = sandbox.path(place, name, root)
  if not exists then
    where.fail(place, ("there is no %s %s; %s"):format(what, path, typing.path_advice(name) or "check its name"))
  end
  return path
end

---@param settings { id: string, tiledef: integer?, files: string?, poster: string?, icon: string? }
---@param place pzc.Place of pzc.map
function extras.configure(settings, place)
  extras.tiledef = settings.tiledef or tiledef_for(settings.id)
  for _, name in ipairs { "poster", "icon" } do
    local line = settings[name] and where.key(place, name)
    extras[name] = line and
      { path = extras.find("picture", settings[name], line, place.file.folder), location = where.show(line) }
  end
  if settings.files then
    local line, root = where.key(place, "files"), place.file.folder
    local folder = extras.find("folder", settings.files, line, root)
    if native.resolve(folder) == native.resolve(root) then
      where.fail(line, "files would copy the whole project into the mod; keep your files in a folder of their own")
    end
    extras.folder, extras.folder_location = folder:gsub("/+$", ""), where.show(line)
  end
end

---For core/script/extras.c.
---@return pzc.extras
function extras.all()
  return extras
end

return extras
