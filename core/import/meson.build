core_sources += files(
  'lm-load.c',
)
