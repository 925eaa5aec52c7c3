-- What rules can make of a feature. core/model/intent.h declares each layer's fields, and docs/rules.md
-- explains them. Here is only what C need not know.

local declarations = require "pzc.catalogue.declarations"
local game_names = require "pzc.catalogue.game_names"
local drawings = require "pzc.catalogue.drawings"
local interior = require "pzc.catalogue.interior"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local outdoors = require "pzc.catalogue.outdoors"
local prefabs = require "pzc.catalogue.prefabs"
local props = require "pzc.catalogue.props"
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
---@field details (fun(decisions: pzc.Decisions): table?)? what C must know of the chosen styles
---@field order string[]? the names of `fields`, sorted

---@class pzc.layers
---@field [integer] pzc.Layer
---@field named table<string, pzc.Layer>
---@field any_field table<string, pzc.Type> the fields of all layers together
---@field kinds table<string, pzc.Rule[]> the rules that give each building kind its defaults
---@field named_kinds table<string, true> those that some rule has asked for
---@field templates table<string, pzc.Rule[]> the same for each value of the field `style`
---@field max_storeys integer
local layers = { named = {}, any_field = {}, kinds = {}, named_kinds = {}, templates = {}, max_storeys = 1 }

local named_templates = {}

---@param what string
---@param defined table<string, any>
---@param named table<string, true> gets the names that are asked for
---@return pzc.Type
local function name_in(what, defined, named)
  return {
    check = function(value)
      if defined[value] then
        named[value] = true
        return value
      end
      return nil, suggest(what, value, defined)
    end,
  }
end

local source_id = ordered.merge(types.text, {
  export = function(id) return "geo-" .. selector.short_id(id) end,
})

local kind = name_in("building kind", layers.kinds, layers.named_kinds)

local skip = types.optional(types.new("a reason, or true", function(value)
  return value == true and "a rule says so" or types.text.check(value)
end))

---@type table<string, pzc.Type|fun(field: pzc.Declaration): pzc.Type>
local DECLARED_TYPES = {
  number = function(field) return types.number(field.least, field.most) end,
  integer = function(field) return types.integer(math.floor(field.least), math.floor(field.most)) end,
  option = function(field) return types.one_of(field.subject, field.options) end,
  style = function(field) return styles.type(field.subject) end,
  flag = types.flag, text = types.text, word = types.word,
  programme = interior.programme, room = interior.room_type, finishes = interior.finishes,
  gate = outdoors.gate_style, gates = outdoors.gates, props = props.type,
  furniture = ordered.merge(styles.type "furniture", { export = interior.export_furniture }),
}

---@param field pzc.Declaration
---@return pzc.Type
local function levels(field)
  return ordered.merge(DECLARED_TYPES.integer(field), {
    export = function(count)
      if count > layers.max_storeys then
        notes.once(("taller buildings are cut to %d storeys; the setting max_storeys allows up to %d")
          :format(layers.max_storeys, field.most))
      end
      return math.min(count, layers.max_storeys)
    end,
  })
end

---Types by the field's name, in whichever layer. C gets 1 more than a decay, so that 0 can mean none was given.
local SHARED_TYPES = {
  decay = ordered.merge(types.number(0, 1), { export = function(decay) return 1 + decay end }),
}

---@param layer pzc.Layer
---@param field pzc.Declaration
local function add_declared(layer, field)
  local field_type = layer.fields[field.name] or SHARED_TYPES[field.name] or DECLARED_TYPES[field.type]
  if type(field_type) == "function" then
    field_type = field_type(field)
  end
  layer.fields[field.name] = field.optional and types.optional(field_type) or field_type
  layer.required[#layer.required + 1] = field.required and field.name or nil
end

---A field such as yard.front can also be given in a table, as yard = { front = ... }.
---@param fields table<string, pzc.Type>
local function gather_members(fields)
  for name, member_type in pairs(fields) do
    local owner, member = name:match "^(.*)%.(.*)$"
    if owner then
      fields[owner].members = ordered.merge(fields[owner].members or {}, { [member] = member_type })
    end
  end
end

---The first layer that a feature is in gives its kind in the ledger, so the order matters.
---@param given table a pzc.Layer whose `fields` are those that only Lua reads, or that need more than a declared type
local function add(given)
  local layer = ordered.merge(given, { fields = ordered.merge(given.fields or {}, { skip = skip }), required = {} })
  for _, field in ipairs(declarations[layer.name]) do
    add_declared(layer, field)
  end
  gather_members(layer.fields)
  layer.order = ordered.keys(layer.fields)
  layers[#layers + 1] = layer
  layers.named[layer.name] = layer
  layers.any_field = ordered.merge(layers.any_field, layer.fields)
end

---pzc's own lists of rooms are wishes, but an author is told if one of theirs does not fit.
---@param decision pzc.Decision?
---@return string? place
local function place_if_authors(decision)
  return decision and decision.value and not decision.setting.shipped and decision.setting.origin or nil
end

add {
  name = "building",
  defining = "kind",
  alone = true,
  fields = {
    kind = kind,
    style = types.optional(name_in("building style", layers.templates, named_templates)),
    levels = levels, plan = drawings.type, prefab = prefabs.type,
    door = styles.single_door, home_door = styles.single_door,
    attached = source_id, door_to = source_id,
    professions = game_names.professions, outfits = game_names.outfits,
    yard = types.new("a table of the yard's fields, true or false", types.flag.check, types.flag.parse),
    porch = types.new("a table of the porch's fields, true or false", types.flag.check, types.flag.parse),
    ["yard.fence"] = types.optional(styles.type "fence"),
    ["yard.sheds"] = types.list(kind), ["yard.shed_chance"] = types.number(0, 1),
    ["yard.drive"] = types.flag, ["yard.garden"] = types.flag,
  },
  details = function(decisions)
    local lower, upper = place_if_authors(decisions.rooms), place_if_authors(decisions.upper_rooms)
    return (lower or upper) and { rooms_place = lower, upper_rooms_place = upper }
  end,
}

add {
  name = "gate",
  defining = "size",
  points = true,
  details = function(decisions)
    return outdoors.fence_details(decisions.fence.value)
  end,
}

add {
  name = "fence",
  defining = "style",
  fields = { posts = outdoors.posts },
  details = function(decisions)
    return outdoors.fence_details(decisions.style.value, decisions.gates and decisions.gates.value)
  end,
}

add {
  name = "road",
  defining = "class",
  details = function(decisions)
    local lamp = decisions.lamp and decisions.lamp.value
    return lamp and { lamp_item = interior.export_furniture(lamp) }
  end,
}

add { name = "water", defining = "ground" }
add { name = "land", defining = "ground" }
add { name = "object", defining = "plant", points = true }
add { name = "fixture", defining = "item", points = true }
add { name = "turning", defining = "radius", points = true }
add { name = "crossing", defining = "marking", points = true }

add {
  name = "zone",
  defining = "type",
  points = true,
  fields = { vehicles = game_names.vehicles },
  details = outdoors.zone_details,
}

add { name = "label", defining = "text", points = true }

function layers.note_unused()
  for name, rules in ordered.pairs(layers.kinds) do
    if not layers.named_kinds[name] then
      notes.unused(rules[1].place, "kind", name, layers.kinds)
    end
  end
  for name, rules in ordered.pairs(layers.templates) do
    if not named_templates[name] then
      notes.unused(rules[1].place, "template", name, layers.templates)
    end
  end
end

return layers
