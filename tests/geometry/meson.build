core_tests += [
  'geometry/flex',
  'geometry/pick',
  'geometry/transforms',
]
