# Run them in a release build, with `meson test --benchmark -v`.
benchmark('check', executable('bench-check', 'bench-check.c', dependencies: core_dep), timeout: 300)
