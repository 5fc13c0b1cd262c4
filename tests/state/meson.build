core_tests += [
  'state/element-names',
  'state/history',
  'state/restyle',
]
