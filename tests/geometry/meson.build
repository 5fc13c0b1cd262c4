core_tests += [
  'geometry/flex',
]
