core_tests += [
  'import/load',
]
