core_tests += [
  'import/unity/packages',
  'import/unity/uxml',
]
