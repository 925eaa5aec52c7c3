-- Names that Build 42 gives a meaning to. It ignores any other in silence, and mods add their own.

local names = {}

---@param text string
---@return table<string, true>
local function set_of(text)
  local set = {}
  for name in text:gmatch "%S+" do
    set[name] = true
  end
  return set
end

names.professions = set_of [[
  burglar burgerflipper carpenter chef constructionworker doctor electrician engineer farmer fireofficer fisherman
  fitnessInstructor lumberjack mechanics metalworker nurse parkranger policeofficer rancher repairman securityguard
  smither tailor unemployed veteran
]]

-- The game has more than these.
names.outfits = set_of [[
  Army Bank Bar Beach CarRepair ConstructionSite Doctor Factory Farm FireDept NursingHome Offices Pharmacist Police
  Prison Restaurant Rich School StreetPoor TrailerPark University
]]

-- The game puts these into lower case before it looks them up.
names.vehicles = set_of [[
  advertising airportservice airportshuttle ambulance bad business carpenter delivery evacuee farm fire fossoil good
  junkyard knoxdisti kyheralds lectromax luxurydealership massgenfac mccoy medium middleclass network3 normalburnt
  parkingstall police postal prison professional racecar radio ranger rtrafficjame rtrafficjamn rtrafficjams
  rtrafficjamw scarlet specialburnt spiffo sport struggling trades trafficjame trafficjamn trafficjams trafficjamw
  trailerpark transit business2 business3 business4 business5 business6 business7 business8 business9 business10
  business11 business12
]]

-- Those that have loot of their own, and a few plain ones that the game's buildings use without any.
names.rooms = set_of [[
  aesthetic aestheticstorage agriworkerdorm all arenakitchen arenakitchenstorage armystorage armysurplus armytent
  artstore attic backstage bakery bakerykitchen balcony bandkitchen bandlivingroom bandmerch bank bar barbecuestore
  barbequestore barcountertwiggy barkitchen barn barstorage baseballgiftstorage baseballgiftstore baseballstorage
  baseballstore basement batfactory bathroom batstorage batteryfactory batterystorage bedroom beergarden blacksmith
  bookstore bowlingalley boxing breakroom brewery brewerystorage burgerkitchen butcher butchery cabinetfactory
  cabinetshipping cafe cafekitchen cafeteria cafeteriakitchen camerastore camping campingstorage campworkerdorm
  candystorage candystore captainoffice cardealershipoffice carsupply carsupplysport catfish_dining catfish_kitchen
  catwalk cdstore cells changeroom changeroomjockey chinesekitchen chineserestaurant church classroom classroom_anthro
  classroom_medieval classroom_pioneer classroom_pottery clinic closet clothesstorage clothesstore clothesstorestorage
  clothingstorage clothingstore cobbler comicstorage comicstore construction controlroom conveniencestore cornerstore
  cornerstorecounter cornerstorestorage coroneroffice corridor cybercafe dartgame daycare deepfry_kitchen dentist
  dentiststorage departmentstorage departmentstore derelict derelict_steelfactory detectiveoffice dinerbackroom
  dinercounter dinerkitchen dining diningroom dinnerkitchen dogfoodfactory dogfoodshipping dogfoodstorage donut_dining
  donut_kitchen donut_kitchenstorage druglab drugshack duckshootgame eggstorage electronicsstorage electronicsstore
  electronicstore elementaryclassroom elementaryhall elementaryschool elevator empty evidenceroom factory factorystorage
  farmstorage firegarage firestorage fishchipskitchen fishing fishingstorage fossoil foyer fryshipping furnitureshowroom
  furniturestorage furniturestore furnitureworkshop garage garage_ranger garage_storage garagestorage gardenstore gas2go
  gasstorage gasstore generalstore generalstorestorage giftstorage giftstore gigamart gigamartkitchen glassesstore
  glassmakingworkshop golffactory golfshipping golfstore greenhouse grocers grocery grocerystorage gunstore
  gunstorestorage gym gymstorage hairdresser hall hallway hoarder hoarderbedroom hoarderkitchen hoarderoffice homecinema
  hoopgame hospitalhallway hospitalroom hospitalstorage hotdogstand house_kitchen housewarestore hunterstorage hunting
  icecream icecreamkitchen icecreamstand interrogationroom italiankitchen italianrestaurant jackiejayeoffice
  jackiejayestudio janitor jayschicken_dining jayschicken_kitchen jerkycoldroom jerkyfactory jerkyshipping jerkysmoker
  jewelrystorage jewelrystore joanstudio judgematthassset juicestand kennels kidsbedroom kitchen kitchen_crepe
  kitchenwares knappingworkshop knifefactory knifeshipping knifestore knoxbutcher laboratory lasertag laumdromat
  laundromat laundry leatherclothesstore library liquorstore livingroom lobby locker lockerroom lockers loggingfactory
  loggingtruck loggingwarehouse mannequinfactory mannequinpainting mapfactory masonrystorage mayorwestpointoffice
  mechanic medclinic medical medicaloffice medicalstorage metalfabrication metalfabricationstorage metalshipping
  metalshop mexicankitchen morgue motelbedroom motelroom motelroomoccupied movierental musicschool musicstore
  newspaperprint_herald newspapershipping_herald newspaperstorage_herald nolansoffice office officechurch officestorage
  oldarmy oldmedical outdoorsupply outdoorsupply_storage paintershop pantry pawnshop pawnshopcooking pawnshopoffice
  pawnshopstorage petstore pharmacy pharmacystorage photoroom pizzakitchen pizzawhirled pizzawhirledcounter plazastore1
  policearchive policegarage policegunstorage policelibrary policelocker policeoffice policeoutfitstorage policestorage
  policeswat pool post poststorage potatostorage potteryworkshop prisoncells prisonlocker prisonstorage producestorage
  radiofactory radioshipping radiostorage railroadrepair railroadstorage rangerhall rangerlocker rangeroffice
  rangerstorage recreation restaurant restaurant_dining restaurantdining restaurantkitchen restaurantkitchen_fancy
  ringtossgame school schoolgymstorage schoolstorage seafoodkitchen secondaryclassroom secondaryhall security
  sewingstorage sewingstore shed shoestore smokingroom sodatruck spiffo_dining spiffoservice spiffoskitchen
  spiffosstorage sportstorage sportstore stable stairwell storage storageclothes storageunit stripclub stripclubvip
  studio sushidining sushikitchen swatlocker tacokitchen tailoringstore tailoringworkshop tech technical theatre
  theatrekitchen theatrestorage throwgame tobaccostorage tobaccostore toolstorage toolstore toolstorestorage toystore
  toystorestorage universitylibrary universitystorage vacated viplounge waitingroom walletshop warehouse waterstorage
  weddingstoredress weddingstorestorage weddingstoresuit weldingstorage weldingworkshop westerndining westernkitchen
  whiskeybottling whittlerworkshop wirefactory woodcraftset workshop ww_aesthetic ww_bar ww_bedroom ww_blacksmith
  ww_generalstore ww_hall ww_kitchen ww_livingroom ww_sherrif ww_toolstore zippeestorage zippeestore
]]

return names
