core_tests += [
  'inspect/element-tree',
  'inspect/overrides',
  'inspect/point-stack',
]
