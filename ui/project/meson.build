ui_sources += files(
  'lm-chooser-row.c',
  'lm-chooser.c',
)
