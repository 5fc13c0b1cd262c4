core_tests += [
  'why/why',
  'why/why-properties',
]
