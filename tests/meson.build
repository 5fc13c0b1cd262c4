test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

# 'layout/reader' stands for layout/test-reader.c.
core_tests = []
subdir('language')
subdir('layout')
subdir('import')
subdir('state')
subdir('geometry')
subdir('dispatch')
subdir('router')
subdir('sim')
subdir('debug')
subdir('check')
subdir('lesson')

foreach entry : core_tests
  folder = entry.split('/')[0]
  name = entry.split('/')[1]
  program = executable(f'test-@folder@-@name@', folder / f'test-@name@.c', dependencies: core_dep)
  test(name, program, suite: ['core', folder], env: test_env, protocol: 'tap', timeout: 300)
endforeach

subdir('cli')
subdir('fuzz')
if with_ui
  subdir('ui')
endif
subdir('bench')
