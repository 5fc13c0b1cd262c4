core_tests += [
  'check/findings',
  'check/map-layout',
  'check/replay',
  'check/search',
  'check/state-key',
]
