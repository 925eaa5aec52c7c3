core_sources += files(
  'decide.c',
  'interior.c',
  'limits.c',
  'native.c',
  'palette.c',
  'settings.c',
  'state.c',
)
