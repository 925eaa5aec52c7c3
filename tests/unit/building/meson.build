# Subjects in this folder: 'roofs' stands for roofs.c.
building_subjects = ['drawings', 'drawn', 'plan_key', 'roofs', 'staircase', 'stored', 'walk']

# Where the rules and palettes are.
configure_file(output: 'home.h', configuration: {'PZC_SOURCE_ROOT': '"@0@"'.format(meson.project_source_root())})
