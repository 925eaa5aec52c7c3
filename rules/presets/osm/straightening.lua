-- What straightening does with each kind of feature. All the rest is carried along.
local map = ...

map:straighten {
  carried = "tunnel=yes|culvert, location=underground, indoor=yes, railway=subway tunnel!=no layer<0",
  kept = "highway junction=roundabout|circular",
  rigid = "building, building:part, leisure=pitch|swimming_pool",
  streets = "highway=motorway|trunk|primary|secondary|tertiary|unclassified|residential|living_street|road, "
    .. "highway=motorway_link|trunk_link|primary_link|secondary_link|tertiary_link, aeroway=runway|taxiway",
  rails = "railway=rail|light_rail|narrow_gauge|preserved|funicular|subway",
  lanes = "highway=service|track|pedestrian|busway @shape=line area!=yes",
  paths = "highway @shape=line area!=yes, man_made=pier @closed=no",
  outlines = "barrier, highway, amenity=parking|fuel|bus_station|marketplace, place=square, railway=platform",
}
