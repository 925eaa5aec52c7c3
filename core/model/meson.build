core_sources += files(
  'intent.c',
  'interior_digest.c',
  'piece.c',
  'plan.c',
  'roof.c',
  'world.c',
)
