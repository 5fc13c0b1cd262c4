core_tests += [
  'import/csharp/parser',
  'import/csharp/scripts',
]
