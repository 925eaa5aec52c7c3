-- Finds the name that was meant.

local ordered = require "pzc.base.ordered"

local LONGEST_COMPARED = 80

-- Words that people reach for, and that no spelling brings near the right one.
local SYNONYMS = {
  storeys = "levels", stories = "levels", floors = "levels", sidewalk = "pavement", curb = "kerb",
}
local BRITISH = { color = "colour", center = "centre", meter = "metre", gray = "grey", stories = "storeys" }

---Edits that turn one word into the other; swapping neighbours is one edit.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local rows = {}
  for i = 0, #a do
    rows[i] = { [0] = i }
    for j = 1, #b do
      local best = j
      if i > 0 then
        local change = a:byte(i) == b:byte(j) and 0 or 1
        best = math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + change)
      end
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        best = math.min(best, rows[i - 2][j - 2] + 1)
      end
      rows[i][j] = best
    end
  end
  return rows[#a][#b]
end

---@param word string
---@param names string[]
---@return string?
local function closest(word, names)
  word = word:sub(1, LONGEST_COMPARED):lower()
  local best, least = nil, math.max(2, #word // 3) + 1
  for _, name in ipairs(names) do
    local edits = math.abs(#word - #name) < least and distance(word, name:lower()) or math.huge
    local part_of = #word >= 3 and #name >= 3 and (name:find(word, 1, true) or word:find(name, 1, true))
    edits = part_of and math.min(edits, 2) or edits
    if edits < least then
      best, least = name, edits
    end
  end
  return best
end

---@param word any
---@param known table keyed by the right names
---@return string?
return function(word, known)
  if known[SYNONYMS[word]] then
    return SYNONYMS[word]
  end
  local names, british = ordered.keys(known), tostring(word)
  for i, name in ipairs(names) do
    names[i] = tostring(name)
  end
  for american, own in pairs(BRITISH) do
    british = british:gsub(american, own)
  end
  return closest(british, names)
end
