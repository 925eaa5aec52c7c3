core_sources += files(
  'choices.c',
  'decide.c',
  'edits.c',
  'extras.c',
  'fields.c',
  'interior.c',
  'limits.c',
  'native.c',
  'palette.c',
  'puts.c',
  'settings.c',
  'state.c',
)
