core_sources += files(
  'lm-lesson-reader.c',
  'lm-lesson-run.c',
  'lm-lesson-tags.c',
  'lm-lesson.c',
  'lm-progress.c',
)
