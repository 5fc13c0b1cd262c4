core_tests += [
  'document/companion',
  'document/completion',
  'document/manual',
  'document/markup-completion',
  'document/reader',
  'document/schema',
  'document/script-context',
  'document/writer',
]
