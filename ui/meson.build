ui_deps = [
  core_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

ui_args = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]

ui_sources = []
subdir('session')
subdir('widgets')
subdir('panes')
subdir('canvas')
subdir('inspector')
subdir('inject')
subdir('check')
subdir('project')
subdir('source')
subdir('lessons')
subdir('window')

ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'lm_ui')
ui_resources += gnome.compile_resources('ui-icons', 'icons/icons.gresource.xml', c_name: 'lm_ui_icons', source_dir: 'icons')
ui_lib = static_library('leafmost-ui', ui_sources, ui_resources, dependencies: ui_deps, c_args: ui_args,
  c_pch: get_option('pch') ? '../build-aux/pch/ui.h' : [])
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps, compile_args: ui_args)
