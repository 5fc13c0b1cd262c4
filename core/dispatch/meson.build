core_sources += files(
  'lm-dispatcher.c',
  'lm-focus.c',
  'lm-navigator-band.c',
  'lm-navigator-ring.c',
  'lm-navigator.c',
  'lm-panel.c',
  'lm-pointer.c',
  'lm-propagation.c',
  'lm-queue.c',
)
