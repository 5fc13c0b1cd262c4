# 'uss' stands for fuzz-uss.c, with its cases in cases/uss. docs/building.md says how to fuzz.
fuzz_targets = ['commands', 'csharp', 'layout', 'scenario', 'scene', 'uasset', 'unreal', 'uss', 'uxml']

fuzzing = get_option('fuzz')
fuzz_support = static_library('fuzz-support', 'lm-fuzz.c', 'lm-fuzz-folder.c', fuzzing ? [] : 'replay.c',
  dependencies: core_dep)

foreach name : fuzz_targets
  program = executable(f'fuzz-@name@', f'fuzz-@name@.c',
    dependencies: core_dep,
    link_with: uasset_writer,
    link_whole: fuzz_support,
    link_args: ['-Wl,--wrap=lm_unity_project_find', fuzzing ? '-fsanitize=fuzzer' : []],
  )
  test(f'fuzz-@name@', program, args: [fuzzing ? '-runs=0' : [], meson.current_source_dir() / 'cases' / name],
    suite: ['core', 'fuzz'], env: test_env, protocol: fuzzing ? 'exitcode' : 'tap', timeout: 300)
endforeach

executable('write-seeds', 'write-seeds.c', link_with: uasset_writer, dependencies: core_dep)
