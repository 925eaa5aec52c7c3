# pzc's libraries for Windows, from the sources that tools/build-windows has fetched. The system has
# its own HTTP client and line editor.
sources = '../../build-sources'
quiet = ['warning_level=0', 'werror=false', 'c_std=gnu11', 'debug=false']

# Each has: the folder of its headers, its source files, and what its users too must define.
libraries = {
  'lua': ['lua5.4/src', ['lua5.4/src/l[!u]*.c', 'lua5.4/src/lundump.c', 'lua5.4/src/lutf8lib.c'], []],
  'cjson': ['lua-cjson', ['lua-cjson/lua_cjson.c', 'lua-cjson/strbuf.c', 'lua-cjson/fpconv.c'], []],
  'sqlite': ['sqlite3', ['sqlite3/sqlite3.c'], ['-DSQLITE_ENABLE_RTREE', '-DSQLITE_OMIT_LOAD_EXTENSION']],
  'zstd': ['libzstd/lib', ['libzstd/lib/*compress/*.c', 'libzstd/lib/common/*.c'], ['-DZSTD_DISABLE_ASM']],
  'zlib': ['zlib', ['zlib/*.c'], []],
  'spng': ['libspng/spng', ['libspng/spng/spng.c'], ['-DSPNG_STATIC']],
  'expat': ['expat/expat/lib', ['expat/expat/lib/xml*.c'], ['-DXML_STATIC']],
  'protobuf': ['protobuf-c', ['protobuf-c/protobuf-c/*.c'], []],
  'bzip2': ['bzip2', ['bzip2/bzlib.c', 'bzip2/*compress.c', 'bzip2/*table.c', 'bzip2/blocksort.c', 'bzip2/huffman.c'], []],
  'lzma': ['xz-utils/src/liblzma/api', ['xz-utils/src/liblzma/*/*.c'], ['-DLZMA_API_STATIC']],
  'archive': ['libarchive/libarchive', ['libarchive/libarchive/archive_*.c'], ['-DLIBARCHIVE_STATIC']],
  'nettle': ['.', ['nettle/sha256.c', 'nettle/sha256-compress.c', 'nettle/write-be32.c', 'nettle/base16-encode.c', 'nettle/memeql-sec.c'], []],
  'microhttpd': ['libmicrohttpd/src/include', ['libmicrohttpd/src/microhttpd/*.c'], []],
}

# What matches those patterns but is not part of a library as it is configured here.
unwanted = '|'.join([
  'test_|tablegen|_small|_mt\\.c|hardware_cputh|_https|_posix|auth\\.c|_disk|_match|blake2|_all\\.c|write_add_filter_',
  'support_format_(7zip|ar|by_|cab|cpio|iso|lha|mtree|rar|tar|warc|xar)',
])

# In place of their configure scripts, which take minutes.
own_flags = {
  'sqlite': ['-O1'],
  'expat': ['-DBYTEORDER=1234', '-DXML_CONTEXT_BYTES=1024', '-DXML_DTD', '-DXML_GE=1', '-DXML_NS'],
  'lzma': ['-DHAVE_CONFIG_H'],
  'archive': ['-O1', '-DPLATFORM_CONFIG_H="libarchive_config.inc"'],
  'microhttpd': ['-DBUILDING_MHD_LIB'],
}
own_folders = {
  'lzma': [
    'xz-utils/windows/vs2019', 'xz-utils/src/common', 'xz-utils/src/liblzma/check', 'xz-utils/src/liblzma/common',
    'xz-utils/src/liblzma/delta', 'xz-utils/src/liblzma/lz', 'xz-utils/src/liblzma/lzma',
    'xz-utils/src/liblzma/rangecoder', 'xz-utils/src/liblzma/simple',
  ],
  'archive': ['libarchive/contrib/android/config'],
}

configure_file(output: 'expat_config.h', configuration: {})
configure_file(output: 'MHD_config.h', configuration: {
  'HAVE_ASSERT': 1, 'HAVE_CALLOC': 1, 'HAVE_ERRNO_H': 1, 'HAVE_FCNTL_H': 1, 'HAVE_GETSOCKNAME': 1,
  'HAVE_INTTYPES_H': 1, 'HAVE_LIMITS_H': 1, 'HAVE_SNPRINTF': 1, 'HAVE_STDBOOL_H': 1, 'HAVE_STDDEF_H': 1,
  'HAVE_STDINT_H': 1, 'HAVE_STDLIB_H': 1, 'HAVE_STRING_H': 1, 'HAVE_SYS_STAT_H': 1, 'HAVE_SYS_TYPES_H': 1,
  'HAVE_TIME_H': 1, 'HAVE_W32_GMTIME_S': 1, 'HAVE_WINSOCK2_H': 1, 'HAVE_WS2TCPIP_H': 1, 'HAVE___LSEEKI64': 1,
  'HAVE___FUNC__': 1, 'MHD_USE_GETSOCKNAME': 1, 'MHD_USE_W32_THREADS': 1, 'NDEBUG': 1, 'SIZEOF_SIZE_T': 8,
  'SIZEOF_STRUCT_TIMEVAL_TV_SEC': 4, 'SIZEOF_UINT64_T': 8, 'SIZEOF_UNSIGNED_INT': 4,
  'SIZEOF_UNSIGNED_LONG_LONG': 8, 'WINDOWS': 1, '_MHD_ITC_SOCKETPAIR': 1, '_MHD_NORETURN': '_Noreturn',
  '_MHD_static_inline': 'static inline',
})

dependencies = [declare_dependency(link_args: '-static'), cc.find_library('winhttp'), cc.find_library('ws2_32'), cc.find_library('bcrypt')]
foreach name, library : libraries
  found = run_command(python, 'list_sources.py', sources, unwanted, library[1], check: true).stdout().split()
  headers = include_directories(sources / library[0], is_system: true)
  folders = [headers]
  foreach folder : own_folders.get(name, [])
    folders += include_directories(sources / folder)
  endforeach
  built = static_library(
    name, found,
    c_args: ['-w', library[2], own_flags.get(name, [])],
    include_directories: folders, dependencies: dependencies, override_options: quiet,
  )
  dependencies += declare_dependency(link_with: built, include_directories: headers, compile_args: library[2])
endforeach
