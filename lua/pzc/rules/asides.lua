-- What the ledger says of a feature that is in no layer, where the rules know more than that.

local feature = require "pzc.rules.feature"
local ordered = require "pzc.base.ordered"
local selector = require "pzc.rules.selector"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---@class pzc.Aside
---@field feature integer
---@field kind string
---@field reason string

local asides = {}

---@type table<integer, pzc.Aside>
local by_feature = {}
---@type { selector: pzc.Selector, reason: string }[]
local ignored = {}

---Records that a rule took something from a feature for another: `pzc.used(shop, "the address of " .. house.id)`.
---@param subject pzc.Feature
---@param purpose string
function asides.used(subject, purpose)
  local number = feature.number(subject)
  if type(purpose) ~= "string" then
    where.fail(where.here(), "pzc.used needs text that says what for, not " .. types.show(purpose))
  end
  if not by_feature[number] or by_feature[number].kind ~= "detail" then
    local reason = "it is not built by itself, but gives " .. purpose
    by_feature[number] = { feature = number, kind = "detail", reason = reason }
  end
end

---Says why features are not built, unless a rule builds or uses them after all. The first reason given counts.
---@param text string a selector
---@param reason string
function asides.ignore(text, reason)
  ignored[#ignored + 1] = {
    selector = selector.compile(text),
    reason = types.demand(types.text, "the reason", reason, where.here()),
  }
end

---@param subject pzc.Feature one that is in no layer
---@param number integer
function asides.consider(subject, number)
  for _, each in ipairs(by_feature[number] and {} or ignored) do
    if each.selector.matches(subject) then
      by_feature[number] = { feature = number, kind = "unseen", reason = each.reason }
      return
    end
  end
end

---@return pzc.Aside[]
function asides.all()
  local list = {}
  for _, aside in ordered.pairs(by_feature) do
    list[#list + 1] = aside
  end
  return list
end

return asides
