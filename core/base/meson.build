core_sources += files(
  'lm-arena.c',
  'lm-diagnostics.c',
  'lm-dot.c',
  'lm-json.c',
  'lm-save.c',
  'lm-spelling.c',
  'lm-terminal.c',
  'lm-text-encoding.c',
  'lm-text-file.c',
  'lm-xml-places.c',
  'lm-xml-text.c',
  'lm-xml.c',
)
