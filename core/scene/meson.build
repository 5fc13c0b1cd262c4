core_sources += files(
  'lm-navigation-map.c',
  'lm-overlay-areas.c',
  'lm-overlay-highlight.c',
  'lm-overlay-navigation.c',
  'lm-overlay-route.c',
  'lm-overlay-state.c',
  'lm-overlays.c',
  'lm-scene-content.c',
  'lm-scene-layout.c',
  'lm-scene-paint.c',
  'lm-scene.c',
  'lm-svg.c',
)
