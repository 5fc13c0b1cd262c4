core_sources += files(
  'lm-xml-places.c',
  'lm-xml.c',
)
