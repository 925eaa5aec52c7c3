core_sources += files(
  'world.c',
)
