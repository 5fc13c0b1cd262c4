core_tests += [
  'import/load', 'import/object-places',
]
