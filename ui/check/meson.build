ui_sources += files(
  'lm-check-status.c',
  'lm-map-view.c',
  'lm-problem-row.c',
  'lm-problems-pane.c',
  'lm-states-pane.c',
)
