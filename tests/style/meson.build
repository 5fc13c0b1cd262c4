core_tests += [
  'style/selector-trie',
  'style/style',
  'style/uss',
]
