core_sources += files(
  'assets.c',
  'console.c',
  on_windows ? 'editor_windows.c' : 'editor_libedit.c',
  'plans.c',
  'query.c',
  'squares.c',
  'world.c',
)
