core_tests += [
  'check/findings',
  'check/map-layout',
  'check/reduction',
  'check/replay',
  'check/search',
  'check/state-key',
]
