-- A bridge is railed. Where it crosses a road or a railway it runs one level up, if there is room to climb.
local map = ...

map:road "bridge" { railing = "vanilla-black-metal", ramp = "asphalt", stairs = "metal", pier = "girder" }
map:road "bridge layer>0 layer<=10" {
  tier = pzc.tag("layer", function(text) return math.tointeger(tonumber(text)) end),
}
