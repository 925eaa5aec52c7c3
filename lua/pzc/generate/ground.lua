---@meta
-- Declarations for core/generate/generate.c. This file is never run. Positions are world squares, and a
-- box is its first square and the one just past its last. Whatever is not there gives nothing.

---@class pzc.ground
---@field metres_per_tile number
local ground = {}

---A building's footprint, or the squares that any other placed feature touches.
---@param feature integer
---@return integer? x0
---@return integer y0
---@return integer x1
---@return integer y1
function ground.box(feature) end

---The square outside a building's front door, and a step away from the door.
---@param feature integer
---@return integer? x
---@return integer y
---@return integer dx
---@return integer dy
function ground.door(feature) end

---The squares of a building's wing.
---@param feature integer
---@return integer? x0
---@return integer y0
---@return integer x1
---@return integer y1
function ground.wing(feature) end

---The mapped areas that hold a position.
---@param x number
---@param y number
---@return integer[] features
function ground.areas(x, y) end

---A feature's first line or outline.
---@param feature integer
---@return pzc.Point[]
function ground.points(feature) end

---What decided each field of a feature, layer by layer, as numbers among engine.origins.
---@param feature integer
---@param field string? only for this one and its members
---@return integer[]
function ground.origins(feature, field) end

---The road whose middle is nearest to a position.
---@param x number
---@param y number
---@param reach integer squares
---@param least string a road class
---@return integer? feature
---@return string id
---@return pzc.Point[] line
---@return pzc.Point nearest
---@return number squares from the position
---@return number width metres
function ground.nearest_road(x, y, reach, least) end

---The same of a feature that is itself a road.
---@param feature integer
---@return integer? feature
---@return string id
---@return pzc.Point[] line
---@return pzc.Point middle
---@return number squares
---@return number width
function ground.own_road(feature) end

---@alias pzc.Cover "open"|"plot"|"put"|"path"|"road"|"water"|"building"|"off"

---@param feature integer its own plot is open ground to it
---@param x number
---@param y number
---@return pzc.Cover
function ground.cover(feature, x, y) end

---Makes a house's land the current plot.
---@param feature integer
---@param parcel integer?
---@return integer? x0
---@return integer y0
---@return integer x1
---@return integer y1
---@return integer buildings
---@return boolean fenced
function ground.plot(feature, parcel) end

---The free box of the current plot that is nearest to a position, with a free square all round it.
---@param width integer
---@param height integer
---@param x number
---@param y number
---@return integer? x0
---@return integer y0
---@return integer x1
---@return integer y1
function ground.find(width, height, x, y) end

---@return integer? x0
---@return integer y0
---@return integer x1
---@return integer y1
function ground.largest() end

---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
function ground.take(x0, y0, x1, y1) end

---@class pzc.Draft

---Copies a new feature, and measures it in squares. It gives nothing unless the geometry is a box, a point
---or a list of up to 10,000 points.
---@param id string
---@param tags table<string, string>
---@param geometry any
---@return pzc.Draft? draft
---@return pzc.Shape shape
---@return number area
---@return number length
---@return number width
---@return number height
function ground.draft(id, tags, geometry) end

---@param parent integer
---@param draft pzc.Draft
---@param results pzc.RuleResult[]
---@return integer number
function ground.emit(parent, draft, results) end

return ground
