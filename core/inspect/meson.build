core_sources += files(
  'lm-element-title.c',
  'lm-element-tree.c',
  'lm-override-visibility.c',
  'lm-overrides.c',
  'lm-point-stack.c',
  'lm-size-words.c',
  'lm-style-groups.c',
)
