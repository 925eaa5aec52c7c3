-- What core/script/ calls, and the `pzc` table that rule files see.

local asides = require "pzc.rules.asides"
local engine = require "pzc.rules.engine"
local expect = require "pzc.rules.expect"
local feature = require "pzc.rules.feature"
local interior = require "pzc.catalogue.interior"
local layers = require "pzc.catalogue.layers"
local native = require "pzc.base.native"
local new_map = require "pzc.rules.map"
local ordered = require "pzc.base.ordered"
local props = require "pzc.catalogue.props"
local palette = require "pzc.catalogue.palette"
local prefabs = require "pzc.catalogue.prefabs"
local puts = require "pzc.rules.puts"
local roles = require "pzc.rules.roles"
local ruleset = require "pzc.rules.ruleset"
local rounds = require "pzc.generate.rounds"
local run_generator = require "pzc.generate.site"
local sandbox = require "pzc.rules.sandbox"
local settings = require "pzc.rules.settings"
local styles = require "pzc.catalogue.styles"
local tibia = require "pzc.targets.tibia"
local types = require "pzc.catalogue.types"
local units = require "pzc.base.units"
local values = require "pzc.rules.values"
local where = require "pzc.base.where"
local zomboid = require "pzc.targets.zomboid"

local library = {}

---@class pzc.Api
local api = {
  mix = values.mix,
  tag = values.tag,
  nearest = values.nearest,
  is_colour = values.is_colour,
  is_style = values.is_style,
  metres = units.metres,
  pool = prefabs.pool,
  used = asides.used,
  ignore = asides.ignore,
}

---Tile names from one sheet: `pzc.tiles("roofs_01", 22, 23)`.
---@param sheet string
---@param ... integer
---@return string[]
function api.tiles(sheet, ...)
  local names, place = {}, where.here()
  types.demand(types.text, "the sheet's name in pzc.tiles", sheet, place)
  for i, index in ipairs { ... } do
    names[i] = ("%s_%s"):format(sheet, index)
  end
  return names
end

---@type table?
local declared
local own_sources = false
---@type pzc.Map
local map

---For pzc's own work on the rules. It makes a few megabytes of garbage, which is quicker to collect afterwards.
---@param action function
local function briskly(action)
  collectgarbage "stop"
  native.trusted(action)
  collectgarbage "restart"
end

---@param folder string the rule file's
local function start_map(folder)
  prefabs.root = folder
  map = new_map(api, folder)
  briskly(function()
    palette.load(api, map)
    map:use "default"
  end)
end

---Declares the map. It comes with the palette and the default rules already in place.
---@param given table
---@return pzc.Map
function api.map(given)
  local place = where.here()
  if declared then
    where.fail(place, "pzc.map may be called only once; a preset gets the map with: local map = ...")
  end
  declared = settings.read(given, place, own_sources)
  layers.max_storeys = declared.max_storeys
  if not map then
    start_map(place.file.folder)
  end
  if declared.game_road then
    sandbox.run_shipped("rules/presets/knox/road.lua", api, map, declared.game_road)
  end
  return map
end

---Does what pzc.map would do, before the rule file is read.
---@param path string
function library.warm_up(path)
  start_map(path:match "^(.*)/" or ".")
  where.file = nil
  collectgarbage()
end

---@param path string
---@param sources_given boolean
---@return table settings
function library.load(path, sources_given)
  own_sources = sources_given
  sandbox.run(path, api)
  if not declared then
    where.stop(path .. ': the file declares no map; start it with: local map = pzc.map { api = 1, name = "MyVillage" }')
  end
  briskly(ruleset.check)
  puts.check()
  -- Nearly everything that deciding a feature allocates dies with that feature, and is still in the
  -- processor's cache if it is collected soon. What outlives it is mostly kept to the end.
  collectgarbage("generational", 5, 300)
  return declared --[[@as table]]
end

---@param rules string
function library.try(rules)
  sandbox.run_trial(rules, where.file.folder, api, map)
  ruleset.check()
  puts.check()
end

---@param number integer
---@param straightened boolean
---@return boolean is_street
---@return string|false role
function library.survey_orders(number, straightened)
  local subject = feature.numbered(number)
  return subject.shape == "line" and ruleset.streets.matches(subject), straightened and roles.of(subject)
end

---@param subject pzc.Feature
---@return pzc.RuleResult[]
local function decide(subject)
  where.feature = subject.id
  local results = engine.decide(ruleset, subject)
  ruleset.note_unknown_keys(subject)
  expect.check(subject, results)
  where.feature = nil
  return results
end

---@param number integer
---@return pzc.RuleResult[]
function library.decide(number)
  local subject = feature.numbered(number)
  local results = decide(subject)
  if results[1] then
    rounds.enlist(subject, number)
  else
    asides.consider(subject, number)
  end
  return results
end

---Gives the next generator its turn.
---@param ground pzc.ground
---@return boolean ran false once all have finished
function library.generate(ground)
  local generator, parents = rounds.next_turn()
  if generator and parents then
    run_generator(generator, parents, ground, decide)
  end
  return generator ~= nil
end

---@return table
function library.interiors()
  return ordered.merge(interior.used, { styles = styles.used, props = props.used })
end

---@param partial boolean whether some features were passed over
---@return table
function library.finish(partial)
  if not partial then
    ruleset.note_unused()
    expect.check_all_met()
  end
  -- No field names a wear style: each says for itself where it lies.
  for name in ordered.pairs(styles.catalogue.wear) do
    styles.number("wear", name)
  end
  return {
    land = engine.background(ruleset, layers.named.land),
    zone = engine.background(ruleset, layers.named.zone),
    asides = asides.all(),
    styles = styles.used,
  }
end

---@param target string
---@param class string
---@param name string
---@return table
function library.palette_entry(target, class, name)
  assert(target == "zomboid", "no palette for that target")
  return zomboid.palette_entry(styles.get(class, name))
end

---@return table
function library.tibia_world()
  return tibia.world(declared and declared.tibia)
end

---@param class string
---@param name string
---@return table
function library.tibia_set(class, name)
  return tibia.set(styles.get(class, name))
end

---@return string json
function library.choices()
  return require "pzc.catalogue.choices" ()
end

---@param problem any
---@return string
function library.explain(problem)
  return sandbox.explain(where.explain(problem))
end

return library
