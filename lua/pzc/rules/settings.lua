-- The table given to pzc.map: checked, completed with defaults, and flattened for C.

local assignments = require "pzc.rules.assignments"
local extras = require "pzc.catalogue.extras"
local native = require "pzc.base.native"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local publishing = require "pzc.rules.publishing"
local sandbox = require "pzc.rules.sandbox"
local tibia = require "pzc.targets.tibia"
local types = require "pzc.catalogue.types"
local typing = require "pzc.base.typing"
local where = require "pzc.base.where"

local settings = {}

local API_VERSION = 1
local OSM_CREDIT = "Map data (c) OpenStreetMap contributors, ODbL: openstreetmap.org/copyright"

local DEFAULTS = {
  seed = 0, rotation = "auto", origin = { 100, 100 }, metres_per_tile = 1, section_size = 1024,
  sections = {}, sources = {}, max_storeys = 8, straighten = 0, decay = -1,
}

local cell = types.integer(0, 1000)
local degrees = types.number(-1e9, 1e9)
local paths = types.list(types.text)

local section_side = types.new("a multiple of 256 from 256 to 2048", function(value)
  return type(value) == "number" and value >= 256 and value <= 2048 and value % 256 == 0 and value or nil
end)

local SCHEMA = ordered.merge(publishing.SETTINGS, {
  api = types.new(("%d, the version that this pzc has"):format(API_VERSION), function(value)
    return value == API_VERSION and value or nil
  end),
  name = types.matching("text with something to read in it", "[^%s%c=]"),
  id = types.word,
  description = types.text,
  credit = types.text,
  seed = types.integer(-(1 << 53), 1 << 53),
  sources = paths,
  sample = types.record("sample field", { sources = paths, note = types.text, credit = types.text }, { "sources" }),
  bounds = types.record("side of the bounds", { west = degrees, south = degrees, east = degrees, north = degrees },
    { "west", "south", "east", "north" }),
  rotation = types.new('"auto" or degrees from -45 to 45', function(value)
    return (value == "auto" or type(value) == "number" and math.abs(value) <= 45) and value or nil
  end),
  origin = types.record("origin coordinate", { cell, cell }, { 1, 2 }),
  metres_per_tile = types.number(0.1, 100),
  straighten = types.number(0, 100),
  decay = types.number(0, 1),
  max_storeys = types.integer(1, 30),
  section_size = section_side,
  sections = types.list(types.record("section field", {
    x = types.integer(0, 20000), y = types.integer(0, 20000),
    size = section_side, width = section_side, height = section_side,
  }, { "x", "y" })),
  skip_empty_sections = types.flag,
  tibia = tibia.setting,
  files = types.text,
  tiledef = extras.tiledef_type,
})
assignments.settings = SCHEMA

---A name that is safe as a mod id and a folder. A name in another alphabet gets a stable stand-in.
---@param name string
---@return string
local function mod_id(name)
  local id = name:gsub("[^%w_-]", ""):gsub("^%-+", ""):sub(1, 64)
  if name:find "[\x80-\xFF]" or id == "" then
    return ("%s%06x"):format(id == "" and "Map_" or id .. "_", math.floor(native.random(name) * 0x1000000))
  end
  return id
end

---@param names string[]
---@param place pzc.Place
---@return string[] paths
---@return string? first_missing
local function find_sources(names, place)
  local found, missing = {}, nil
  for i, name in ipairs(names) do
    local path, exists = sandbox.path(place, name, place.file.folder)
    found[i], missing = path, missing or not exists and path or nil
  end
  return found, missing
end

---@param given table
---@param place pzc.Place
---@return string[] paths
---@return string credit
local function choose_sources(given, place)
  local line = where.key(place, "sources")
  local found, missing = find_sources(given.sources, line)
  local credit = OSM_CREDIT
  if given.sample and (#found == 0 or missing == found[1]) then
    notes.once(given.sample.note or "the sources are missing, so the sample is built instead")
    line, credit = where.key(place, "sample"), given.sample.credit or credit
    found, missing = find_sources(given.sample.sources, line)
  end
  if missing then
    where.fail(line, ("the source %s does not exist; %s"):format(missing,
      typing.path_advice(missing) or "put it there, download it with pzc fetch, or pass another with --source"))
  elseif #found == 0 then
    where.fail(line, 'the map has no sources; add sources = { "my-place.osm" }, or pass --source FILE')
  end
  return found, credit
end

---@type { sources: string[], place: pzc.Place }
local declared

---Where pzc fetch saves its download.
---@return string path
function settings.first_source()
  local line = where.key(declared.place, "sources")
  if not declared.sources[1] then
    where.fail(line, 'the map has no sources to save into; add sources = { "osm.json" }, or pass --out FILE')
  end
  return find_sources({ declared.sources[1] }, line)[1]
end

---@param value any
---@param place pzc.Place
---@param own_sources boolean whether the command line brings the sources
---@return table
function settings.read(value, place, own_sources)
  local checked = types.demand(types.record("map setting", SCHEMA), "the argument of pzc.map", value, place)
  local given = ordered.merge(DEFAULTS, checked)
  local flat = ordered.merge(given, given.bounds or {})
  declared = { sources = given.sources, place = place }
  flat.name = given.name or place.file.name:match "([^/]+)$":gsub("%.lua$", "")
  flat.id = mod_id(given.id or flat.name)
  extras.configure(flat, place)
  publishing.configure(checked, flat, place)
  flat.sources, flat.credit = {}, OSM_CREDIT
  if not own_sources then
    flat.sources, flat.credit = choose_sources(given, place)
  end
  flat.credit = given.credit and flat.credit .. ". " .. given.credit or flat.credit
  flat.auto_rotation = given.rotation == "auto"
  flat.origin_x, flat.origin_y = table.unpack(flat.origin)
  flat.bounds_location = given.bounds and where.show(where.key(place, "bounds"))
  for _, section in ipairs(given.sections) do
    section.width = section.width or section.size or given.section_size
    section.height = section.height or section.size or given.section_size
    section.location = where.show(where.key(place, "sections"))
  end
  return flat
end

return settings
