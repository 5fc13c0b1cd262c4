ui_sources += files(
  'lm-canvas-input.c',
  'lm-canvas.c',
  'lm-pick-list.c',
  'lm-picture.c',
)
