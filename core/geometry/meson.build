core_sources += files(
  'lm-bounds.c',
  'lm-boxes.c',
  'lm-flex-absolute.c',
  'lm-flex-align.c',
  'lm-flex-ask.c',
  'lm-flex-container.c',
  'lm-flex-line.c',
  'lm-flex-text.c',
  'lm-flex.c',
  'lm-paint.c',
  'lm-pick.c',
  'lm-transforms.c',
)
