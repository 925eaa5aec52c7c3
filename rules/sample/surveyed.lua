-- Three plots on Orchard Street as a field survey would record them, with the transfer contract's tags.
-- Section seams cross them at x = -144 and y = 172.

local plots = require "plots"
local shapes = require "shapes"
local sheet = require "sheet"

local box, path = shapes.box, shapes.path

plots.take(box(-153, 112, 56, 72))

-- Every outbuilding, and a covered yard joined to the house.
sheet.area("cad-00:00:0000001:1", { boundary = "cadastral" }, box(-153, 160, 56, 24))
sheet.line("cad-00:00:0000001:1-street", {
  barrier = "fence", fence_type = "metal_sheet", colour = "maroon", ["pz:fence"] = "pilna_sheet_maroon",
  ["pz:posts"] = 0,
  ["pz:gates"] = '[{"at": 6, "width": 1, "style": "vanilla_wicket_wood", "opens": "right"}, '
    .. '{"at": 18, "width": 3, "style": "pilna_gate_maroon", "opens": "left"}]',
}, path(-153, 160, -153, 184))
sheet.line("cad-00:00:0000001:1-back", { barrier = "fence", ["pz:fence"] = "vanilla-planks", ["pz:posts"] = 3 },
  path(-153, 184, -97, 184, -97, 160, -153, 160))
sheet.area("log-house", {
  building = "yes", ["pz:kind"] = "house", ["pz:wall"] = "logs", ["roof:shape"] = "gabled", ["roof:colour"] = "green",
  ["pz:trim"] = "walls_detailing_01_30:walls_detailing_01_29",
}, box(-149, 163, 11, 10))
sheet.area("covered-yard", {
  building = "yes", ["pz:kind"] = "shed", ["pz:attached"] = sheet.id "log-house", ["pz:door-to"] = sheet.id "log-house",
}, box(-138, 164, 7, 8))
sheet.area("garage", { building = "yes", ["pz:kind"] = "garage" }, box(-146, 177, 7, 5))
sheet.area("bathhouse", { building = "yes", ["pz:kind"] = "bathhouse", ["pz:wall"] = "logs" }, box(-124, 162, 5, 4))
sheet.area("greenhouse", { building = "yes", ["pz:kind"] = "greenhouse" }, box(-122, 178, 8, 3))
sheet.area("toilet", { building = "yes", ["pz:kind"] = "toilet" }, box(-102, 162, 2, 2))
sheet.area("kitchen-garden", { leisure = "garden", ["pz:zone"] = "Vegitation" }, box(-112, 167, 13, 15))

-- A fence that plain OpenStreetMap tags describe, with its gate as a point.
sheet.line("picket-fence", { barrier = "fence", fence_type = "picket", material = "wood", colour = "white" },
  path(-153, 160, -153, 136, -110, 136, -97, 148, -97, 160))
sheet.point("picket-gate", { barrier = "gate" }, { -153, 146.5 })
sheet.area("brick-house", {
  building = "house", ["building:levels"] = 2, ["pz:wall"] = "set:walls_exterior_house_01_20",
  ["roof:shape"] = "hipped", ["roof:colour"] = "#803030",
}, path(-148, 140, -134, 140, -134, 147, -140, 147, -140, 154, -148, 154))

-- A parcel with no fence mapped.
sheet.area("cad-00:00:0000001:3", { boundary = "cadastral" }, box(-153, 112, 40, 24))
sheet.area("cabin", { building = "house", ["pz:style"] = "tilezed:Log", ["roof:colour"] = "brown" },
  box(-148, 118, 9, 8))
