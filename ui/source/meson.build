ui_sources += files(
  'lm-recovery-bar.c',
  'lm-source-completion.c',
  'lm-source-find.c',
  'lm-source-page.c',
)
