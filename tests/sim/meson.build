core_tests += [
  'sim/commands',
  'sim/limits',
  'sim/properties',
]
