core_sources += files(
  'lm-dispatcher.c',
  'lm-focus.c',
  'lm-navigation.c',
  'lm-panel.c',
  'lm-pointer.c',
  'lm-propagation.c',
  'lm-queue.c',
)
