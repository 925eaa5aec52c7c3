project('zstd', 'c', version: '1.5.7', license: 'BSD-3-Clause')

sources = []
foreach folder, names : {
  'common': 'debug entropy_common error_private fse_decompress pool threading xxhash zstd_common',
  'compress': '''
    fse_compress hist huf_compress zstd_compress zstd_compress_literals zstd_compress_sequences
    zstd_compress_superblock zstd_double_fast zstd_fast zstd_lazy zstd_ldm zstd_opt zstd_preSplit
  ''',
  'decompress': 'huf_decompress zstd_ddict zstd_decompress zstd_decompress_block',
}
  foreach name : names.split()
    sources += f'lib/@folder@/@name@.c'
  endforeach
endforeach

library = static_library('zstd', sources, c_args: '-DZSTD_DISABLE_ASM')
meson.override_dependency('libzstd', declare_dependency(link_with: library, include_directories: 'lib'))
