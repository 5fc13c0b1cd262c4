core_sources += files(
  'lm-style-values.c',
  'lm-style.c',
  'lm-values.c',
  'lm-check-codes.c',
  'lm-diagnostics.c',
  'lm-events.c',
  'lm-facts.c',
  'lm-keys.c',
  'lm-save.c',
  'lm-spelling.c',
  'lm-text-file.c',
)
