core_tests += [
  'import/unity/uxml',
]
