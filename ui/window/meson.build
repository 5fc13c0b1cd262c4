ui_sources += files(
  'lm-application.c',
  'lm-window-actions.c',
  'lm-window-check.c',
  'lm-window-debug.c',
  'lm-window-export.c',
  'lm-window-files.c',
  'lm-window-lessons.c',
  'lm-window-memory.c',
  'lm-window-room.c',
  'lm-window-saving.c',
  'lm-window.c',
)
