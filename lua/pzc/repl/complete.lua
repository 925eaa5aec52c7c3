-- Tab completion of names, such as `unh` or `house.tags.bu`.

local show = require "pzc.repl.show"

---@param names string[] sorted
---@return string
local function common_start(names)
  local start = names[1]
  while names[#names]:sub(1, #start) ~= start do
    start = start:sub(1, -2)
  end
  return start
end

---@param scopes table[] where a name without a dot is looked for
---@param typed string
---@return string? insertion "" if the choices were printed instead
return function(scopes, typed)
  local path, start = typed:match "([%w_.]-)([%w_]*)$"
  for name in path:gmatch "[^.]+" do
    scopes = { scopes[1][name] }
    if type(scopes[1]) ~= "table" then
      return nil
    end
  end
  local names = {}
  for _, scope in ipairs(scopes) do
    for name in next, scope do
      local fits = type(name) == "string" and name:find "^[%w_]+$" and name:sub(1, #start) == start
      names[#names + 1] = fits and name or nil
    end
  end
  table.sort(names)
  local insertion = names[1] and common_start(names):sub(#start + 1)
  if insertion == "" and names[2] then
    show.say("\n" .. table.concat(names, "  "))
  end
  return (insertion ~= "" or names[2]) and insertion or nil
end
