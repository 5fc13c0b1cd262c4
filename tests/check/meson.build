core_tests += [
  'check/advice',
  'check/findings',
  'check/map-layout',
  'check/reduction',
  'check/replay',
  'check/search',
  'check/state-key',
]
