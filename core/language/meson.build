core_sources += files(
  'lm-style-values.c',
  'lm-style.c',
  'lm-values.c',
)
