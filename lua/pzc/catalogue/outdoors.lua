-- The field types that fences, gates and zones need, and the details of their styles that layout reads.

local json = require "cjson.safe"
local native = require "pzc.base.native"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

local outdoors = {}

local MOST_GATES = 200
local WIDE_GATE_METRES = 2.5
local GATE_FIELDS = { at = true, width = true, style = true, opens = true, open = true }

---@type table<string, { style: integer, width: integer, rigid: boolean? }>
local gate_designs = {}

---@param name string
---@return { style: integer, width: integer, rigid: boolean? }
local function gate_design(name)
  if not gate_designs[name] then
    local style = styles.get("gate", name)
    gate_designs[name] = { style = styles.number("gate", name), width = #style.W, rigid = style.rigid }
  end
  return gate_designs[name]
end

local gate_style = styles.type "gate"
outdoors.gate_style = { class = "gate", check = gate_style.check, parse = gate_style.parse, export = gate_design }

---@param value any
---@param least number
---@return boolean
local function is_length(value, least)
  return type(value) == "number" and value >= least and value <= 1e7
end

---@param gate any
---@return string? problem
local function gate_problem(gate)
  if type(gate) ~= "table" or not is_length(gate.at, 0) then
    return "must list gates, each with the distance `at` which it starts"
  elseif gate.width ~= nil and not is_length(gate.width, 0.1) then
    return "must give each gate's `width` in metres"
  elseif gate.opens ~= nil and gate.opens ~= "left" and gate.opens ~= "right" then
    return 'must say that a gate `opens` "left" or "right"'
  elseif gate.open ~= nil and type(gate.open) ~= "boolean" then
    return "must say with true or false whether a gate is `open`"
  end
  return gate.style ~= nil and select(2, gate_style.check(gate.style)) or nil
end

---A fence's own gates: `{ { at = 6, style = "vanilla-wicket", opens = "left" } }`, or the same in JSON.
---It reports problems rather than raising them, because it also checks tags.
---@type pzc.Type
outdoors.gates = {
  check = function(value)
    if type(value) ~= "table" or #value > MOST_GATES or (#value == 0 and next(value)) then
      return nil, ("must be a list of at most %d gates, not %s"):format(MOST_GATES, types.show(value))
    end
    local gates = {}
    for i, gate in ipairs(value) do
      local problem = gate_problem(gate)
      if problem then
        return nil, problem
      end
      for name in ordered.pairs(gate) do
        if not GATE_FIELDS[name] then
          notes.once("part of a gate is ignored, because there is " .. suggest("gate field", name, GATE_FIELDS))
        end
      end
      gates[i] = { at = gate.at, width = gate.width, style = gate.style, opens = gate.opens, open = gate.open }
    end
    return gates
  end,
  parse = function(text)
    local gates = json.decode(text)
    -- A gate whose style this rule file lacks is still a way through.
    for _, gate in ipairs(type(gates) == "table" and gates or {}) do
      if type(gate) == "table" and type(gate.style) == "string" and not styles.find("gate", gate.style) then
        notes.once(('there is no gate style "%s", so the fence\'s own gate stands in for it'):format(gate.style))
        gate.style = nil
      end
    end
    return gates
  end,
}

---The distance between posts, 0 for none, or "ends" for just those that finish a loose end.
---@type pzc.Type
outdoors.posts = types.new('"ends", or metres from 0 to 1000', function(value)
  return (value == "ends" or is_length(value, 0) and value <= 1000) and value or nil
end, types.number(0, 1000).parse)
outdoors.posts.export = function(value)
  return value == "ends" and -1 or value
end

---A gate is as wide as its style. A generator's widths are not the author's to change, so they pass.
---@param metres number? that were asked for
---@param tiles integer
local function note_rounding(metres, tiles)
  local built = metres and not where.feature:find "^gen%-" and native.metres(tiles)
  if built and math.abs(built - metres) > 0.01 then
    notes.once(("a gate with the width %g is built %g m wide, because its style has %d piece%s; "
      .. "give it that width, or a style with other pieces"):format(metres, built, tiles, tiles == 1 and "" or "s"))
  end
end

---@param fence string the style's name
---@param gates table[]?
---@return table
function outdoors.fence_details(fence, gates)
  local style, requests = styles.get("fence", fence), {}
  local wicket, wide = gate_design(style.wicket or "vanilla-wicket"), gate_design(style.wide_gate or "wooden_gates")
  for i, gate in ipairs(gates or requests) do
    local design = gate.style and gate_design(gate.style) or (gate.width or 0) >= WIDE_GATE_METRES and wide or wicket
    requests[i] = { at = gate.at, design = design, left = gate.opens == "left", open = gate.open }
    note_rounding(gate.width, design.width)
  end
  return { alternate_every = style.alt_every, wicket = wicket, wide_gate = wide, gates = requests }
end

---@param decision pzc.Decision?
---@return any
local function value_of(decision)
  return decision and decision.value
end

---@param decisions pzc.Decisions
---@return table
function outdoors.zone_details(decisions)
  local zone = decisions.type.value
  local style = styles.get("zone", zone)
  local parking = style.parking or style.holds
  if parking == "pumps" and not value_of(decisions.pump) then
    where.stop(('%s: a zone of the type "%s" needs a furniture style as its pump'):format(where.feature, zone))
  end
  return {
    parking = parking, sets_zombies = value_of(decisions.zombies) and true,
    vehicles = not value_of(decisions.vehicles) and style.vehicles or nil,
    animals = not value_of(decisions.animals) and style.animals or nil,
  }
end

return outdoors
