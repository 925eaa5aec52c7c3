/* libarchive's own ready-made configuration for Windows, with the compressors that pzc reads. */
#include "windows_host.h"

#define __LIBARCHIVE_CONFIG_H_INCLUDED 1

/* It names Windows 2000, which lacks functions that the same file asks for. */
#undef WINVER
#undef _WIN32_WINNT

#define HAVE_BZLIB_H 1
#define HAVE_LIBBZ2 1
#define HAVE_LIBLZMA 1
#define HAVE_LIBZ 1
#define HAVE_LIBZSTD 1
#define HAVE_LZMA_H 1
#define HAVE_ZLIB_H 1
#define HAVE_ZSTD_H 1
