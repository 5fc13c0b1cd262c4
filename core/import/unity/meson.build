core_sources += files(
  'lm-unity-controls.c',
  'lm-unity-packages.c',
  'lm-unity-project.c',
  'lm-unity-sheets.c',
  'lm-uxml-attributes.c',
  'lm-uxml-draft.c',
  'lm-uxml-emitter.c',
  'lm-uxml-linker.c',
  'lm-uxml-provenance.c',
  'lm-uxml-settings.c',
  'lm-uxml-tree.c',
  'lm-uxml.c',
)
