core_sources += files(
  'lm-breakpoint-parse.c',
  'lm-breakpoint-search.c',
  'lm-comparison.c',
  'lm-diff.c',
  'lm-element-matcher.c',
  'lm-recording.c',
  'lm-scenario-text.c',
)
