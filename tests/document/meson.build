core_tests += [
  'document/completion',
  'document/manual',
  'document/markup-completion',
  'document/reader',
  'document/schema',
  'document/scope',
  'document/writer',
]
