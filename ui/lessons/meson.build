ui_sources += files(
  'lm-lesson-list.c',
  'lm-lesson-view.c',
)
