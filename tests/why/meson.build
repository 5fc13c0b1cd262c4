core_tests += [
  'why/summary',
  'why/why',
  'why/why-properties',
]
