core_tests += [
  'base/diagnostics',
  'base/save',
  'base/text-encoding',
  'base/text-file',
]
