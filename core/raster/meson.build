core_sources += files(
  'ground.c',
  'placed.c',
  'plants.c',
  'put.c',
  'raster.c',
  'steps.c',
  'wear.c',
)
subdir('buildings')
subdir('streets')
