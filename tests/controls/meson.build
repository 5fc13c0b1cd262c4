core_tests += [
  'controls/classes',
]
