core_sources += files(
  'lm-scene-content.c',
  'lm-scene-layout.c',
  'lm-scene-marks.c',
  'lm-scene-paint.c',
  'lm-scene-route.c',
  'lm-scene.c',
  'lm-svg.c',
)
