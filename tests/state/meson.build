core_tests += [
  'state/history',
]
