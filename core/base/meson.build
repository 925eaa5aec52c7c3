# The OS module, with all that it needs. tests/os builds it without the rest of pzc.
os_sources = files(
  'buffer.c',
  'error.c',
  'memory.c',
  'os.c',
  'sort.c',
  on_windows ? 'os_windows.c' : 'os_posix.c',
)

# For each program to link. The linker would drop a manifest that lay in a library.
if on_windows
  os_dependency = declare_dependency(
    sources: import('windows').compile_resources('os_windows.rc', depend_files: 'os_windows.manifest'),
    link_args: ['-Wl,--stack,8388608', '-lbcrypt'], # the stack of every thread, as on Linux
  )
else
  os_dependency = dependency('threads')
endif

core_sources += os_sources + files(
  'files.c',
  'findings.c',
  'flat_deflate.c',
  'hash.c',
  'journal.c',
  'notes.c',
  'parallel.c',
  'png.c',
  'quote.c',
)
