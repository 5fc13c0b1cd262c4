core_tests += [
  'scene/scene',
]
