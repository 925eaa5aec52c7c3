-- pzc init NAME: a first rule file in the current folder, and the set-up for an editor.

local json = require "cjson.safe"
local native = require "pzc.base.native"
local show = require "pzc.repl.show"
local where = require "pzc.base.where"

local RULES = [[
-- Rules for pzc. Later ones win, field by field; pzc's docs/rules.md lists what they can say.
local map = pzc.map {
  api = 1,
  name = $name,
  seed = 1, -- another number makes other random choices
  sources = { $sources },
  $bounds
  rotation = "auto", -- turns the main streets upright
  straighten = 24, -- moves streets by up to 24 m to make them straight; 0 keeps exact positions
}

-- Take the "-- " from a line to try it.

-- Regional looks, with yards and sheds: "rural-ru", "suburb-us" or "town-eu".
$preset

-- Rules for every feature that a selector matches.
-- map:road "highway=residential" { surface = "gravel", width = 5 }
-- map:building "building=yes|house" { wall = pzc.mix { planks = 2, brick = 1 } }

-- A rule for one feature. pzc explain and pzc repl tell you what there is to change.
-- map:feature "osm-way-123456" { roof = "red", spawn = true }
]]

local PRESET_FILE = "%s/rules/presets/%s.lua"
local EDITOR_FILE = ".luarc.json"
local EDITOR_SETTINGS = [[
{
  "runtime.version": "Lua 5.4",
  "workspace.library": [%s],
  "workspace.ignoreDir": ["out"]
}
]]

---A rule file may read only what is in or below its folder.
---@param path string
---@return string
local function from_here(path)
  local resolved, here = native.resolve(path), (native.resolve "." .. "/"):gsub("//$", "/")
  if not resolved then
    where.stop(path .. ": there is no such file; check the name after --source")
  elseif resolved:sub(1, #here) ~= here then
    where.stop(path .. ": a rule file reads only from its own folder; move the source here, or run pzc init beside it")
  end
  return (resolved or ""):sub(#here + 1)
end

---@param path string
---@param text string
local function write(path, text)
  local file, problem = io.open(path, "wb")
  if not file or not file:write(text) or not file:close() then
    where.stop((problem or path .. ": cannot write it") .. "; run pzc init in a folder that you can write to")
  end
  show.say("Wrote " .. path)
end

---@param word string
---@return string
local function for_shell(word)
  return word:find "^[%w_.\x80-\xFF-]+$" and word or "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param name string
---@param words string[] the preset, which may be empty, and then the sources
---@param bounds number[]?
return function(name, words, bounds)
  local preset, sources = words[1], { table.unpack(words, 2) }
  name = name:gsub("%.lua$", "")
  local path, awaited, quoted = name .. ".lua", not sources[1] and name .. ".json", {}
  if not name:find "^[^%s.=-]" or name:find "[%c/\\]" or not utf8.len(name) then
    where.stop(('"%s" cannot name a map and its file; choose a name such as MyVillage'):format(name))
  elseif native.resolve(path) then
    where.stop(path .. " exists already; choose another name")
  elseif preset ~= "" and not (preset:find "^[%w-]+$" and native.resolve(PRESET_FILE:format(native.home, preset))) then
    where.stop(('there is no preset "%s"; choose rural-ru, suburb-us or town-eu'):format(preset))
  end
  for i, source in ipairs(awaited and { awaited } or sources) do
    quoted[i] = show.quoted(awaited or from_here(source))
  end
  write(path, (RULES:gsub("%$(%a+)", {
    name = show.quoted(name),
    preset = preset == "" and '-- map:use "rural-ru"' or "map:use " .. show.quoted(preset),
    sources = table.concat(quoted, ", "),
    bounds = bounds and ("bounds = { west = %s, south = %s, east = %s, north = %s },"):format(table.unpack(bounds))
      or "-- Without bounds = { west = ..., south = ..., east = ..., north = ... }, all of the data is built.",
  })))
  local library = json.encode(native.resolve(native.home .. "/lua")):gsub("\\/", "/")
  if native.resolve(EDITOR_FILE) then
    show.say(("Kept %s; for completion, its workspace.library needs %s"):format(EDITOR_FILE, library))
  else
    write(EDITOR_FILE, EDITOR_SETTINGS:format(library))
  end
  if awaited and not native.resolve(awaited) then
    show.say("Download its data with: pzc fetch " .. for_shell(path))
  end
  show.say("Build it with: pzc " .. for_shell(path))
end
