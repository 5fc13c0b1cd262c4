core_tests += [
]
core_tests += 'language/save'
