ui_sources += files(
  'lm-breakpoint-job.c',
  'lm-checker.c',
  'lm-course.c',
  'lm-editor.c',
  'lm-file-watch.c',
  'lm-session-input.c',
  'lm-session-jobs.c',
  'lm-session-load.c',
  'lm-session.c',
)
