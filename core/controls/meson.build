core_sources += files(
  'lm-clickable.c',
)
