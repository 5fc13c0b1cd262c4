core_tests += [
  'lesson/built-in',
  'lesson/format',
  'lesson/progress',
]
