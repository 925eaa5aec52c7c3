project('lua-cjson', 'c', version: '2.1.0', license: 'MIT')

library = static_library(
  'lua-cjson', 'lua_cjson.c', 'strbuf.c', 'fpconv.c',
  c_args: '-D_DEFAULT_SOURCE', # for strncasecmp
  dependencies: dependency('lua5.4', 'lua-5.4', 'lua', version: ['>=5.4', '<5.5']),
)
meson.override_dependency('lua5.4-cjson', declare_dependency(link_with: library))
