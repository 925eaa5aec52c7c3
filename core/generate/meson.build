core_sources += files(
  'generate.c',
)
