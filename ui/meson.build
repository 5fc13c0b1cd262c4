ui_deps = [
  core_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

ui_args = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]

ui_sources = files(
  'lm-answer-card.c',
  'lm-application.c',
  'lm-bindings-pane.c',
  'lm-canvas-input.c',
  'lm-canvas.c',
  'lm-check-status.c',
  'lm-checker.c',
  'lm-compat.c',
  'lm-config-pane.c',
  'lm-console.c',
  'lm-element-rows.c',
  'lm-elements-pane.c',
  'lm-inject-bar.c',
  'lm-key-button.c',
  'lm-key-capture.c',
  'lm-lazy-list.c',
  'lm-map-view.c',
  'lm-page.c',
  'lm-palette.c',
  'lm-path-pane.c',
  'lm-pick-list.c',
  'lm-picture.c',
  'lm-problem-row.c',
  'lm-problems-pane.c',
  'lm-queue-pane.c',
  'lm-row-list.c',
  'lm-row.c',
  'lm-rows.c',
  'lm-scene-paint.c',
  'lm-sentence-bar.c',
  'lm-session-input.c',
  'lm-session-load.c',
  'lm-session.c',
  'lm-states-pane.c',
  'lm-tabs.c',
  'lm-trace-filter.c',
  'lm-trace-pane.c',
  'lm-tree-pane.c',
  'lm-visit-chip.c',
  'lm-widgets.c',
  'lm-window-actions.c',
  'lm-window-check.c',
  'lm-window-files.c',
  'lm-window.c',
)

ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'lm_ui')
ui_lib = static_library('leafmost-ui', ui_sources, ui_resources, dependencies: ui_deps, c_args: ui_args)
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps, compile_args: ui_args)
