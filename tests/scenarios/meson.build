test('scenarios', python, args: files('run.py'), suite: 'cli', env: cli_env, depends: leafmost,
  protocol: 'tap', timeout: 300)
