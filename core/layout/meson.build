core_sources += files(
  'entrances.c',
  'fit.c',
  'footprint.c',
  'layout.c',
  'model.c',
  'placement.c',
  'sections.c',
)
