-- The rules that a file has given, and the checks that need all of them. Styles and kinds may be
-- defined after their first use, so values are checked only when the file has ended.

local interior = require "pzc.catalogue.interior"
local layers = require "pzc.catalogue.layers"
local new_index = require "pzc.rules.index"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local props = require "pzc.catalogue.props"
local rule = require "pzc.rules.rule"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local typing = require "pzc.base.typing"
local values = require "pzc.rules.values"
local where = require "pzc.base.where"

---@class pzc.Ruleset
---@field rules table<pzc.Layer, pzc.Rule[]>
---@field overrides table<string, pzc.Rule[]> by feature id
---@field added table<string, { place: pzc.Place, exact: boolean }> by id; exact if it was given in squares
---@field moves table<string, table<string, { value: any, place: pzc.Place }>> by id, its `move` and its `turn`
---@field background pzc.Rule[]
---@field generators pzc.Index
---@field unfinished table<integer, pzc.Place> rules that still wait for their fields
---@field streets pzc.Selector?
local ruleset = {
  rules = {}, overrides = {}, added = {}, moves = {}, background = {}, generators = new_index(), unfinished = {},
}

for _, layer in ipairs(layers) do
  ruleset.rules[layer] = {}
end

---@param rules pzc.Rule[]
---@param fields table<string, pzc.Type>
---@param what string
---@param ... pzc.Layer the layers for which the values can be checked already
local function check_rules(rules, fields, what, ...)
  for _, each in ipairs(rules) do
    local body = each.body
    if type(body) == "table" then
      rule.check_names(body, fields, what, each.place)
      for _, layer in ipairs { ... } do
        rule.compile(each, layer, body, each.place)
      end
    end
  end
end

---A feature's layers are not known yet, but a field that only one layer has can be checked.
---@param override pzc.Rule
local function check_override(override)
  check_rules({ override }, layers.any_field, "field")
  for name, value in ordered.pairs(type(override.body) == "table" and override.body or {} --[[@as table]]) do
    local owners = {}
    for _, layer in ipairs(layers) do
      owners[#owners + 1] = layer.fields[name] and layer or nil
    end
    if #owners == 1 then
      rule.compile(override, owners[1], { [name] = value }, override.place)
    end
  end
end

---@param name string
---@param trail table<string, true>
local function check_likeness(name, trail)
  trail[name] = true
  for _, each in ipairs(layers.kinds[name]) do
    local place = where.key(each.place, "like")
    if each.like and not layers.kinds[each.like] then
      where.fail(place, suggest("building kind", each.like, layers.kinds))
    elseif trail[each.like] then
      where.fail(place, ('the kind "%s" ends up being like itself'):format(each.like))
    elseif each.like then
      layers.named_kinds[each.like] = true
      check_likeness(each.like, trail)
    end
  end
  trail[name] = nil
end

---For each layer that a feature could be put into, in their order, the rules worth trying.
---@alias pzc.Candidates { layer: pzc.Layer, rules: pzc.Rule[] }[]

---@param rules pzc.Rule[]
---@return pzc.Candidates
local function by_layer(rules)
  local lists, claimable, found = {}, {}, {}
  for _, each in ipairs(rules) do
    local layer = each.layer --[[@as pzc.Layer]]
    lists[layer], claimable[layer] = lists[layer] or {}, claimable[layer] or not each.selector.everything
    table.insert(lists[layer], each)
  end
  for _, layer in ipairs(layers) do
    found[#found + 1] = claimable[layer] and { layer = layer, rules = lists[layer] } or nil
  end
  return found
end

local index = new_index(by_layer)

---@param layer pzc.Layer
---@param added pzc.Rule
function ruleset.add_rule(layer, added)
  added.layer = layer
  table.insert(ruleset.rules[layer], added)
  index:add(added)
end

---@param feature pzc.Feature
---@return pzc.Candidates
function ruleset.candidates(feature)
  return index:find(feature)
end

function ruleset.check()
  local _, unfinished = ordered.next(ruleset.unfinished)
  if unfinished then
    where.fail(unfinished, "this rule has no fields; follow it with { field = value } or (function(feature) ... end)")
  end
  styles.check()
  interior.check()
  props.check()
  for _, layer in ipairs(layers) do
    check_rules(ruleset.rules[layer], layer.fields, layer.name .. " field", layer)
    for _, each in ipairs(ruleset.rules[layer]) do
      for _, key in ipairs(each.selector.keys or {}) do
        values.keys_read[key] = true
      end
    end
  end
  local building, land, zone = layers.named.building, layers.named.land, layers.named.zone
  for name, rules in ordered.pairs(layers.kinds) do
    check_rules(rules, building.fields, "building field", building)
    check_likeness(name, {})
  end
  for _, rules in ordered.pairs(layers.templates) do
    check_rules(rules, building.fields, "building field", building)
  end
  check_rules(ruleset.background, ordered.merge(land.fields, zone.fields), "background field", land, zone)
  for _, overrides in ordered.pairs(ruleset.overrides) do
    for _, override in ipairs(overrides) do
      check_override(override)
    end
  end
end

---A pz: key is written for pzc, so one that no rule reads is probably misspelt.
---@param feature pzc.Feature
function ruleset.note_unknown_keys(feature)
  local unknown
  for key in pairs(feature.tags) do
    if not values.keys_read[key] and key:find "^pz:" then
      unknown = unknown or {}
      unknown[key] = true
    end
  end
  if not unknown then
    return
  end
  for key in ordered.pairs(unknown) do
    notes.once(("the tag %s is unknown; it is kept, but has no effect"):format(key))
  end
end

---Tells the author of rules that did nothing, which is usually a typing error in a selector or id.
function ruleset.note_unused()
  for _, layer in ipairs(layers) do
    for _, each in ipairs(ruleset.rules[layer]) do
      if not each.used and not each.place.file.shipped then
        local advice = typing.lookalike((each.selector.text:gsub("%b''", ""):gsub('%b""', "")))
          or ("check its selector, or set %s to make a %s of other features"):format(layer.defining, layer.name)
        notes.at(each.place, ("this rule matches no %s; %s"):format(layer.name, advice))
      end
    end
  end
  layers.note_unused()
  interior.note_unused()
  props.note_unused()
  for id, overrides in ordered.pairs(ruleset.overrides) do
    if not overrides[1].used then
      notes.once(("%s: %s is not in the sources; check the id"):format(where.show(overrides[1].place), id))
    end
  end
end

return ruleset
