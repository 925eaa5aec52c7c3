-- What a mapper says about one of their tiles, as the properties that the game reads.

local meant = require "pzc.base.spelling"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local suggest = require "pzc.base.suggest"
local tiles = require "pzc.catalogue.tiles"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

local MOST_PROPERTIES = 100

---The usual kinds of tile. Each has what the game's own tiles of that kind have in common.
local KINDS = {
  floor = "solidfloor diamondFloor",
  ground = "solidfloor diamondFloor exterior",
  decal = "FloorOverlay",
  decoration = "",
  sign = "BlocksPlacement StopCar",
  obstacle = "BlocksPlacement solidtrans",
  block = "BlocksPlacement solid",
  crate = "BlocksPlacement solidtrans container=crate ContainerCapacity=50",
  poster_west = "WallOverlay attachedW",
  poster_north = "WallOverlay attachedN",
  wall_west = "wall WallW",
  wall_north = "wall WallN",
  wall_corner = "wall WallNW",
  pillar = "wall WallSE",
  window_hole_west = "wall WindowW",
  window_hole_north = "wall WindowN",
  doorway_west = "wall DoorWallW",
  doorway_north = "wall DoorWallN",
  fence_west = "wall WallWTrans HoppableW",
  fence_north = "wall WallNTrans HoppableN",
  fence_corner = "wall WallNWTrans HoppableN HoppableW",
}

---Those that Build 42's own tiles have.
local KNOWN = tiles.parse_flags [[
  alwaysDraw AmbientSound attachedCeiling attachedE attachedFloor attachedN attachedNW attachedS attachedSE
  attachedSurface AttachedToGlass attachedW bed BedType BlockRain BlocksPlacement BurntTile Bush CanAttachAnimal
  canBeCut canBeRemoved CanBreak CanScrap CantClimb chairE chairN chairS chairW climbSheetE climbSheetN climbSheetS
  climbSheetTopE climbSheetTopN climbSheetTopS climbSheetTopW climbSheetW CloseSneakBonus collideN collideW container
  ContainerCapacity ContainerCloseSound ContainerOpenSound ContainerPosition ContainerPutSound ContainerTakeSound
  CornerNorthWall CornerWestWall Countertop CountertopAttach curtainE curtainN curtainS CurtainSound curtainW CustomItem
  CustomName CutawayHint cutN cutW DamagedSprite diamondFloor doorFrN doorFrW doorN DoorSound doorTrans doorW DoorWallN
  DoorWallNTrans DoorWallW DoorWallWTrans DoubleDoor DoubleDoor1 DoubleDoor2 exterior Facing FasciaEdge FenceTypeHigh
  FenceTypeLow fireRequirement FitsBeneathCountertop FloorAttachmentE FloorAttachmentN FloorAttachmentS FloorAttachmentW
  FloorHeight FloorMaterial FloorOverlay FootstepMaterial ForceAmbient forceFade forceLocked forceRender ForceSingleItem
  Freezer FreezerCapacity FreezerPosition fuelAmount GarageDoor GeneratorSound GenericCraftingSurface GlassRemovedOffset
  grassFloor GrimeType GroupName HasLightOnSprite HitByCar HoppableN HoppableW IgnoreSurfaceSnap InteriorSide invisible
  IsClosedState isEave IsFloorAttached IsFridge IsGridExtensionTile IsHigh IsLow IsMirror IsMoveAble IsoType IsPaintable
  IsStackable IsSurfaceOffset IsTable IsTableTop IsTrashCan IsWaterCollector ItemHeight ladderE ladderN ladderS ladderW
  lightB lightG lightR LightRadius lightswitch livingRoom makeWindowInvincible Material Material2 Material3 MaterialType
  Microwave MinimumCarSpeedDmg Movement MoveType MoveWithWind natureFloor NeverCutaway NoFreezer NoWallLighting
  OpenTileOffset PaintingType PhysicsMesh PhysicsShape PickUpLevel PickUpTool PickUpWeight PlaceTool propaneTank
  RenderLayer RoofGroup RoofWallStart ScrapSize ScrapUseSkill ScrapUseTool SeatMaterial signal SinkType
  SlopedSurfaceDirection SlopedSurfaceHeightMax SlopedSurfaceHeightMin SmashedTileOffset SnowTile solid solidfloor
  solidtrans SpearOnlyAttackThrough SpriteGridPos StackReplaceTileOffset stairsBN stairsBW stairsMN stairsMW stairsTN
  stairsTW StopCar streetlight Surface taintedWater TallHoppableN TallHoppableW ThumpSound TieSheetRope TileOverlay
  transparentFloor TreatAsWallOrder tree TV vegitation wall WallN WallNTrans WallNW WallNWTrans WallObjectAllowDoorframe
  WallOverlay WallSE WallType WallW WallWTrans water waterAmount waterMaxAmount waterPiped WestRoofB WestRoofM WestRoofT
  WheelieBin WindowLocked WindowN windowN WindowShape WindowW windowW WindType
]]

---pzc's table of the game's tiles lacks the two flags that only drawing needs, but they follow from the rest.
---@param flags pzc.TileProperties
---@return pzc.TileProperties
local function with_drawing_flags(flags)
  local wall = false
  for name in pairs(flags) do
    wall = wall or (name:find "^Wall[NWS]" or name:find "^DoorWall" or name:find "^Window[NW]$") ~= nil
  end
  return ordered.merge(flags, { wall = wall, diamondFloor = flags.solidfloor and not flags.water })
end

---@param like any a kind, or the name of one of the game's tiles
---@param place pzc.Place
---@return pzc.TileProperties
local function inherited(like, place)
  if KINDS[like] then
    return tiles.parse_flags(KINDS[like])
  end
  local tile = tiles.name.check(like)
  local flags = tile and tiles.game_flags(tile)
  if not flags then
    where.fail(place, tile and ("the game has no tile %s to take after"):format(tile)
      or suggest("kind of tile", like, KINDS))
  end
  return with_drawing_flags(flags --[[@as table]])
end

---The file has a value on each line, so a value may hold no line break.
local value_type = types.new("true, false, a number, or one line of text", function(value)
  if type(value) == "boolean" then
    return value
  elseif type(value) == "number" then
    return math.abs(value) < 1e9 and types.show(value) or nil
  end
  return type(value) == "string" and #value <= 200 and not value:find "%c" and value or nil
end)

---@param name string
---@param place pzc.Place
local function note_unknown(name, place)
  local best = meant(name, KNOWN)
  notes.at(place, ('no tile of the game has the property "%s"; %s'):format(name,
    KINDS[name] and ('did you mean like = "%s"?'):format(name)
    or best and ('did you mean "%s"?'):format(best) or "check its spelling, unless a mod reads it"))
end

---@param name any
---@param value any
---@param place pzc.Place
local function check_name(name, value, place)
  if math.type(name) and type(value) == "string" then
    where.fail(place, ('"%s" needs a name or a value: write %s'):format(value,
      (KINDS[value] and 'like = "%s"' or "%s = true"):format(value)))
  elseif type(name) ~= "string" or #name > 64 or not name:find "^%a[%w_]*$" then
    where.fail(place, "a property's name has only letters, digits and _, unlike " .. types.show(name))
  elseif not KNOWN[name] then
    note_unknown(name, place)
  end
end

---@param given any a table of properties, or only what its `like` would be
---@param place pzc.Place
---@return pzc.TileProperties properties each true, false or text
return function(given, place)
  if type(given) == "string" then
    return inherited(given, place)
  elseif type(given) ~= "table" then
    where.fail(place, 'a tile needs a kind, such as "floor", or properties in braces, not ' .. types.show(given))
  elseif #ordered.keys(given) > MOST_PROPERTIES then
    where.fail(place, ("a tile may have at most %d properties"):format(MOST_PROPERTIES))
  end
  local like = rawget(given, "like")
  local properties = like and inherited(like, place) or {}
  for name, value in ordered.pairs(given) do
    if name ~= "like" then
      check_name(name, value, place)
      properties[name] = types.demand(value_type, name, value, place)
    end
  end
  return properties
end
