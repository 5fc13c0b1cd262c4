core_deps = [
  dependency('glib-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gio-2.0', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('pangofc', include_type: 'system'),
  dependency('fontconfig', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('yaml-0.1', include_type: 'system'),
  cc.find_library('m', required: false),
]

core_sources = []
subdir('base')
subdir('language')
subdir('media')
subdir('style')
subdir('document')
subdir('import/csharp')
subdir('import/unity')
subdir('import/unity/scripts')
subdir('import/unreal')
subdir('import')
subdir('state')
subdir('geometry')
subdir('dispatch')
subdir('router')
subdir('controls')
subdir('sim')
subdir('trace')
subdir('why')
subdir('scene')
subdir('inspect')
subdir('debug')
subdir('export')
subdir('check')
subdir('lesson')

core_include = [include_directories('.'), top_include]
core_lib = static_library('leafmost', core_sources, dependencies: core_deps, include_directories: core_include,
  c_pch: get_option('pch') ? '../build-aux/pch/core.h' : [])
core_dep = declare_dependency(link_with: core_lib, dependencies: core_deps, include_directories: core_include)
