core_tests += [
  'import/unreal/unreal',
]

# Writes the assets that the tests, the benchmark and the fuzzer's seeds use.
uasset_writer = static_library('uasset-writer', 'uasset-writer.c', 'sample-game.c', dependencies: core_dep)
foreach name : ['uasset', 'umg', 'unreal-project']
  program = executable(f'test-import-unreal-@name@', f'test-@name@.c', link_with: uasset_writer, dependencies: core_dep)
  test(name, program, suite: ['core', 'import'], env: test_env, protocol: 'tap', timeout: 300)
endforeach
