core_sources += files(
  'lm-checkpoint.c',
  'lm-history.c',
  'lm-journal.c',
  'lm-list.c',
  'lm-roster.c',
  'lm-snapshot-store.c',
  'lm-snapshot.c',
  'lm-tree.c',
  'lm-world.c',
)
