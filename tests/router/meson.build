core_tests += [
  'router/effects',
]
