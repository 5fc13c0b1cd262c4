core_sources += files(
  'lm-activation.c',
  'lm-bar.c',
  'lm-binding-rules.c',
  'lm-config-rules.c',
  'lm-config.c',
  'lm-containers.c',
  'lm-game.c',
  'lm-holds.c',
  'lm-node-rules.c',
  'lm-nodes.c',
  'lm-route.c',
  'lm-walk.c',
)
