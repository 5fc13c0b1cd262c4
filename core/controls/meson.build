core_sources += files(
  'lm-button.c',
  'lm-clickable.c',
  'lm-control.c',
  'lm-toggle.c',
)
