-- The object that pzc.map returns: everything a rule file can say once the map is declared.

local assignments = require "pzc.rules.assignments"
local edits = require "pzc.rules.edits"
local expect = require "pzc.rules.expect"
local interior = require "pzc.catalogue.interior"
local layers = require "pzc.catalogue.layers"
local native = require "pzc.base.native"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local prefabs = require "pzc.catalogue.prefabs"
local props = require "pzc.catalogue.props"
local puts = require "pzc.rules.puts"
local roles = require "pzc.rules.roles"
local ruleset = require "pzc.rules.ruleset"
local sandbox = require "pzc.rules.sandbox"
local selector = require "pzc.rules.selector"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local tilesets = require "pzc.catalogue.tilesets"
local types = require "pzc.catalogue.types"
local typing = require "pzc.base.typing"
local values = require "pzc.rules.values"
local where = require "pzc.base.where"

---@alias pzc.Body table|fun(feature: pzc.Feature): table?
---@alias pzc.LayerMethod fun(self: pzc.Map, selector: string, body: pzc.Body?): fun(body: pzc.Body)

---@class pzc.Map
---@field building pzc.LayerMethod
---@field road pzc.LayerMethod
---@field turning pzc.LayerMethod
---@field water pzc.LayerMethod
---@field land pzc.LayerMethod
---@field object pzc.LayerMethod
---@field zone pzc.LayerMethod
---@field fence pzc.LayerMethod
---@field gate pzc.LayerMethod
---@field fixture pzc.LayerMethod
---@field crossing pzc.LayerMethod
---@field label pzc.LayerMethod
local Map = {}

-- Listed for suggestions only: any file in rules/presets/ can be used.
local PRESETS = { default = true, ["rural-ru"] = true, ["suburb-us"] = true, ["town-eu"] = true, yards = true }

---@type table
local api
---@type string
local root
---@type table<string, true>
local used = {}
local rule_count = 0

---Lets the fields follow in a call of their own, as in `map:road "highway" { width = 4 }`.
---@param body any
---@param accept fun(body: any, place: pzc.Place)
---@return fun(body: any)
local function await_body(body, accept)
  local place = where.here()
  rule_count = rule_count + 1
  local number = rule_count
  ruleset.unfinished[number] = place
  ---@param given any
  local function give(given)
    if type(given) ~= "table" and type(given) ~= "function" then
      where.fail(place, "a rule needs a table of fields or a function, not " .. types.show(given))
    end
    ruleset.unfinished[number] = nil
    accept(type(given) == "table" and ordered.merge(given) or given, place)
  end
  if body ~= nil then
    give(body)
  end
  return give
end

---@param lists table<string, pzc.Rule[]>
---@param key string
---@param rule pzc.Rule
local function append(lists, key, rule)
  lists[key] = lists[key] or {}
  table.insert(lists[key], rule)
end

for _, layer in ipairs(layers) do
  Map[layer.name] = function(_, text, body)
    local wanted = selector.compile(text)
    return await_body(body, function(given, place)
      ruleset.add_rule(layer, { selector = wanted, body = given, place = place })
    end)
  end
end

---Fields for one feature, which win over every other rule and tag.
---@param id string
---@param body pzc.Body?
---@return fun(body: pzc.Body)
function Map.feature(_, id, body)
  types.demand(types.text, "a feature's id", id, where.here())
  return await_body(body, function(given, place)
    edits.change(id, given, place)
  end)
end

---Makes a feature, which the rules treat like a mapped one.
---@param given table `id`, `tags`, one of `box`, `outline`, `line` and `at`, and any fields
function Map.add(_, given)
  edits.add(given, where.here())
end

---Puts a tile, an item or a plant on one square, or changes what is there.
---@param given table
function Map.put(_, given)
  puts.by_hand(given, where.here())
end

---Adds a building from a .tbx file: `map:prefab { file = "church.tbx", at = { 25750, 25700 } }`.
---@param given table
function Map.prefab(_, given)
  local place = where.here()
  edits.add(prefabs.feature(given, place), place)
end

---Calls a function for each matching feature that was placed, so that it can emit new ones.
---@param text string a selector
---@param body (fun(feature: pzc.Feature, site: pzc.Site))?
---@return fun(body: fun(feature: pzc.Feature, site: pzc.Site))
function Map.generate(_, text, body)
  local wanted = selector.compile(text)
  return await_body(body, function(given, place)
    if type(given) ~= "function" then
      where.fail(place, "a generator is a function, such as (function(feature, site) ... end)")
    end
    ruleset.generators:add { selector = wanted, body = values.guarded(given, place), place = place }
  end)
end

---Stops the build unless some feature matches, and all that do end up with these fields.
---@param text string a selector
---@param body table?
---@return fun(body: table)
function Map.expect(_, text, body)
  local wanted = selector.compile(text)
  return await_body(body, function(given, place)
    expect.add(wanted, given, place)
  end)
end

---Defines a kind of building, or changes one: the fields it has unless a rule says otherwise.
---@param name string
---@param body table?
---@return fun(body: table)
function Map.kind(_, name, body)
  types.demand(types.word, "a kind's name", name, where.here())
  return await_body(body, function(given, place)
    local like = not layers.kinds[name] and name ~= "building" and "building" or nil
    if type(given) == "table" then
      like, given.like = given.like or like, nil
    end
    append(layers.kinds, name, { body = given, place = place, like = like })
  end)
end

---Defines a style of building, or changes one: fields for the buildings whose `style` names it.
---@param name string
---@param body table?
---@return fun(body: table)
function Map.template(_, name, body)
  types.demand(types.text, "a template's name", name, where.here())
  return await_body(body, function(given, place)
    append(layers.templates, name, { body = given, place = place })
  end)
end

---Defines a type of room, or changes one.
---@param name string
---@param body table?
---@return fun(body: table)
function Map.room(_, name, body)
  types.demand(types.word, "a room's name", name, where.here())
  return await_body(body, function(given, place)
    interior.define(name, given, place)
  end)
end

---Defines a set of props, or adds to one.
---@param name string
---@param body table?
---@return fun(body: table)
function Map.props(_, name, body)
  types.demand(types.word, "the name of a set of props", name, where.here())
  return await_body(body, function(given, place)
    props.define(name, given, place)
  end)
end

---The land, and the zone type, where nothing is mapped.
---@param body table
function Map.background(_, body)
  await_body(body, function(given, place)
    table.insert(ruleset.background, { body = given, place = place })
  end)
end

---Says which features are streets, for automatic rotation and for blocks.
---@param text string a selector
function Map.streets(_, text)
  ruleset.streets = selector.compile(text)
end

---Says what straightening does with features: `map:straighten { kept = "junction=roundabout" }`.
---@param given table<string, string> selectors, by role
function Map.straighten(_, given)
  roles.declare(given)
end

---Defines a style, or changes one: `map:style "wall" "adobe" { first = "..." }`.
---@param class string
---@param name string?
---@param body table?
---@return function
function Map:style(class, name, body)
  types.demand(styles.class_type, "the class", class, where.here())
  if name == nil then
    return function(later_name, later_body)
      return (self:style(class, later_name or false, later_body))
    end
  elseif type(name) ~= "string" then
    where.fail(where.here(), ('a style needs a name, as in map:style "%s" "mine" { ... }'):format(class))
  end
  return await_body(body, function(given, place)
    styles.define(class, name, given, place)
  end)
end

---Adds a sheet of the author's own tiles to the mod.
---@param name string
---@param body table?
---@return fun(body: table)
function Map.tileset(_, name, body)
  types.demand(tilesets.name, "a sheet's name", name, where.here())
  return await_body(body, function(given, place)
    tilesets.define(name, given, place, root)
  end)
end

---Runs a preset here, once: one of pzc's by name, or a file such as "./mine.lua".
---@param name string
function Map:use(name)
  local place = where.here()
  types.demand(types.text, "a preset's name", name, place)
  local own = name:find "%.lua$"
  local path = own and sandbox.path(place, name, root) or ("rules/presets/%s.lua"):format(name)
  local resolved = (own or name:find "^[%w_/-]+$") and native.resolve(own and path or native.home .. "/" .. path)
  if not resolved then
    local advice = typing.path_advice(name) or "check its name"
    where.fail(place, own and ("there is no file %s; %s"):format(path, advice) or suggest("preset", name, PRESETS))
  elseif not used[resolved] then
    used[resolved] = true
    local run = own and sandbox.run or sandbox.run_shipped
    run(path, api, self)
  end
end

---Adds a note to the report.
---@param text string
function Map.note(_, text)
  notes.once(types.demand(types.text, "a note", text, where.here()))
end

---@param globals table the `pzc` table that presets get
---@param folder string the rule file's folder
---@return pzc.Map
return function(globals, folder)
  api, root = globals, folder
  local map = {}
  for name, method in pairs(Map) do
    map[name] = function(self, ...)
      if not rawequal(self, map) then
        where.fail(where.here(), ("write map:%s, with a colon"):format(name))
      end
      return (method(self, ...))
    end
  end
  return setmetatable(map, {
    __metatable = false,
    __newindex = assignments.to_map,
    __index = function(_, name)
      where.fail(where.here(), suggest("map method", name, Map))
    end,
  })
end
