-- What the live page offers to choose from, as JSON: styles by class, kinds of building and types of room.

local interior = require "pzc.catalogue.interior"
local json = require "cjson.safe"
local layers = require "pzc.catalogue.layers"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"

---@return string
return function()
  local colours = {}
  for class, named in pairs(styles.catalogue) do
    colours[class] = {}
    for name, style in pairs(named) do
      colours[class][name] = style.name == name and style.colour or nil
    end
  end
  return assert(json.encode { colours = colours, kinds = ordered.keys(layers.kinds), rooms = interior.room_names() })
end
