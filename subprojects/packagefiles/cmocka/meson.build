project('cmocka', 'c', version: '1.1.8', license: 'Apache-2.0')

library = static_library(
  'cmocka', 'src/cmocka.c',
  include_directories: 'include',
  c_args: ['-D_DEFAULT_SOURCE', '-DHAVE_INTTYPES_H', '-DHAVE_SIGNAL_H', '-DHAVE_STRINGS_H'],
)
meson.override_dependency('cmocka', declare_dependency(link_with: library, include_directories: 'include'))
