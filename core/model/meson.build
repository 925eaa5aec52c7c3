core_sources += files(
  'interior_digest.c',
  'piece.c',
  'plan.c',
  'roof.c',
  'tile.c',
  'track.c',
  'wear.c',
  'world.c',
)
