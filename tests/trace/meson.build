core_tests += [
  'trace/outline',
  'trace/path',
  'trace/sentence',
  'trace/stepping',
]
