core_sources += files(
  'lm-check-codes.c',
  'lm-command.c',
  'lm-events.c',
  'lm-facts.c',
  'lm-help.c',
  'lm-keys.c',
  'lm-rules-dispatch.c',
  'lm-rules-pipeline.c',
  'lm-rules-router.c',
  'lm-rules.c',
  'lm-values.c',
  'lm-words.c',
)
