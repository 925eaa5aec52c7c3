core_sources += files(
  'street.c',
)
