-- Ordinary OpenStreetMap tagging. Every map starts with this.
local map = ...

map:use "osm/land"
map:use "osm/water"
map:use "osm/roads"
map:use "rooms/home"
map:use "rooms/work"
map:use "rooms/public"
map:use "kinds"
map:use "tilezed"
map:use "osm/structures"
map:use "osm/buildings"
map:use "osm/barriers"
map:use "osm/streets"
map:use "osm/bridges"
map:use "osm/zones"
map:use "osm/labels"
map:use "osm/unseen"
