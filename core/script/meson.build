core_sources += files(
  'decide.c',
  'intent.c',
  'interior.c',
  'interior_digest.c',
  'limits.c',
  'look.c',
  'native.c',
  'settings.c',
  'state.c',
)
