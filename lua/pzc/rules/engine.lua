-- Decides one feature: finds its layers, runs their rules in order, and remembers what set each field.

local choices = require "pzc.rules.choices"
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
---@field origin pzc.FieldOrigin? once it has been in a result, as is the next
---@field choice pzc.Choice?

---@alias pzc.Decisions table<string, pzc.Decision>

---@class pzc.FieldOrigin
---@field number integer
---@field field string
---@field value string
---@field checked any the value itself
---@field place string file:line

---A layer's fields in the form that C reads.
---@class pzc.RuleResult
---@field [integer] pzc.Choice
---@field layer string
---@field skip string?
---@field details table? more fields, by name
---@field decisions pzc.Decisions

local engine = {}

local USUAL_DECISIONS = 16

---Every distinct decision so far.
---@type pzc.FieldOrigin[]
engine.origins = {}
---By source, then by value.
---@type table<string, table<string, pzc.FieldOrigin>>
local origins_by_source = {}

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
  local decisions = native.table(0, USUAL_DECISIONS)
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
---@field overrides pzc.Decisions?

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
      found[#found + 1] = { layer = layer, decisions = decisions }
    end
  end
  for i, override in ipairs(overrides) do
    entry.check_fields(bodies[i], found, feature, places[i])
    for _, member in ipairs(found) do
      member.overrides = member.overrides or {}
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

---What a kind of building gives to the fields that nothing else has decided.
---@class pzc.Defaults
---@field [integer] pzc.Setting those that must be asked: its own, the latest first, then those of what it is like
---@field __index pzc.Decisions the fixed ones, which its buildings inherit and so need not copy

---@type table<string, pzc.Defaults>
local kind_defaults = {}

---@param name string
---@param layer pzc.Layer
---@param feature pzc.Feature
---@return pzc.Defaults
local function defaults_of_kind(name, layer, feature)
  local fixed, lasting = {}, true
  local defaults, rules = { __index = fixed }, layers.kinds[name]
  while rules do
    local parent
    for i = #rules, 1, -1 do
      for _, setting in ipairs(rule.settings(rules[i], layer, feature)) do
        if setting.fixed then
          fixed[setting.name] = fixed[setting.name] or setting.decision or decision_of(setting, setting.get(feature))
        elseif not fixed[setting.name] then
          table.insert(defaults, setting)
        end
      end
      parent, lasting = parent or rules[i].like, lasting and type(rules[i].body) == "table"
    end
    rules = layers.kinds[parent]
  end
  kind_defaults[name] = lasting and defaults or nil
  return defaults
end

---@param decisions pzc.Decisions
---@param layer pzc.Layer
---@param feature pzc.Feature
local function fill_in(decisions, layer, feature)
  local kind = decisions.kind.value
  local defaults = kind_defaults[kind] or defaults_of_kind(kind, layer, feature)
  for i = 1, #defaults do
    local setting = defaults[i]
    local name = setting.name
    if not decisions[name] then
      decisions[name] = decision_of(setting, setting.get(feature))
    end
  end
  setmetatable(decisions, defaults)
end

---@param name string
---@param decision pzc.Decision
---@return pzc.FieldOrigin
local function origin_of(name, decision)
  local value, setting, tag = decision.value, decision.setting, decision.tag
  local source = tag and setting.source .. tag or setting.source
  local known, text = origins_by_source[source] or {}, types.spell(value)
  origins_by_source[source] = known
  if not known[text] then
    local number = choices.origin(name, text, setting.origin, tag)
    known[text] = { number = number, field = name, value = text, checked = value, place = setting.origin }
    engine.origins[number] = known[text]
  end
  return known[text]
end

---@param decision pzc.Decision
---@param layer pzc.Layer
---@param name string
---@return pzc.Choice
local function choose(decision, layer, name)
  local value, export = decision.value, layer.fields[name].export
  decision.origin = origin_of(name, decision)
  value = value and export and export(value) or value or nil
  decision.choice = choices.new(decision.origin.number, name, { layer = layer.name, [name] = value })
  return decision.choice
end

---@param decisions pzc.Decisions
---@param layer pzc.Layer
---@return pzc.RuleResult
local function result_of(decisions, layer)
  local order, required = layer.order --[[@as string[] ]], layer.required
  for i = 1, #required do
    if not decisions[required[i]] then
      where.stop(("%s: %s: this %s needs a value for %s"):format(
        decisions[layer.defining].setting.origin, where.feature, layer.name, required[i]))
    end
  end
  local result, count = native.table(#order, 4), 0
  for i = 1, #order do
    local decision = decisions[order[i]]
    if decision then
      count = count + 1
      result[count] = decision.choice or choose(decision, layer, order[i])
    end
  end
  result.layer, result.decisions = layer.name, decisions
  result.skip = decisions.skip and decisions.skip.value or nil
  result.details = layer.details and layer.details(decisions)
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

---@param member pzc.Membership
---@param feature pzc.Feature
---@param added { place: pzc.Place, exact: boolean }?
---@return pzc.RuleResult
local function conclude(member, feature, added)
  local layer, decisions, overrides = member.layer, member.decisions, member.overrides
  local is_building = layer.defining == "kind"
  if is_building then
    apply_template(decisions, overrides and overrides.style, layer, feature)
  end
  if is_building and added and added.exact then
    decisions.pinned = stated("pinned", true, added.place)
  end
  if overrides then
    for name, decision in pairs(overrides) do
      decisions[name] = decision
    end
  end
  if is_building then
    fill_in(decisions, layer, feature)
  end
  return result_of(decisions, layer)
end

---@param result pzc.RuleResult
---@param moves table<string, { value: any, place: pzc.Place }>
local function add_moves(result, moves)
  for name, move in ordered.pairs(moves) do
    local decision = stated(name, move.value, move.place)
    decision.origin, result.decisions[name] = origin_of(name, decision), decision
    table.insert(result, choices.new(decision.origin.number, nil, result))
  end
end

---@param ruleset pzc.Ruleset
---@param feature pzc.Feature
---@return pzc.RuleResult[]
function engine.decide(ruleset, feature)
  local found, candidates = {}, ruleset.candidates(feature)
  for i = 1, #candidates do
    local layer = candidates[i].layer
    local decisions = (layer.points or feature.shape ~= "point") and run_rules(candidates[i].rules, layer, feature)
    if decisions then
      found[#found + 1] = { layer = layer, decisions = decisions }
      if layer.alone then
        break
      end
    end
  end
  local id = feature.id
  local added, moves, overrides = ruleset.added[id], ruleset.moves[id], ruleset.overrides[id]
  if overrides then
    found = apply_overrides(ruleset, overrides, found, feature)
  elseif added and not found[1] then
    entry.check_fields({}, found, feature, added.place)
  end
  local results = {}
  for i = 1, #found do
    results[i] = conclude(found[i], feature, added)
  end
  if moves and results[1] then
    add_moves(results[1], moves)
  end
  return results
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
