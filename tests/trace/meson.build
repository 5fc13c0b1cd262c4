core_tests += [
  'trace/path',
  'trace/sentence',
  'trace/stepping',
  'trace/trace-rows',
]
