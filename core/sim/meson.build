core_sources += files(
  'lm-cited-rules.c',
  'lm-commands.c',
  'lm-fact-values.c',
  'lm-frames.c',
  'lm-halt.c',
  'lm-hooks.c',
  'lm-input-commands.c',
  'lm-input.c',
  'lm-logic-commands.c',
  'lm-sim.c',
  'lm-slate-input.c',
  'lm-style-commands.c',
)
