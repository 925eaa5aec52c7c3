-- What makes a landmark known: shop signs, checkouts, an organ, a spire, machines. rooms.lua explains the fields.
local _, from = ...

from "location_community_church_small_01"("spire", "#8fa0b5", 3, { N = 34, either_way = true })
