core_tests += [
  'import/unity/packages',
  'import/unity/scenes',
  'import/unity/uxml',
]
