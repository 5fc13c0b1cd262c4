core_tests += [
  'language/rules',
  'language/tables',
]
