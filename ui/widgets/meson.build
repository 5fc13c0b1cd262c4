ui_sources += files(
  'lm-breakpoint-menu.c',
  'lm-compat.c',
  'lm-lazy-list.c',
  'lm-palette.c',
  'lm-row-list.c',
  'lm-row.c',
  'lm-rows.c',
  'lm-session-pane.c',
  'lm-tabs.c',
  'lm-widgets.c',
)
