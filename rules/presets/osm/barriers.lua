-- Fences, walls, hedges and gates.
local map = ...

-- For each make of barrier, the styles that come near it: low ones, and tall ones. The first is the
-- usual one, and a colour chooses among the rest.
local WOOD = {
  { "vanilla-short-planks", "vanilla-picket", "vanilla-short-picket" }, { "vanilla-planks", "vanilla-tall-planks-2" },
}
local PICKET = { { "vanilla-picket", "vanilla-short-picket" }, { "vanilla-planks" } }
local BOARDS = { { "vanilla-short-planks" }, WOOD[2], tall = true }
local RAILS = { { "vanilla-cattle" }, { "vanilla-tall-wire" } }
local WIRE = { { "vanilla-wire" }, { "vanilla-tall-wire" } }
local BARBED = { { "vanilla-cattle" }, { "vanilla-construction-barbed" } }
local IRON = { { "vanilla-black-metal" }, { "vanilla-black-bars" } }
local SHEET = { { "low_wall" }, { "vanilla-sheet", "vanilla-tall-planks-2" }, tall = true }
local CONCRETE = { { "low_wall" }, { "vanilla-sheet" }, tall = true }
local BRICK = { { "low_brick_wall" }, { "brick_wall" } }
local STONE = { { "low_wall", "low_brick_wall" }, { "stone_wall", "brick_wall" } }
local HEDGE = { { "low_hedge" }, { "hedge" }, tall = true }
local ANY = { { "vanilla-short-planks", "vanilla-picket", "vanilla-wire", "vanilla-black-metal" }, WOOD[2] }

-- By the value of fence_type, wall, material or barrier.
local MAKES = {
  wood = WOOD, wooden = WOOD, picket = PICKET, paling = PICKET, board = BOARDS, plank = BOARDS, panel = BOARDS,
  split_rail = RAILS, pole = RAILS, electric = RAILS, rope = RAILS, roundpole = RAILS,
  chain_link = WIRE, wire = WIRE, mesh = WIRE, net = WIRE, barbed_wire = BARBED,
  metal = IRON, steel = IRON, iron = IRON, bars = IRON, metal_bars = IRON, railing = IRON, wrought_iron = IRON,
  metal_sheet = SHEET, corrugated_metal = SHEET, concrete = CONCRETE, noise_barrier = CONCRETE,
  temporary = { { "vanilla-construction" }, { "vanilla-construction" } },
  brick = BRICK, stone = STONE, dry_stone = STONE, hedge = HEDGE,
  wall = STONE, city_wall = { STONE[1], STONE[2], tall = true }, guard_rail = IRON, handrail = IRON,
  retaining_wall = STONE, jersey_barrier = CONCRETE,
}

---@param barrier pzc.Feature
---@return string|pzc.Recipe
local function style_of(barrier)
  local tags = barrier.tags
  if not MAKES[tags.fence_type] and pzc.is_style("fence", tags.fence_type) then
    return tags.fence_type
  end
  local make = tags.barrier == "hedge" and HEDGE or MAKES[tags.fence_type] or MAKES[tags.wall] or MAKES[tags.material]
    or MAKES[tags.barrier] or ANY
  local height = pzc.metres(tags.height or "")
  local styles = make[(height and height >= 1.5 or not height and make.tall) and 2 or 1]
  return pzc.is_colour(tags.colour) and pzc.nearest(tags.colour, styles) or styles[1]
end

map:fence "barrier=fence|wall|city_wall|hedge|guard_rail|handrail|railing, fenced=yes" { style = style_of }
map:fence "barrier=retaining_wall|jersey_barrier" { style = style_of }
map:fence "pz:fence !barrier, pz:fence barrier!=gate" { style = pzc.tag "pz:fence" }
map:fence "*" { posts = "ends" }
map:fence "*" { posts = pzc.tag "pz:posts", gates = pzc.tag "pz:gates" }

---@param gate pzc.Feature
---@return string
local function size_of(gate)
  local width = pzc.metres(gate.width or "") or gate.shape == "line" and gate.length
  if width then
    return width >= 2.5 and "wide" or "wicket"
  end
  local road = gate:near("highway=service|track|residential|unclassified|living_street|tertiary", 0.5)[1]
  return road and "wide" or "wicket"
end

map:gate "barrier=gate|swing_gate|sliding_gate|lift_gate|hampshire_gate" { size = size_of }
map:gate "barrier=wicket_gate|kissing_gate|door|turnstile|stile" { size = "wicket" }
map:gate "barrier=entrance|sally_port @shape=point" {
  size = "wicket", gap = function(gap) return size_of(gap) == "wide" and 4 or 2 end,
}
map:gate "barrier=entrance|sally_port @shape=point" { gap = pzc.tag "width" }

-- An entrance is a door where it lies in a building's wall, and a gate where it lies on a fence.
local ENTRANCE = "entrance @shape=point !barrier level!=-1|-2|-3|1|2|3|4|5"
map:gate(ENTRANCE) { size = size_of, entrance = "side" }
map:gate(ENTRANCE .. " entrance=main|yes|home|staircase|shop") { entrance = "main" }

-- A gate that is drawn as a line is filled out with fence.
map:gate "*" { fence = style_of }
map:gate "*" { fence = pzc.tag "pz:fence" }
