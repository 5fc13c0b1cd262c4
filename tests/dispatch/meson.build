core_tests += [
  'dispatch/events',
]
