core_sources += files(
  'assets.c',
  'console.c',
  'editor.c',
  'plans.c',
  'query.c',
  'squares.c',
  'world.c',
)
