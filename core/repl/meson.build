core_sources += files(
  'console.c',
  'editor.c',
  'query.c',
  'squares.c',
  'world.c',
)
