project(
  'pzc', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'optimization=3', 'debug=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700', '-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE',
  '-DPZC_VERSION="@0@"'.format(meson.project_version()),
  # Fused multiply-adds round differently, and a map must come out the same on every machine.
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-Wshadow', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link,float-cast-overflow', '-fno-sanitize-recover=all', language: 'c')
endif

on_windows = host_machine.system() == 'windows'
python = find_program('python3')

if on_windows
  add_project_arguments('-D__USE_MINGW_ANSI_STDIO', '-D_WIN32_WINNT=0x0A00', language: 'c')
  subdir('packaging/windows')
else
  # Where the system lacks one of these, meson builds it from the wrap in subprojects/. The last few
  # have no wrap: they need configure scripts, and Debian and Homebrew both have them.
  static = ['default_library=static', 'warning_level=0', 'werror=false']
  lua = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>=5.4', '<5.5'], default_options: static)
  dependencies = [
    lua,
    dependency('lua5.4-cjson', default_options: static),
    dependency('sqlite3', default_options: static),
    dependency('libzstd', default_options: static),
    dependency('zlib', default_options: static),
    dependency('spng', default_options: static + 'build_examples=false'),
    dependency('expat', default_options: static),
    dependency('libprotobuf-c', default_options: static),
    dependency('libarchive'),
    dependency('libcurl', version: '>=7.66'),
    dependency('liblzma'),
    dependency('libmicrohttpd', version: '>=0.9.73'),
    dependency('nettle'),
    dependency('libedit'),
    dependency('threads'),
    cc.find_library('m', required: false),
  ]
endif

# The program knows only the way from its own folder to its files, so an install can be moved.
home = get_option('datadir') / 'pzc'
way_home = run_command(
  python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]).replace(os.sep, "/"))',
  get_option('prefix') / home, get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

subdir('core')
pzc = executable(
  'pzc', cli_sources,
  c_args: '-DPZC_WAY_HOME="@0@"'.format(on_windows ? '.' : way_home),
  dependencies: [core, os_dependency],
  install: true,
)

subdir('packaging')
if on_windows
  subdir('tests/os')
else
  subdir(get_option('fuzz') ? 'tests/fuzz' : 'tests')
endif
