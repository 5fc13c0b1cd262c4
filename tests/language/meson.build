core_tests += [
]
core_tests += 'language/save'
core_tests += 'language/rules'
