core_tests += [
  'base/diagnostics',
  'base/line-reader',
  'base/save',
  'base/text-encoding',
  'base/text-file',
]
