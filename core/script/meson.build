core_sources += files(
  'decide.c',
  'fields.c',
  'interior.c',
  'limits.c',
  'native.c',
  'palette.c',
  'settings.c',
  'state.c',
)
