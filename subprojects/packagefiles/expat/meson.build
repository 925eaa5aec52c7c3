project('expat', 'c', version: '2.8.2', license: 'MIT')

windows = host_machine.system() == 'windows'
configure_file(output: 'expat_config.h', configuration: {
  'BYTEORDER': host_machine.endian() == 'little' ? 1234 : 4321,
  'XML_CONTEXT_BYTES': 1024,
  'XML_DEV_URANDOM': not windows,
  'XML_DTD': 1,
  'XML_GE': 1,
  'XML_NS': 1,
})

sources = ['lib/xmlparse.c', 'lib/xmlrole.c', 'lib/xmltok.c']
# Only some releases keep their source of randomness in a file of its own.
random = windows ? 'lib/random_rand_s.c' : 'lib/random_dev_urandom.c'
if import('fs').exists(random)
  sources += random
endif

library = static_library('expat', sources, c_args: ['-DXML_STATIC', '-D_DEFAULT_SOURCE'])
meson.override_dependency(
  'expat',
  declare_dependency(link_with: library, include_directories: 'lib', compile_args: '-DXML_STATIC'),
)
