core_sources += files(
  'lm-font.c',
  'lm-media.c',
  'lm-texture.c',
  'lm-text-measure.c',
)
