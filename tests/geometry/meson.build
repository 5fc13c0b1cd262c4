core_tests += [
  'geometry/box-model',
  'geometry/flex',
  'geometry/pick',
  'geometry/transforms',
]
