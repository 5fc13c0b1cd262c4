# 'window' stands for test-window.c. Each runs on a display of its own.
ui_tests = [
  'canvas',
  'check',
  'debugging',
  'files',
  'frame',
  'injecting',
  'inspector',
  'lessons',
  'limits',
  'monkey',
  'panes',
  'projects',
  'recovery',
  'session',
  'trace',
  'work',
]

xvfb_run = find_program('xvfb-run', required: false, disabler: true)
xvfb_args = ['-a', '-s', '-screen 0 1440x900x24 -noreset']
harness = static_library('harness', 'lm-harness.c', 'lm-monkey.c', 'lm-test-clock.c',
  dependencies: ui_dep.partial_dependency(compile_args: true, includes: true))

# Two runs of `xvfb-run -a` that start together can pick the same display, so each test searches from its own number.
display = 200
foreach name : ui_tests
  display += 20
  program = executable(f'test-ui-@name@', f'test-@name@.c', app_resources, link_with: harness, dependencies: ui_dep)
  test(name, xvfb_run,
    args: ['-n', display.to_string(), xvfb_args, program],
    suite: 'ui',
    env: cli_env,
    depends: leafmost,
    protocol: 'tap',
    timeout: 600,
    priority: name == 'monkey' ? 2 : 1,
  )
endforeach

# Debian installs pyatspi for its own Python only.
system_python = find_program('/usr/bin/python3', required: false, disabler: true)
dbus_run_session = find_program('dbus-run-session', required: false, disabler: true)
test('accessibility', xvfb_run,
  args: ['-n', (display + 20).to_string(), xvfb_args, dbus_run_session.full_path(), '--', system_python.full_path(),
    files('test-accessibility.py')],
  suite: 'ui',
  env: cli_env,
  depends: leafmost,
  timeout: 300,
)
