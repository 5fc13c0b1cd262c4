core_tests += [
  'sim/limits',
  'sim/properties',
]
