core_tests += [
  'debug/outline',
  'debug/path',
  'debug/scene',
  'debug/stepping',
  'debug/sentence',
  'debug/why',
  'debug/why-properties',
]
