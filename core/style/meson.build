core_sources += files(
  'lm-selector-trie.c',
  'lm-style-transform.c',
  'lm-style-values.c',
  'lm-style.c',
  'lm-uss-cascade.c',
  'lm-uss-sheets.c',
  'lm-uss-variables.c',
  'lm-uss.c',
)
