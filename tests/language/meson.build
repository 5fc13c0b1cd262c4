core_tests += 'language/style'
core_tests += 'language/save'
core_tests += 'language/rules'
