core_tests += [
  'debug/outline',
  'debug/path',
  'debug/scene',
  'debug/stepping',
]
