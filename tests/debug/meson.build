core_tests += [
  'debug/breakpoint',
  'debug/diff',
  'debug/recording',
]
