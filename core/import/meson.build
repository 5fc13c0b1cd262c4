core_sources += files(
  'lm-dump-importer.c',
  'lm-importers.c',
  'lm-layout-importer.c',
  'lm-load-options.c',
  'lm-load.c',
  'lm-project.c',
  'lm-unreal-importer.c',
  'lm-unity.c',
  'lm-unsupported.c',
  'lm-uxml-importer.c',
)
