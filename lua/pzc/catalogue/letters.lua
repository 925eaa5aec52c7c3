-- Reads one floor of a drawn plan: rows of letters, as people type and paste them.

local typing = require "pzc.base.typing"

---@class pzc.Letters
---@field rows string[] a byte for each square: letters.OUTSIDE, or its letter's code
---@field lines integer[] for each row, its line within the text, from 1

---@class pzc.LetterMistake
---@field problem string
---@field row integer
---@field column integer
---@field line integer within the text

local letters = { OUTSIDE = "\1", LONGEST_SIDE = 256 }

local MOST_BYTES = 1 << 19

---@param character string
---@return string
local function unknown(character)
  if character:find "^%s" then
    return 'a row cannot have a space in it; write "." for a square that is outside'
  elseif utf8.len(character) ~= 1 then
    return "this is not UTF-8 text; save the file as UTF-8"
  end
  local code = utf8.codepoint(character)
  local shown = character:find "^%c" and "" or ('"%s"'):format(character)
  shown = character:find "^[!-~]" and shown or (("%s (U+%04X)"):format(shown, code):gsub("^ ", ""))
  return typing.lookalike(character)
    or ('%s is not among the rooms; add it to them, or write "." for a square that is outside'):format(shown)
end

---@param text string one row
---@param codes table<string, string>
---@return string squares as many as could be read
---@return string? problem with the next
local function read_row(text, codes)
  local squares = {}
  for character in text:gmatch ".[\x80-\xBF]*" do
    local code = character == "." and letters.OUTSIDE or codes[character]
    if #squares == letters.LONGEST_SIDE then
      return table.concat(squares), ("a plan may have at most %d columns"):format(letters.LONGEST_SIDE)
    elseif not code then
      return table.concat(squares), unknown(character)
    end
    squares[#squares + 1] = code
  end
  return table.concat(squares)
end

---@param line string
---@return string
local function trimmed(line)
  local first = line:find "%S"
  return first and line:match(".*%S", first) or ""
end

---@param rows string[] so far
---@param squares string
---@param after_gap boolean
---@return string? problem
---@return integer? column
local function misfit(rows, squares, after_gap)
  if #rows == letters.LONGEST_SIDE then
    return ("a plan may have at most %d rows"):format(letters.LONGEST_SIDE), 1
  elseif rows[1] and after_gap then
    return "an empty line comes before this row; each floor needs its own [[ and ]]", 1
  elseif rows[1] and #squares ~= #rows[1] then
    return ('this row has %d squares, but the first has %d; make them equal, with "." for squares that are outside')
      :format(#squares, #rows[1]), math.min(#squares, #rows[1]) + 1
  end
end

---@param text string
---@param codes table<string, string> by letter
---@return pzc.Letters?
---@return pzc.LetterMistake?
function letters.read(text, codes)
  if #text > MOST_BYTES then
    local problem = ("a plan may have at most %d rows, and as many columns"):format(letters.LONGEST_SIDE)
    return nil, { problem = problem, row = 1, column = 1, line = 1 }
  end
  local rows, lines, number, after_gap = {}, {}, 0, false
  for line in text:gsub("\r\n?", "\n"):gmatch "([^\n]*)\n?" do
    local comment = line:find("--", 1, true)
    local row = trimmed(comment and line:sub(1, comment - 1) or line)
    number = number + 1
    if row ~= "" then
      local squares, problem = read_row(row, codes)
      local column = #squares + 1 ---@type integer?
      if not problem then
        problem, column = misfit(rows, squares, after_gap)
      end
      if problem then
        return nil, { problem = problem, row = #rows + 1, column = column --[[@as integer]], line = number }
      end
      rows[#rows + 1], lines[#rows + 1] = squares, number
    end
    after_gap = row == "" and (after_gap or not comment)
  end
  if not table.concat(rows):find("[^" .. letters.OUTSIDE .. "]") then
    return nil, { problem = "this floor has no room; draw one with a letter", row = 1, column = 1, line = 1 }
  end
  return { rows = rows, lines = lines }
end

return letters
