core_tests += [
  'layout/completion',
  'layout/manual',
  'layout/markup-completion',
  'layout/reader',
  'layout/schema',
  'layout/scope',
  'layout/writer',
]
