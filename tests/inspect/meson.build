core_tests += [
  'inspect/details',
  'inspect/element-tree',
  'inspect/overrides',
  'inspect/point-stack',
]
