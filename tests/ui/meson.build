# 'window' stands for test-window.c. Each runs on a display of its own.
ui_tests = [
  'canvas',
  'check',
  'debugging',
  'files',
  'injecting',
  'lessons',
  'limits',
  'monkey',
  'panes',
  'session',
  'trace',
]

xvfb_run = find_program('xvfb-run', required: false, disabler: true)
xvfb_args = ['-a', '-s', '-screen 0 1440x900x24 -noreset']
harness = static_library('harness', 'lm-harness.c', 'lm-monkey.c',
  dependencies: ui_dep.partial_dependency(compile_args: true, includes: true))

foreach name : ui_tests
  program = executable(f'test-ui-@name@', f'test-@name@.c', app_resources, link_with: harness, dependencies: ui_dep)
  test(name, xvfb_run,
    args: [xvfb_args, program],
    suite: 'ui',
    env: cli_env,
    depends: leafmost,
    protocol: 'tap',
    timeout: 600,
    is_parallel: false,
  )
endforeach
