-- Field types for names that go to the game as they are. One that pzc does not know is noted and kept.

local meant = require "pzc.base.spelling"
local names = require "pzc.targets.zomboid_names"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local types = require "pzc.catalogue.types"

---@param base pzc.Type
---@param what string
---@param known table<string, true>
---@param fold (fun(name: string): string)? what the game does to a name before it looks it up
---@return pzc.Type
local function noting(base, what, known, fold)
  ---@type table<string, string>
  local doubts = {}
  ---@param name string
  ---@return string
  local function doubt(name)
    local best = not doubts[name] and meant(name, known)
    doubts[name] = doubts[name] or ('pzc knows no %s "%s" in the game; %s'):format(what, name,
      best and ('did you mean "%s"?'):format(best) or "check its spelling, unless a mod adds it")
    return doubts[name]
  end
  return ordered.merge(base, {
    check = function(value, place)
      local checked, problem = base.check(value, place)
      for name in (place and checked or ""):gmatch "%S+" do
        if not known[fold and fold(name) or name] then
          notes.at(place, doubt(name))
        end
      end
      return checked, problem
    end,
  })
end

return {
  professions = noting(types.matching("professions' names with spaces between", "^[%a ]+$"), "profession",
    names.professions),
  outfits = noting(types.word, "outfits", names.outfits),
  vehicles = noting(types.word, "vehicles", names.vehicles, string.lower),
  room = noting(types.word, "room", names.rooms),
}
