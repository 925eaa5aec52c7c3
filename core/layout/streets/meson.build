core_sources += files(
  'corners.c',
  'crossings.c',
  'junctions.c',
  'legs.c',
  'lines.c',
  'medians.c',
  'stations.c',
  'tracks.c',
)
