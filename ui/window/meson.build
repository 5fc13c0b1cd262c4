ui_sources += files(
  'lm-application.c',
  'lm-notices.c',
  'lm-window-actions.c',
  'lm-window-check.c',
  'lm-window-debug.c',
  'lm-window-export.c',
  'lm-window-files.c',
  'lm-window-lessons.c',
  'lm-window-panes.c',
  'lm-window-saving.c',
  'lm-window-state.c',
  'lm-window.c',
)
