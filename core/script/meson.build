core_sources += files(
  'decide.c',
  'edits.c',
  'fields.c',
  'interior.c',
  'limits.c',
  'native.c',
  'palette.c',
  'puts.c',
  'settings.c',
  'state.c',
)
