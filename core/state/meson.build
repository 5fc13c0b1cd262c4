core_sources += files(
  'lm-checkpoint.c',
  'lm-element-names.c',
  'lm-element-style.c',
  'lm-geometry-store.c',
  'lm-geometry.c',
  'lm-history.c',
  'lm-instances.c',
  'lm-journal.c',
  'lm-list.c',
  'lm-restyle.c',
  'lm-tree.c',
  'lm-world.c',
)
