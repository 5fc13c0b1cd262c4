core_tests += 'language/style'
core_tests += 'language/save'
core_tests += 'language/rules'
core_tests += [
  'language/diagnostics',
  'language/tables',
  'language/text-encoding',
  'language/text-file',
]
