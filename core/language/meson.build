core_sources += files(
  'lm-values.c',
)
