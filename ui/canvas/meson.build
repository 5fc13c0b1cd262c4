ui_sources += files(
  'lm-canvas-input.c',
  'lm-canvas-menus.c',
  'lm-canvas.c',
  'lm-element-actions.c',
  'lm-picture-layers.c',
  'lm-picture.c',
  'lm-screen-menu.c',
)
