core_sources += files(
  'lm-outcome.c',
  'lm-phrase.c',
  'lm-sentence.c',
  'lm-step-kinds.c',
  'lm-step-slots.c',
  'lm-trace-jsonl.c',
  'lm-trace-text.c',
  'lm-verdict.c',
  'lm-wording-commands.c',
  'lm-wording-dispatch.c',
  'lm-wording-router.c',
)
