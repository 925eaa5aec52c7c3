-- Finds, among any number of selectors, the few that could match a feature.

local selector = require "pzc.rules.selector"

---@class pzc.IndexNode
---@field [integer] integer the numbers of the items that are filed here
---@field by table<string, table<string|true, pzc.IndexNode>>? by key, then by value, or by true for any value
---@field authored integer? how many of them are not pzc's own
---@field visited boolean?

---@class pzc.Index
---@field items { selector: pzc.Selector }[] in the order in which they were added
---@field by_key table<string, pzc.IndexNode> where a selector that needs a tag starts
---@field root pzc.IndexNode where any other starts
---@field arrange fun(items: table[]): any
---@field answers table a tree: each node that a search reaches leads one table further
---@field remembered integer
local Index = {}
Index.__index = Index

-- A rule's function may change a tag's value for the rules after it. So selectors are filed by their
-- first key alone, and by their values only once the author's own rules crowd that key.
local CROWDED = 32
local MOST_COPIES, MOST_REMEMBERED = 1000, 20000
local ANSWER = 1

---@param node pzc.IndexNode
---@param key string
---@param value string|true
---@return pzc.IndexNode
local function child(node, key, value)
  node.by = node.by or {}
  node.by[key] = node.by[key] or {}
  node.by[key][value] = node.by[key][value] or {}
  return node.by[key][value]
end

---Files an item under every combination of the values that its needs allow, from the `first` on.
---@param node pzc.IndexNode
---@param number integer
---@param needs pzc.Need[]
---@param first integer
---@param copies integer
local function file(node, number, needs, first, copies)
  local need = needs[first]
  if not need or copies > 1 and copies * #need > MOST_COPIES then
    node[#node + 1] = number
    return
  end
  for _, value in ipairs(need) do
    file(child(node, need.key, value), number, needs, first + 1, copies * #need)
  end
end

---@param item { selector: pzc.Selector, place: pzc.Place }
function Index:add(item)
  table.insert(self.items, item)
  self.answers, self.remembered = {}, 0
  for i, needs in ipairs(item.selector.needs) do
    local key = item.selector.keys and item.selector.keys[i]
    if key then
      local node = self.by_key[key] or { authored = 0 }
      self.by_key[key], node.authored = node, node.authored + (item.place.file.shipped and 0 or 1)
      file(node, #self.items, node.authored > CROWDED and needs or {}, 1, 1)
    else
      file(self.root, #self.items, needs, 1, 1)
    end
  end
end

---The nodes that the search in hand has reached. It calls nothing that could start another.
---@type pzc.IndexNode[]
local reached, reached_count = {}, 0

local visit

---@param branches table<string|true, pzc.IndexNode>
---@param value string
---@param feature pzc.Feature
local function follow(branches, value, feature)
  visit(branches[true], feature)
  visit(branches[value], feature)
  for _, item in ipairs(selector.items(value)) do
    visit(branches[item], feature)
  end
end

---@param node pzc.IndexNode?
---@param feature pzc.Feature
function visit(node, feature)
  if not node then
    return
  end
  reached_count = reached_count + 1
  reached[reached_count] = node
  local by = node.by
  if by then
    for key, value in next, feature.tags do
      if by[key] then
        follow(by[key], value, feature)
      end
    end
    if by["@id"] then
      follow(by["@id"], feature.id, feature)
    end
  end
end

---@param self pzc.Index
---@return any
local function gather(self)
  local numbers, items = {}, {}
  for i = 1, reached_count do
    table.move(reached[i], 1, #reached[i], #numbers + 1, numbers)
    reached[i].visited = true
  end
  table.sort(numbers)
  for i, number in ipairs(numbers) do
    items[#items + 1] = number ~= numbers[i - 1] and self.items[number] or nil
  end
  return self.arrange(items)
end

---The items whose selectors could match, in their order, as `arrange` has left them. Most features reach
---the same few nodes, so an answer is kept, unless it came through a node that no other has reached.
---@param feature pzc.Feature
---@return any
function Index:find(feature)
  reached_count = 0
  visit(self.root, feature)
  local by_key = self.by_key
  for key in next, feature.tags do
    if by_key[key] then
      visit(by_key[key], feature)
    end
  end
  local answers = self.answers
  for i = 1, reached_count do
    local node = reached[i]
    if not answers[node] then
      if not node.visited or self.remembered == MOST_REMEMBERED then
        return gather(self)
      end
      answers[node], self.remembered = {}, self.remembered + 1
    end
    answers = answers[node]
  end
  answers[ANSWER] = answers[ANSWER] or gather(self)
  return answers[ANSWER]
end

---@param arrange (fun(items: table[]): any)? puts what a search finds into the form that is wanted
---@return pzc.Index
return function(arrange)
  return setmetatable({
    items = {}, by_key = {}, root = {}, answers = {}, remembered = 0,
    arrange = arrange or function(items) return items end,
  }, Index)
end
