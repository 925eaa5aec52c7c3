project('zlib', 'c', version: '1.3.2', license: 'Zlib')

# Without the gz* file functions: libarchive unpacks files.
library = static_library(
  'z', 'adler32.c', 'compress.c', 'crc32.c', 'deflate.c', 'inffast.c', 'inflate.c', 'inftrees.c',
  'trees.c', 'uncompr.c', 'zutil.c',
)
meson.override_dependency('zlib', declare_dependency(link_with: library, include_directories: '.'))
