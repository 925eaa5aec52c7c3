-- The functions that the prompt offers, each with its line of help.

local changes = require "pzc.repl.changes"
local draw = require "pzc.repl.draw"
local drawing = require "pzc.repl.drawing"
local features = require "pzc.repl.features"
local host = require "pzc.repl.host"
local library = require "pzc.init"
local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local outline = require "pzc.repl.outline"
local session = require "pzc.repl.session"
local show = require "pzc.repl.show"
local styles = require "pzc.catalogue.styles"
local suggest = require "pzc.base.suggest"
local where = require "pzc.base.where"
local why = require "pzc.repl.why"

---@type table<string, function>
local commands = {}
local help = {}

---@param example string starts with the command's name
---@param purpose string
---@param action function
local function command(example, purpose, action)
  commands[example:match "^%a+"] = action
  help[#help + 1] = { example, purpose }
end

command('find "building=house @area>100"', "the features that a selector matches", features.find)
command('address "Mill Lane 4"', "the features with these words in their address or name", features.address)
command("at(x, y)", "the features built on a square", features.at)
command('get "osm-way-123456"', "one feature, with .tags, .outcome, .fields and more", features.get)
command("why(feature)", "its outcome, and the line or tag behind each field", why)
command("plan(feature, storey)", "a floor plan; the storey is 0 unless given", draw.plan)
command('drawing(feature, "furniture")', "a building as a rule that draws it; with its furniture if asked", drawing)
command("outline(feature)", "its shape and tags as a rule that adds a copy", outline)
command("patch(x, y, size)", "the map round a square; or patch(feature, size)", draw.patch)

command("square(x, y, storey)", "a square's ground, room and pieces", function(x, y, storey)
  local square = session.world():squares(x, y, 1, 1, storey or 0)[1]
  return { ground = square.ground, plant = square.plant, room = square.room, pieces = square.pieces }
end)

command("tiles(x, y, storey)", "its tiles in the game, the lowest first", function(x, y, storey)
  return session.tiled_world():squares(x, y, 1, 1, storey or 0)[1].tiles
end)

command("xy(longitude, latitude)", "the square at a place", function(longitude, latitude)
  local x, y = session.world():project(longitude, latitude)
  return math.floor(x), math.floor(y)
end)

command("lonlat(x, y)", "the place at the middle of a square", function(x, y)
  return session.world():unproject(x + 0.5, y + 0.5)
end)

---@param class string?
---@param name string?
---@return any
local function browse_styles(class, name)
  if not next(styles.catalogue.ground) then
    library.load(native.home .. "/rules/default.lua", true)
  end
  if not class then
    return ordered.keys(styles.catalogue)
  end
  local known = styles.catalogue[class] or where.stop(suggest("style class", class, styles.catalogue))
  if name then
    return known[name] or where.stop(styles.suggest(class, name))
  end
  local rows = {}
  for key, style in ordered.pairs(known) do
    local row = { name = key, colour = ("#%06x"):format(style.colour), also = table.concat(style.also or {}, " ") }
    rows[#rows + 1] = key == style.name and row or nil
  end
  return show.tabulated(rows, { "name", "colour", "also" }, #rows)
end

command('styles("wall", "logs")', "pzc's classes of style, the styles of one, or one style", browse_styles)
command("unhandled(key)", "the tags of features that no rule wants, or those of one key", features.unhandled)

command('sql("SELECT ... ?", value)', "rows from the world file", function(text, ...)
  return show.tabulated(session.world():query(text, ...))
end)

command('tibia("assets").houses', "the .houses, .chunks and .faults of a Tibia assets folder", function(folder)
  local houses, chunks, faults = host.assets(folder)
  return {
    houses = show.tabulated(houses, { "id", "name", "town", "rent", "beds", "size", "x", "y", "floor" }),
    chunks = show.tabulated(chunks, { "x", "y", "floor", "width", "height", "scale", "file" }),
    faults = faults,
  }
end)

---@param trial string?
---@return table?
local function renew(trial)
  local earlier = session.renew(trial)
  local changed = earlier and changes(earlier, session.world())
  if earlier then
    earlier:close()
  end
  return changed
end

command('try [[map:road "*" { width = 3 }]]', "adds rules for now, and counts what they change", function(rules)
  session.demand_rules "try"
  if type(rules) ~= "string" then
    where.stop 'give the rules as text: try [[map:building "*" { roof = "red" }]]'
  end
  session.world()
  return renew((session.trial and session.trial .. "\n" or "") .. rules)
end)

command("reload()", "reads the file again, and forgets what was tried", function()
  return renew() or "loaded"
end)

command("build()", "builds the rule file as it is saved", function()
  session.demand_rules "build"
  if session.trial then
    show.say("note: these tried rules are not in the file, so they are left out:\n" .. session.trial, io.stderr)
  end
  if not host.build() then
    where.stop "nothing was built"
  end
end)

command("help()", "this list", function()
  return show.columns(help, 2) .. "\n\nAnything else is Lua. _ is the last result. Tab completes, and Ctrl-D leaves."
end)

return commands
