core_sources += files(
  'lm-flex-text.c',
)
