-- Decides one feature: finds its layers, runs their rules in order, and remembers what set each field.

local entry = require "pzc.rules.entry"
local layers = require "pzc.catalogue.layers"
local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local rule = require "pzc.rules.rule"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---@class pzc.Decision
---@field value any
---@field setting pzc.Setting
---@field tag string?
---@field origin_number integer? its number among engine.origins, once it has been in a result
---@field exported any

---@alias pzc.Decisions table<string, pzc.Decision>

---@class pzc.FieldOrigin
---@field field string
---@field value string
---@field checked any the value itself
---@field place string file:line
---@field tag string?

---A layer's fields in the form that C reads.
---@class pzc.RuleResult
---@field layer string
---@field origins integer[] indices into engine.origins
---@field [string] any

local engine = {}

---Every distinct decision so far.
---@type pzc.FieldOrigin[]
engine.origins = {}
---By source, then by value.
---@type table<string, table<any, integer>>
local origin_numbers = {}

---Later rules win, with two exceptions: pzc's own guesses never replace what a mapper recorded, and
---a pz: tag, which speaks of one feature, gives way only to a rule for that feature.
---@param held pzc.Decision
---@param setting pzc.Setting
---@param tag string?
---@return boolean
local function replaces(held, setting, tag)
  if not held.tag then
    return true
  elseif held.tag:find "^pz:" then
    return tag ~= nil and tag:find "^pz:" ~= nil
  end
  return tag ~= nil or not setting.shipped
end

---Most features are decided alike, so a setting keeps one decision for each plain value that it gives.
---@param setting pzc.Setting
---@param value any
---@param tag string?
---@return pzc.Decision?
local function decision_of(setting, value, tag)
  if value == nil then
    return nil
  end
  local decision = setting.decisions[value]
  if not decision or decision.tag ~= tag then
    decision = { value = value, setting = setting, tag = tag }
    setting.decisions[value] = type(value) ~= "table" and decision or nil
    setting.decision = setting.fixed and decision or nil
  end
  return decision
end

---@param decisions pzc.Decisions
---@param settings pzc.Settings
---@param feature pzc.Feature
---@param wins fun(held: pzc.Decision, setting: pzc.Setting, tag: string?): boolean
local function apply(decisions, settings, feature, wins)
  local tags = feature.tags
  for i = 1, #settings do
    local setting = settings[i]
    local key = setting.key
    -- Asking is not free, and may leave a note, so do not ask what cannot answer or cannot win.
    if not key or tags[key] then
      local name = setting.name
      local held = decisions[name]
      if not held or wins(held, setting, "pz:") then
        local decision = setting.decision or decision_of(setting, setting.get(feature))
        if decision and (not held or wins(held, setting, decision.tag)) then
          decisions[name] = decision
        end
      end
    end
  end
end

---The same for settings that replace nothing.
---@param decisions pzc.Decisions
---@param settings pzc.Setting[]
---@param feature pzc.Feature
local function fill_in(decisions, settings, feature)
  for i = 1, #settings do
    local setting = settings[i]
    local name = setting.name
    if not decisions[name] then
      decisions[name] = setting.decision or decision_of(setting, setting.get(feature))
    end
  end
end

---@return boolean
local function always()
  return true
end

---Runs a layer's rules, if one of them puts the feature into the layer. "*" means every feature
---that is in the layer, so it cannot put one there.
---@param rules pzc.Rule[]
---@param layer pzc.Layer
---@param feature pzc.Feature
---@param entered boolean? whether map:feature has put it there
---@return pzc.Decisions?
local function run_rules(rules, layer, feature, entered)
  ---@type (pzc.Settings|boolean)[] true for "*", which is not asked unless the feature is claimed
  local matched = native.table(#rules, 0)
  local claimed = entered
  for i = 1, #rules do
    local each = rules[i]
    local selector = each.selector --[[@as pzc.Selector]]
    local own = not selector.everything and selector.matches(feature) and rule.settings(each, layer, feature)
    matched[i], claimed = own or selector.everything, claimed or own and own.defines
  end
  if not claimed then
    return nil
  end
  local decisions = native.table(0, #layer.order)
  for i = 1, #rules do
    local own = matched[i]
    if own then
      apply(decisions, own ~= true and own or rule.settings(rules[i], layer, feature), feature, replaces)
      rules[i].used = true
    end
  end
  return (entered or decisions[layer.defining]) and decisions or nil
end

---@class pzc.Membership a feature in one layer
---@field layer pzc.Layer
---@field decisions pzc.Decisions
---@field overrides pzc.Decisions

---Applies what map:feature says, which may put the feature into more layers.
---@param ruleset pzc.Ruleset
---@param overrides pzc.Rule[]
---@param found pzc.Membership[]
---@param feature pzc.Feature
---@return pzc.Membership[]
local function apply_overrides(ruleset, overrides, found, feature)
  local bodies, places = {}, {}
  for i, override in ipairs(overrides) do
    bodies[i], places[i] = rule.body(override, feature)
    for _, layer in ipairs(entry.layers_to_enter(bodies[i], found, feature)) do
      found = layer.alone and {} or found
      local decisions = run_rules(ruleset.rules[layer], layer, feature, true) or {}
      found[#found + 1] = { layer = layer, decisions = decisions, overrides = {} }
    end
  end
  for i, override in ipairs(overrides) do
    entry.check_fields(bodies[i], found, feature, places[i])
    for _, member in ipairs(found) do
      apply(member.overrides, rule.compile(override, member.layer, bodies[i], places[i]), feature, always)
    end
    override.used = true
  end
  for i = #found, 1, -1 do
    local defining = found[i].layer.defining
    if not (found[i].decisions[defining] or found[i].overrides[defining]) then
      table.remove(found, i)
    end
  end
  return found
end

---A building's style replaces pzc's own guesses. One that was chosen for this very building also
---replaces the author's rules, but never what a tag says.
---@param decisions pzc.Decisions
---@param override pzc.Decision?
---@param layer pzc.Layer
---@param feature pzc.Feature
local function apply_template(decisions, override, layer, feature)
  local chosen = override or decisions.style
  local rules = chosen and layers.templates[chosen.value]
  if not chosen or not rules then
    return
  end
  local given = {}
  for _, each in ipairs(rules) do
    apply(given, rule.settings(each, layer, feature), feature, always)
  end
  for name, decision in pairs(given) do
    local held = decisions[name]
    if not held or not held.tag and (held.setting.shipped or override or chosen.tag) then
      decisions[name] = decision
    end
  end
end

---By kind: its own settings, the latest first, and then those of the kind that it is like.
---@type table<string, pzc.Setting[]>
local kind_settings = {}

---@param name string?
---@param layer pzc.Layer
---@param feature pzc.Feature
---@return pzc.Setting[]
local function settings_of_kind(name, layer, feature)
  if not name or kind_settings[name] then
    return kind_settings[name] or {}
  end
  local rules, parent, list, settled, lasting = layers.kinds[name], nil, {}, {}, true
  ---@param settings pzc.Setting[]
  local function add(settings)
    for _, setting in ipairs(settings) do
      list[#list + 1] = not settled[setting.name] and setting or nil
      settled[setting.name] = settled[setting.name] or setting.fixed
    end
  end
  for i = #rules, 1, -1 do
    add(rule.settings(rules[i], layer, feature))
    parent, lasting = parent or rules[i].like, lasting and type(rules[i].body) == "table"
  end
  add(settings_of_kind(parent, layer, feature))
  kind_settings[name] = lasting and (not parent or kind_settings[parent]) and list or nil
  return list
end

---@param name string
---@param decision pzc.Decision
---@return integer
local function number_origin(name, decision)
  local value, source = decision.value, decision.setting.source
  if decision.tag then
    source = source .. decision.tag
  end
  local numbers, text = origin_numbers[source] or {}, types.spell(value)
  origin_numbers[source] = numbers
  if not numbers[text] then
    table.insert(engine.origins,
      { field = name, value = text, checked = value, place = decision.setting.origin, tag = decision.tag })
    numbers[text] = #engine.origins
  end
  return numbers[text]
end

---@param decisions pzc.Decisions
---@param layer pzc.Layer
---@return pzc.RuleResult
local function result_of(decisions, layer)
  for _, name in ipairs(layer.required) do
    if not decisions[name] then
      where.stop(("%s: %s: this %s needs a value for %s"):format(
        decisions[layer.defining].setting.origin, where.feature, layer.name, name))
    end
  end
  local order = layer.order --[[@as string[] ]]
  local result, origins = native.table(0, #order + 2), native.table(#order, 0)
  result.layer, result.origins = layer.name, origins
  local count = 0
  for i = 1, #order do
    local name = order[i]
    local decision = decisions[name]
    if decision then
      if not decision.origin_number then
        local value, export = decision.value, layer.fields[name].export
        decision.origin_number = number_origin(name, decision)
        decision.exported = value and export and export(value) or value or nil
      end
      count = count + 1
      result[name], origins[count] = decision.exported, decision.origin_number
    end
  end
  if layer.add_details then
    layer.add_details(result, decisions)
  end
  return result
end

local ANYTHING = { check = function(value) return value end }

---For what a line says without being a rule.
---@param name string
---@param value any
---@param place pzc.Place
---@return pzc.Decision
local function stated(name, value, place)
  return { value = value, setting = rule.setting({ name = name, type = ANYTHING, place = place }, value) }
end

---@param ruleset pzc.Ruleset
---@param feature pzc.Feature
---@return pzc.RuleResult[]
---@return pzc.Decisions? of its first layer
function engine.decide(ruleset, feature)
  local found, candidates = {}, ruleset.candidates(feature)
  for i = 1, #candidates do
    local layer = candidates[i].layer
    local decisions = (layer.points or feature.shape ~= "point") and run_rules(candidates[i].rules, layer, feature)
    if decisions then
      found[#found + 1] = { layer = layer, decisions = decisions, overrides = {} }
      if layer.alone then
        break
      end
    end
  end
  local added, moves = ruleset.added[feature.id], ruleset.moves[feature.id]
  if ruleset.overrides[feature.id] then
    found = apply_overrides(ruleset, ruleset.overrides[feature.id], found, feature)
  elseif added and not found[1] then
    entry.check_fields({}, found, feature, added.place)
  end
  local results = {}
  for i = 1, #found do
    local member = found[i]
    local is_building = member.layer.defining == "kind"
    if is_building then
      apply_template(member.decisions, member.overrides.style, member.layer, feature)
    end
    for name, decision in pairs(member.overrides) do
      member.decisions[name] = decision
    end
    if is_building and added and added.exact and not member.overrides.pinned then
      member.decisions.pinned = stated("pinned", true, added.place)
    end
    if is_building then
      fill_in(member.decisions, settings_of_kind(member.decisions.kind.value, member.layer, feature), feature)
    end
    results[i] = result_of(member.decisions, member.layer)
  end
  if moves and results[1] then
    for name, move in ordered.pairs(moves) do
      table.insert(results[1].origins, number_origin(name, stated(name, move.value, move.place)))
    end
  end
  return results, found[1] and found[1].decisions
end

---What lies where nothing is mapped.
---@param ruleset pzc.Ruleset
---@param layer pzc.Layer
---@return pzc.RuleResult
function engine.background(ruleset, layer)
  local nothing = {
    id = "background", tags = {}, shape = "none", closed = false, block = "",
    area = 0, length = 0, long_side = 0, short_side = 0,
  }
  local decisions = {}
  for _, background in ipairs(ruleset.background) do
    apply(decisions, rule.compile(background, layer, rule.body(background, nothing)), nothing, always)
  end
  return result_of(decisions, layer)
end

return engine
