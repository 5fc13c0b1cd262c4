core_tests += [
  'layout/completion',
  'layout/manual',
  'layout/reader',
  'layout/schema',
  'layout/scope',
  'layout/writer',
]
