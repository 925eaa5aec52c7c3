# What is installed beside the program. Nothing here may record the prefix, which can be moved.
datadir = get_option('datadir')

# Of rules/, only what is named: users keep their own maps and downloads there too.
foreach folder : ['lua', 'palettes', 'probe', 'viewer']
  install_subdir('..' / folder, install_dir: home, exclude_files: 'tsconfig.json')
endforeach
install_data('../rules/prefabs.lua', install_dir: home / 'rules')
install_subdir('../rules/sample/prefabs', install_dir: home / 'rules/sample')
install_subdir('../rules/presets', install_dir: home / 'rules')
install_data('../rules/default.lua', '../rules/own-tiles.lua', '../rules/pilna.lua', install_dir: home / 'rules')
install_data('../rules/sample/tiles.png', '../rules/sample/village.geojson', install_dir: home / 'rules/sample')

install_data('../README.md', '../LICENSE', install_dir: datadir / 'doc/pzc')
install_subdir('../docs', install_dir: datadir / 'doc/pzc')

install_data('pzc.bash', rename: 'pzc', install_dir: datadir / 'bash-completion/completions')
install_data('pzc.zsh', rename: '_pzc', install_dir: datadir / 'zsh/site-functions')
install_data('pzc.fish', install_dir: datadir / 'fish/vendor_completions.d')

if not meson.is_cross_build()
  custom_target(
    input: ['man_page.py', 'pzc.1.in'],
    output: 'pzc.1',
    command: [python, '@INPUT@', pzc],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
