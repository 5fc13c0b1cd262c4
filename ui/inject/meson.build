ui_sources += files(
  'lm-console.c',
  'lm-inject-bar.c',
  'lm-key-button.c',
  'lm-key-capture.c',
)
