-- What rules can make of a feature, and the fields of each. core/model/intent.c reads these fields
-- by name, and docs/rules.md explains them.

local interior = require "pzc.catalogue.interior"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local outdoors = require "pzc.catalogue.outdoors"
local selector = require "pzc.rules.selector"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"

---@class pzc.Layer
---@field name string
---@field defining string the field that puts a feature into the layer
---@field fields table<string, pzc.Type>
---@field required string[] fields that must have a value, unless the feature is skipped
---@field points boolean? whether a point can be in it
---@field alone boolean? whether its features are in no other layer
---@field add_details (fun(result: pzc.RuleResult, decisions: pzc.Decisions))? what C must know of the chosen styles
---@field order string[]? the names of `fields`, sorted

---@class pzc.layers
---@field [integer] pzc.Layer
---@field named table<string, pzc.Layer>
---@field kinds table<string, pzc.Rule[]> the rules that give each building kind its defaults
---@field templates table<string, pzc.Rule[]> the same for each value of the field `style`
---@field max_storeys integer
local layers = { named = {}, kinds = {}, templates = {}, max_storeys = 1 }

local style = styles.type
local width = types.number(0.1, 200)
local density = types.number(0, 100)

---@param what string
---@param defined table<string, any>
---@return pzc.Type
local function name_in(what, defined)
  return {
    check = function(value)
      if defined[value] then
        return value
      end
      return nil, suggest(what, value, defined)
    end,
  }
end

local levels = ordered.merge(types.integer(1, 30), {
  export = function(count)
    if count > layers.max_storeys then
      notes.once(("taller buildings are cut to %d storeys; the setting max_storeys allows up to 30")
        :format(layers.max_storeys))
    end
    return math.min(count, layers.max_storeys)
  end,
})

local source_id = types.optional(ordered.merge(types.text, {
  export = function(id) return "geo-" .. selector.short_id(id) end,
}))

local kind = name_in("building kind", layers.kinds)
local text = types.optional(types.text)

local yard = types.new("a table of the yard's fields, true or false", types.flag.check, types.flag.parse)
yard.members = {
  front = types.number(0, 100), side = types.number(0, 100), back = types.number(0, 100),
  fence = types.optional(style "fence"), sheds = types.list(kind), shed_chance = types.number(0, 1),
  drive = types.flag, garden = types.flag,
}

local programme, room = interior.programme, interior.room_type

local skip = types.optional(types.new("a reason, or true", function(value)
  return value == true and "a rule says so" or types.text.check(value)
end))

---The first layer that a feature is in gives its kind in the ledger, so the order matters.
---@param layer pzc.Layer
local function add(layer)
  layer.fields.skip = skip
  for name, field in pairs(ordered.merge(layer.fields)) do
    for member, member_type in pairs(field.members or {}) do
      layer.fields[name .. "." .. member] = member_type
    end
  end
  layer.order = ordered.keys(layer.fields)
  layers[#layers + 1] = layer
  layers.named[layer.name] = layer
end

add {
  name = "building",
  defining = "kind",
  alone = true,
  required = {
    "levels", "wall", "roof", "flat_roof", "roof_shape", "door", "home_door", "window", "stairs", "railing", "rooms",
    "room", "hall", "spare_room",
  },
  fields = {
    kind = kind,
    style = types.optional(name_in("building style", layers.templates)),
    levels = levels,
    wall = style "wall", wall_all_round = types.flag, trim = types.optional(style "trim"),
    roof = style "roof", flat_roof = style "floor",
    roof_shape = types.one_of("roof shape", { "flat", "gabled", "hipped", "gabled_across" }),
    door = styles.single_door, home_door = styles.single_door,
    window = style "window", window_spacing = types.number(0, 100),
    stairs = style "stairs", railing = style "fence",
    inner_wall = types.optional(style "wall"), floor = types.optional(style "floor"),
    finishes = types.optional(interior.finishes),
    rooms = programme, upper_rooms = types.optional(programme), cellar = types.optional(programme),
    room = room, hall = room, spare_room = room,
    bay = types.optional(types.integer(12, 100000)),
    attached = source_id, door_to = source_id,
    home = types.flag,
    spawn = types.flag,
    zombies = types.number(0, 10),
    map_label = types.word, name = text, address = text,
    professions = types.optional(types.matching("professions' names with spaces between", "^[%a ]+$")),
    outfits = types.optional(types.word),
    yard = yard, way_out = types.flag,
  },
}

add {
  name = "gate",
  defining = "size",
  points = true,
  required = { "fence" },
  fields = {
    size = types.one_of("gate size", { "wicket", "wide" }), style = types.optional(outdoors.gate_style),
    opens = types.one_of("side", { "left", "right" }), open = types.flag, fence = style "fence",
  },
  add_details = function(result, decisions)
    outdoors.add_fence_details(result, decisions.fence.value)
  end,
}

add {
  name = "fence",
  defining = "style",
  required = {},
  fields = { style = style "fence", posts = outdoors.posts, gates = outdoors.gates },
  add_details = function(result, decisions)
    outdoors.add_fence_details(result, decisions.style.value)
  end,
}

add {
  name = "road",
  defining = "class",
  required = { "surface", "width", "paving" },
  fields = {
    class = types.one_of("road class", { "path", "track", "lane", "street", "main" }),
    surface = style "ground",
    width = types.number(0.1, 60),
    area = types.flag,
    bridge = types.flag,
    name = text,
    pavement = types.optional(types.number(0, 20)), paving = style "ground", raised = types.flag,
    kerb = types.optional(style "kerb"), centre_line = types.optional(style "marking"),
    rails = types.optional(style "rails"), railing = types.optional(style "fence"),
    lamp = types.optional(style "furniture"), lamp_spacing = types.number(4, 1000),
  },
}

add {
  name = "water",
  defining = "ground",
  required = { "width" },
  fields = {
    ground = style "ground", bank = types.optional(style "ground"), width = width, area = types.flag,
    shore = types.flag,
  },
}

add {
  name = "land",
  defining = "ground",
  required = { "tree", "shrub", "herb" },
  fields = {
    ground = style "ground",
    patches = types.optional(style "ground"),
    tree = style "plant", trees = density,
    shrub = style "plant", shrubs = density,
    herb = style "plant", herbs = density,
    tree_rows = types.optional(types.number(1, 100)), herb_rows = types.optional(types.number(1, 100)),
    no_yards = types.flag,
  },
}

add {
  name = "object",
  defining = "plant",
  points = true,
  required = { "spacing" },
  fields = { plant = style "plant", spacing = types.number(1, 1000) },
}

add {
  name = "fixture",
  defining = "item",
  points = true,
  required = { "spacing" },
  fields = {
    item = ordered.merge(style "furniture", { export = interior.export_furniture }),
    spacing = types.number(1, 1000), rows = types.flag,
  },
}

add { name = "crossing", defining = "marking", points = true, required = {}, fields = { marking = style "marking" } }

add {
  name = "zone",
  defining = "type",
  required = {},
  fields = {
    type = style "zone", deep = types.optional(style "zone"), depth = types.number(0, 1000),
    vehicles = types.optional(types.word), direction = types.one_of("direction", { "any", "N", "S", "E", "W" }),
    lines = types.optional(style "marking"),
  },
  add_details = function(result, decisions)
    outdoors.add_zone_details(result, decisions.type.value)
  end,
}

add {
  name = "label",
  defining = "text",
  points = true,
  required = {},
  fields = { text = types.text, importance = types.one_of("importance", { "place", "town", "water", "forest" }) },
}

return layers
