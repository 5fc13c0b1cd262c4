core_sources += files(
  'lm-export.c',
  'lm-trace-jsonl.c',
  'lm-trace-text.c',
)
