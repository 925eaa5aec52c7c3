core_sources += files(
  'box_tree.c',
  'codec.c',
  'coder.c',
  'database.c',
  'extra_files.c',
  'geopackage.c',
  'load.c',
  'pack.c',
  'seams.c',
  'store.c',
  'warp_table.c',
)
