rules_env = cli_env
rules_env.set('PYTHONPATH', meson.current_source_dir() / '..' / 'cli')
test('cases', python, args: files('test_rules.py'), suite: 'rules', env: rules_env, depends: leafmost,
  protocol: 'tap', timeout: 600)
