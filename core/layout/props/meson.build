core_sources += files(
  'fixtures.c',
)
