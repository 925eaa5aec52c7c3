-- Takes the comments and strings out of Lua source, and leaves every line where it was.

---@param text string
---@param at integer a quote
---@return integer last the matching one
local function end_of_string(text, at)
  local ending = "[\\" .. text:sub(at, at) .. "]"
  local last = text:find(ending, at + 1)
  while last and text:sub(last, last) == "\\" do
    last = text:find(ending, last + 2)
  end
  return last or #text
end

---@param text string
---@param at integer
---@return integer? last the end of the string or comment that starts there, if one does
local function end_of_prose(text, at)
  local level = text:match("^%[(=*)%[", at) or text:match("^%-%-%[(=*)%[", at)
  if level then
    return select(2, text:find("]" .. level .. "]", at, true)) or #text
  elseif text:find("^%-%-", at) then
    return text:find("\n", at, true) or #text
  end
  return text:find("^[\"']", at) and end_of_string(text, at)
end

---@param text string
---@param keep_strings boolean?
---@return string
return function(text, keep_strings)
  local pieces, kept_from, at = {}, 1, text:find "[-[\"']"
  while at do
    local last = end_of_prose(text, at)
    if last and not (keep_strings and text:sub(at, at) ~= "-") then
      pieces[#pieces + 1] = text:sub(kept_from, at - 1) .. text:sub(at, last):gsub("[^\n]+", "")
      kept_from = last + 1
    end
    at = text:find("[-[\"']", (last or at) + 1)
  end
  return table.concat(pieces) .. text:sub(kept_from)
end
