core_sources += files(
  'garages.c',
  'porches.c',
)
