project('sqlite3', 'c', version: '3.53.4', license: 'blessing')

library = static_library(
  'sqlite3', 'sqlite3.c',
  c_args: ['-DSQLITE_ENABLE_RTREE', '-DSQLITE_OMIT_LOAD_EXTENSION'],
  dependencies: [dependency('threads'), meson.get_compiler('c').find_library('m', required: false)],
)
meson.override_dependency('sqlite3', declare_dependency(link_with: library, include_directories: '.'))
