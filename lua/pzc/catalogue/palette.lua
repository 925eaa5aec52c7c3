-- Runs the files of palettes/zomboid/, which define the styles that every map starts with.

local models = require "pzc.catalogue.models"
local ordered = require "pzc.base.ordered"
local sandbox = require "pzc.rules.sandbox"
local zomboid = require "pzc.targets.zomboid"

local palette = {}

---A class has one file under its own name, unless it is listed here.
local FILES = {
  furniture = { "furniture/rooms", "furniture/landmarks", "furniture/streets", "furniture/grounds", "furniture/homes" },
}

---@alias pzc.Definer fun(name: string): fun(fields: table)

---Gives a short way to define the styles that come from one sheet, and may share some fields.
---@param define pzc.Definer
---@return fun(sheet: string, shared: table?): fun(name: string, colour: string, height: number, fields: table)
local function by_sheet(define)
  return function(sheet, shared)
    return function(name, colour, height, fields)
      for key, value in pairs(shared or {}) do
        fields[key] = fields[key] or value
      end
      fields.sheet, fields.colour, fields.height = sheet, colour, height
      define(name)(fields)
    end
  end
end

---@param api table
---@param map pzc.Map
function palette.load(api, map)
  sandbox.run_shipped("palettes/models.lua", api, models.define)
  for class in ordered.pairs(zomboid.classes) do
    local define = map:style(class)
    for _, file in ipairs(FILES[class] or { class }) do
      sandbox.run_shipped(("palettes/zomboid/%s.lua"):format(file), api, define, by_sheet(define))
    end
  end
end

return palette
