-- What stands round a home, or hangs on its outer walls. rooms.lua explains the fields.
local _, from = ...

local WIDE = { 2, 1 }

from "carpentry_02"("compost_bin", "#6a5238", 0.8, { N = 116, either_way = true })
from "camping_01"("firewood", "#594232", 0.9, {
  size = WIDE, N = { 28, 29 }, W = { 35, 34 }, S = { 24, 25 }, E = { 39, 38 },
})
