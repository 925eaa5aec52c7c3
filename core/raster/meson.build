core_sources += files(
  'building.c',
  'ground.c',
  'placed.c',
  'plants.c',
  'put.c',
  'raster.c',
  'steps.c',
)
subdir('streets')
