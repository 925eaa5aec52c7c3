core_sources += files(
  'building_models.c',
  'canvas.c',
  'floor_plan.c',
  'font.c',
  'isometric.c',
  'item_models.c',
  'outdoor_models.c',
  'overview.c',
  'plan_sheet.c',
  'scene.c',
)
