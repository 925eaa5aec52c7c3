core_sources += files(
  'building.c',
  'ground.c',
  'plants.c',
  'put.c',
  'raster.c',
  'steps.c',
)
subdir('streets')
