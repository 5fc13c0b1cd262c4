core_sources += files(
  'lm-commands.c',
  'lm-fact-values.c',
  'lm-frames.c',
  'lm-halt.c',
  'lm-input.c',
  'lm-sim.c',
)
