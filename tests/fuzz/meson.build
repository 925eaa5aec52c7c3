targets = [
  'codec',
  'inventory',
  'source',
  'tbx',
  'tibia_bitmap',
  'tibia_catalog',
  'tibia_data',
  'tibia_houses',
  'tibia_otbm',
  'tile_sheet',
  'zomboid',
  'zomboid_pack',
]

programs = []
foreach name : targets
  programs += executable('fuzz-' + name, name + '.c', 'fuzz.c', dependencies: core, link_args: '-fsanitize=fuzzer')
endforeach
alias_target('fuzzers', programs)
