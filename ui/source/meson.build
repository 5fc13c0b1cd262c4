ui_sources += files(
  'lm-source-completion.c',
  'lm-source-page.c',
)
