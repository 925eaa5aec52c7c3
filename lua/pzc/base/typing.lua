-- Explains what editors, word processors and Windows do to a rule file, where Lua would only name a byte.

local without_prose = require "pzc.base.prose"

local typing = {}

-- By ranges of code points.
local LOOKALIKES = {
  { 0x2018, 0x201F, "a curly quote; type a straight \" or ' instead" },
  { 0xAB, 0xAB, "an angle quote; type a straight \" instead" },
  { 0xBB, 0xBB, "an angle quote; type a straight \" instead" },
  { 0xA0, 0xA0, "a no-break space; type an ordinary space instead" },
  { 0x202F, 0x202F, "a no-break space; type an ordinary space instead" },
  { 0x2000, 0x200A, "a typographer's space; type an ordinary space instead" },
  { 0x200B, 0x200F, "an invisible character; type the line again" },
  { 0xFEFF, 0xFEFF, "an invisible character; type the line again" },
  { 0x2010, 0x2015, "a long dash; type - for a minus, or -- for a comment" },
  { 0x2212, 0x2212, "a long dash; type - for a minus" },
}

local BAD_ESCAPES = {
  "invalid escape sequence", "hexadecimal digit expected", "missing '{'", "decimal escape too large",
}

---@param text string
---@param position integer
---@return integer
local function line_at(text, position)
  return select(2, text:sub(1, position):gsub("\n", "")) + 1
end

---The first line on which anything but a comment is not UTF-8.
---@param source string
---@return integer?
function typing.foreign_line(source)
  local code = utf8.len(source) and "" or without_prose(source, true)
  local length, position = utf8.len(code)
  return not length and line_at(code, position --[[@as integer]]) or nil
end

---Describes the first character that only looks like a quote, a space or a minus.
---@param text string
---@return string?
function typing.lookalike(text)
  for character in text:gmatch "[\xC2-\xEF][\x80-\xBF]+" do
    local code = utf8.len(character) == 1 and utf8.codepoint(character) or 0
    for _, range in ipairs(LOOKALIKES) do
      if code >= range[1] and code <= range[2] then
        return ("%s (U+%04X) is %s"):format(character, code, range[3])
      end
    end
  end
end

---@param text string
---@param number integer
---@return string
local function line_of(text, number)
  for line in text:gmatch "([^\n]*)\n?" do
    number = number - 1
    if number == 0 then
      return line
    end
  end
  return ""
end

---Lua's complaint about a file's syntax, with its cause where that is a matter of typing.
---@param problem string
---@param source string
---@return string
function typing.explain(problem, source)
  local location, line, complaint = problem:match "^(.-:(%d+): )(.*)"
  if not location then
    return problem
  end
  local number = tonumber(line) --[[@as integer]]
  local unfinished = complaint:find "^unfinished string" ~= nil
  local escaped = unfinished and line_of(source, number):find "\\[\"']" ~= nil
  for _, start in ipairs(BAD_ESCAPES) do
    escaped = escaped or complaint:find(start, 1, true) == 1
  end
  if escaped then
    return problem .. "; a backslash has a meaning of its own in Lua, so write / in a path, and \\\\ elsewhere"
  elseif unfinished then
    local odd = typing.lookalike(complaint)
    return odd and ("%s; %s"):format(problem, odd) or problem
  end
  local character = complaint:find "near '<\\%d+>'$"
    and line_of(without_prose(source), number):match "[\xC2-\xF4][\x80-\xBF]+"
  return character and location .. (typing.lookalike(character)
    or ('%s can stand only within quotes; names in Lua are written in Latin letters, and other keys as ["%s"]')
    :format(character, character)) or problem
end

---Advice for a path that leads nowhere, if backslashes may be why. Lua turns those in "a\new" and "a\2024"
---into other bytes.
---@param path string
---@return string?
function typing.path_advice(path)
  return (path:find "[\\%c]" or not utf8.len(path)) and "write / between folders, not a backslash" or nil
end

return typing
