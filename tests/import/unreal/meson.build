core_tests += [
  'import/unreal/unreal',
]
