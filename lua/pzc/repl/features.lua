-- Finds the features of the open world.

local geometry = require "pzc.repl.geometry"
local json = require "cjson.safe"
local ordered = require "pzc.base.ordered"
local selector = require "pzc.rules.selector"
local session = require "pzc.repl.session"
local show = require "pzc.repl.show"
local where = require "pzc.base.where"

---@class pzc.Found: pzc.Feature
---@field source_id string as it is stored
---@field kind string
---@field outcome string
---@field reason string?
---@field parent string? the id of the feature that it was generated for

local features = {}

-- Each half has its own filter, so that SQLite looks an id up before it joins.
local SELECT = [[
  SELECT source_id, tags, geom, kind, outcome, reason, NULL AS parent FROM ledger JOIN features USING (source_id)
  WHERE FILTER UNION ALL
  SELECT source_id, tags, geom, kind, outcome, reason, parent_id FROM generated JOIN features USING (source_id)
  WHERE FILTER]]

local MEASURES = { shape = true, closed = true, area = true, length = true, longitude = true, latitude = true }

-- These say nothing of what a feature is.
local DESCRIPTIVE = {
  addr = true, name = true, source = true, note = true, description = true, ref = true, fixme = true,
  contact = true, wikidata = true, wikipedia = true, created_by = true,
}

---@type table<pzc.Found, string>
local geometries = setmetatable({}, { __mode = "k" })

---@param feature pzc.Found
---@return string
function features.tag_text(feature)
  local pairs_text = {}
  for key, value in ordered.pairs(feature.tags) do
    pairs_text[#pairs_text + 1] = key .. "=" .. value
  end
  return table.concat(pairs_text, " ")
end

---@param feature pzc.Found
---@param visit fun(shape: pzc.Shape, points: number[][], hole: boolean)
function features.each_path(feature, visit)
  geometry.each_path(geometries[feature], visit)
end

local Found = {}

---@param self pzc.Found
---@param key any
---@return any
function Found.__index(self, key)
  if MEASURES[key] then
    return geometry.measure(geometries[self])[key]
  elseif key == "fields" then
    local fields = {}
    for _, decision in ipairs(features.decisions(self)) do
      fields[decision.field] = fields[decision.field] or decision.value
    end
    return fields
  end
  return key == "tagged" and features.tag_text(self) or self.tags[key]
end

---@param self pzc.Found
---@return string
function Found.__tostring(self)
  return show.columns({ { self.id, self.kind, self.reason or self.outcome, features.tag_text(self) } }, 4)
end

---@param filter string an SQL condition
---@param ... any its values
---@return pzc.Found[]
local function fetch(filter, ...)
  local rows = session.world():query(SELECT:gsub("FILTER", filter), ...)
  for _, row in ipairs(rows) do
    row.id, row.tags = selector.short_id(row.source_id), json.decode(row.tags) or {}
    row.parent = row.parent and selector.short_id(row.parent)
    geometries[row], row.geom = row.geom, nil
    setmetatable(row, Found)
  end
  return rows
end

---@param candidates pzc.Found[]
---@param wanted (fun(feature: pzc.Found): any)?
---@return pzc.Found[]
local function listed(candidates, wanted)
  local found = {}
  for _, feature in ipairs(candidates) do
    found[#found + 1] = (not wanted or wanted(feature)) and feature or nil
  end
  return show.tabulated(found, { "id", "kind", "outcome", "tagged" })
end

---@param subject any an id, a feature, or a list of one feature
---@return pzc.Found
function features.get(subject)
  local id = type(subject) == "table" and (subject.id or #subject == 1 and subject[1].id) or subject
  if type(id) ~= "string" then
    where.stop 'name one feature: an id such as "osm-way-123456", or one from a list, such as find("shop")[1]'
  end
  return fetch("source_id IN (?1, 'geo-' || ?2)", id, selector.short_id(id))[1]
    or where.stop(('%s: no feature has the id "%s"; ids look like osm-way-123456, and find "building" in '
      .. "pzc repl lists some"):format(session.path, id)) --[[@as pzc.Found]]
end

---@param feature pzc.Found
---@return { layer: string, field: string, value: string, origin: string, tag: string? }[]
function features.decisions(feature)
  return (session.world():query("SELECT * FROM decisions WHERE source_id = ?", feature.source_id))
end

---@param feature pzc.Found
---@return pzc.Found[]
function features.generated_for(feature)
  return fetch("source_id IN (SELECT source_id FROM generated WHERE parent_id = ?1)", feature.source_id)
end

---The squares that a feature was built on, with x1 and y1 exclusive; nil if it was not built.
---@param feature pzc.Found
---@return { x0: integer, y0: integer, x1: integer, y1: integer }?
function features.box(feature)
  local box = session.world():query([[
    SELECT min(x0) AS x0, min(y0) AS y0, max(x1) AS x1, max(y1) AS y1
    FROM objects CROSS JOIN object_boxes USING (fid) WHERE source_id = ?]], feature.source_id)[1]
  return box.x0 and box
end

---The box of each outline that was built of a building, in the order of painting.
---@param feature pzc.Found
---@return { fid: integer, x0: integer, y0: integer, x1: integer, y1: integer }[]
function features.outlines(feature)
  return (session.world():query([[
    SELECT fid, x0, y0, x1, y1 FROM objects CROSS JOIN object_boxes USING (fid)
    WHERE source_id = ? AND role LIKE 'building%' ORDER BY fid]], feature.source_id))
end

---@param text string a selector
---@return pzc.Found[]
function features.find(text)
  return listed(fetch "true", selector.compile(text).matches)
end

---Every word must start a word of the address or name. A number must be the whole of one.
---@param text string
---@return pzc.Found[]
function features.address(text)
  return listed(fetch [[(tags LIKE '_%%"addr:%%' OR tags LIKE '_%%"name"%%')]], function(feature)
    local words = {}
    for key, value in pairs(feature.tags) do
      words[#words + 1] = (key == "name" or key:find "^addr:") and value:lower() or nil
    end
    local whole = " " .. table.concat(words, " ") .. " "
    for word in tostring(text):lower():gmatch "[^%s,]+" do
      if not whole:find(" " .. word .. (word:find "^%d" and " " or ""), 1, true) then
        return false
      end
    end
    return true
  end)
end

---@param x integer
---@param y integer
---@return pzc.Found[] found the uppermost first
function features.at(x, y)
  local ids, found, seen = session.world():objects_at(x, y), {}, {}
  for i = #ids, 1, -1 do
    found[#found + 1] = not seen[ids[i]] and fetch("source_id = ?1", ids[i])[1] or nil
    seen[ids[i]] = true
  end
  return listed(found)
end

---@param only_key string?
---@return { count: integer, tag: string, example: string }[]
function features.unhandled(only_key)
  local by_tag, rows = {}, {}
  for _, feature in ipairs(fetch "kind = 'other'") do
    for key, value in pairs(feature.tags) do
      if key == only_key or not only_key and not DESCRIPTIVE[key:match "^[^:]*"] then
        local tag = key .. "=" .. value
        if not by_tag[tag] then
          by_tag[tag] = { count = 0, tag = tag, example = feature.id }
          rows[#rows + 1] = by_tag[tag]
        end
        by_tag[tag].count = by_tag[tag].count + 1
      end
    end
  end
  table.sort(rows, function(a, b)
    return a.count > b.count or a.count == b.count and a.tag < b.tag
  end)
  return show.tabulated(rows, { "count", "tag", "example" })
end

return features
