-- Which generator runs next, and on what. In a round each generator takes one turn, on all the features
-- that wait for it, and C fits what it emitted before the next turn. What was emitted waits for the next round.

local notes = require "pzc.base.notes"
local ruleset = require "pzc.rules.ruleset"
local where = require "pzc.base.where"

---A feature that generators are to be run on.
---@class pzc.Parent
---@field number integer
---@field generated pzc.Feature? the feature itself, unless it is in the sources
---@field maker pzc.Rule? the generator that emitted it
---@field ancestor pzc.Parent? the feature that it was emitted for
---@field counts table<string, integer> by role, how many features it has
---@field emitted integer

local rounds = {}

local MOST_ROUNDS = 8

---@type table<pzc.Rule, pzc.Parent[]>, table<pzc.Rule, pzc.Parent[]>
local this_round, next_round = {}, {}
local round = 0

---@param parent pzc.Parent?
---@param generator pzc.Rule
---@return boolean
local function descends_from(parent, generator)
  return parent ~= nil and (parent.maker == generator or descends_from(parent.ancestor, generator))
end

---Has a feature wait for each generator that matches it. None runs on its own offspring, or a generator
---that gives every building a shed would never stop.
---@param subject pzc.Feature
---@param number integer
---@param ancestor pzc.Parent?
---@param maker pzc.Rule?
function rounds.enlist(subject, number, ancestor, maker)
  local parent
  for _, generator in ipairs(ruleset.generators:find(subject)) do
    if generator ~= maker and not descends_from(ancestor, generator) and generator.selector.matches(subject) then
      parent = parent or {
        number = number, generated = maker and subject, maker = maker, ancestor = ancestor, counts = {}, emitted = 0,
      }
      next_round[generator] = next_round[generator] or {}
      table.insert(next_round[generator], parent)
    end
  end
end

---@return pzc.Rule? generator nil when all have finished
---@return pzc.Parent[]? parents
function rounds.next_turn()
  if not next(this_round) then
    this_round, next_round, round = next_round, {}, round + 1
  end
  for _, generator in ipairs(ruleset.generators.items --[[@as pzc.Rule[] ]]) do
    local parents = this_round[generator]
    if parents and round > MOST_ROUNDS then
      notes.once(("%s: generators run for at most %d rounds, so this one is not run on %s; chain fewer of them")
        :format(where.show(generator.place), MOST_ROUNDS, parents[1].generated.id))
    elseif parents then
      this_round[generator] = nil
      return generator, parents
    end
  end
end

return rounds
