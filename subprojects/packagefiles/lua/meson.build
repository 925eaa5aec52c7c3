project('lua', 'c', version: '5.4.8', license: 'MIT')

sources = []
foreach name : '''
  api auxlib baselib code corolib ctype dblib debug do dump func gc init iolib lex mathlib mem oadlib
  object opcodes oslib parser state string strlib table tablib tm undump utf8lib vm zio
'''.split()
  sources += f'src/l@name@.c'
endforeach

library = static_library(
  'lua', sources,
  c_args: host_machine.system() == 'windows' ? [] : '-DLUA_USE_POSIX',
  dependencies: meson.get_compiler('c').find_library('m', required: false),
)
meson.override_dependency('lua5.4', declare_dependency(link_with: library, include_directories: 'src'))
