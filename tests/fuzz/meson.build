targets = [
  'codec',
  'source',
]

programs = []
foreach name : targets
  programs += executable('fuzz-' + name, name + '.c', 'fuzz.c', dependencies: core, link_args: '-fsanitize=fuzzer')
endforeach
alias_target('fuzzers', programs)
