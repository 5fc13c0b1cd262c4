core_tests += [
  'import/unreal',
  'import/load',
  'import/selector-trie',
  'import/uss',
  'import/uxml',
]
