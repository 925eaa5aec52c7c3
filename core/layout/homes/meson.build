core_sources += files(
  'garages.c',
)
