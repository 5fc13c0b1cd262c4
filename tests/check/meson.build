core_tests += [
  'check/findings',
  'check/replay',
  'check/search',
]
