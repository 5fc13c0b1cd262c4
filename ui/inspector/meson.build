ui_sources += files(
  'lm-element-rows.c',
  'lm-elements-pane.c',
)
