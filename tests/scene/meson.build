core_tests += [
  'scene/media',
  'scene/scene',
]
