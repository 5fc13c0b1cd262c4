core_tests += [
  'debug/breakpoint',
  'debug/diff',
  'debug/outline',
  'debug/path',
  'debug/recording',
  'debug/scene',
  'debug/stepping',
  'debug/sentence',
  'debug/why',
  'debug/why-properties',
]
