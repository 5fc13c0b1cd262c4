app_resources = []
subdir('data')
subdir('examples')
subdir('lessons')

app_sources = files(
  'lm-check.c',
  'lm-cli.c',
  'lm-convert.c',
  'lm-diff.c',
  'lm-export.c',
  'lm-inspect-origin.c',
  'lm-inspect-provenance.c',
  'lm-inspect.c',
  'lm-lesson-command.c',
  'lm-list.c',
  'lm-output.c',
  'lm-rule.c',
  'lm-run.c',
  'lm-unknowns.c',
  'main.c',
)

leafmost = executable('leafmost', app_sources, app_resources,
  dependencies: [core_dep, with_ui ? ui_dep : []],
  install: true,
)
