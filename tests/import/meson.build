core_tests += [
  'import/unreal',
]
